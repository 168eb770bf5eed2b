//! The `popfall` program.

#![windows_subsystem = "windows"]

#[cfg(windows)]
#[path = "desktop/windows_console.rs"]
mod windows_console;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    windows_console::attach();
    popfall::run()
}
