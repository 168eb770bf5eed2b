//! The `popfall` program.

fn main() -> std::process::ExitCode {
    popfall::run()
}
