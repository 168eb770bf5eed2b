//! The `popfall` program.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    popfall::run()
}
