//! Files and folders, opened in the system's own programs. No shell is involved, so a path stays text.

#[cfg(all(test, unix))]
mod tests;

use crate::jobs::{JobRunner, Pending};
use crate::language::{in_english_or, tr};
use crate::ui::Opening;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Opener {
    /// Each lasts as long as its program, and ends with why that failed, if it did.
    running: Vec<(PathBuf, Pending<Result<(), String>>)>,
    jobs: JobRunner,
}

impl Opener {
    pub fn new(jobs: JobRunner) -> Opener {
        Opener { running: Vec::new(), jobs }
    }

    pub fn open(&mut self, opening: Opening) {
        let path = path_of(&opening);
        let (program, arguments) = call(std::env::consts::OS, &opening);
        let work = move || {
            if let Opening::Folder(folder) = &opening {
                std::fs::create_dir_all(folder).map_err(|cause| cause.to_string())?;
            }
            run(program, &arguments)
        };
        self.running.push((path, Pending::spawn("opener", &self.jobs, work)));
    }

    /// Tells of each path that could not be opened, with the cause.
    pub fn poll(&mut self, mut failed: impl FnMut(&Path, &str)) {
        self.running.retain(|(path, ended)| ended.poll().map(|it| it.map_err(|cause| failed(path, &cause))).is_none());
    }
}

/// Absolute, so that no program takes it for an option or a URL.
fn path_of(opening: &Opening) -> PathBuf {
    let (Opening::Folder(path) | Opening::FolderOf(path) | Opening::TextFile(path)) = opening;
    std::path::absolute(path).unwrap_or_else(|_| Path::new(".").join(path))
}

/// The program and its arguments, on a system as Rust names it.
fn call(system: &str, opening: &Opening) -> (&'static str, Vec<OsString>) {
    let path = path_of(opening);
    let (program, option, path) = match (system, opening) {
        ("macos", Opening::Folder(_)) => ("open", None, &*path),
        ("macos", Opening::FolderOf(_)) => ("open", Some("-R"), &*path),
        // Neither system has a program for `.toml` of its own accord.
        ("macos", Opening::TextFile(_)) => ("open", Some("-t"), &*path),
        ("windows", Opening::TextFile(_)) => ("notepad.exe", None, &*path),
        ("windows", Opening::Folder(_)) => (EXPLORER, None, &*path),
        ("windows", Opening::FolderOf(_)) => (EXPLORER, Some("/select,"), &*path),
        (_, Opening::FolderOf(_)) => ("xdg-open", None, path.parent().unwrap_or(&path)),
        (_, Opening::Folder(_) | Opening::TextFile(_)) => ("xdg-open", None, &*path),
    };
    (program, option.map(OsString::from).into_iter().chain([path.into()]).collect())
}

const EXPLORER: &str = "explorer.exe";

fn run(program: &str, arguments: &[OsString]) -> Result<(), String> {
    let Some((path, options)) = arguments.split_last() else { return Ok(()) };
    // Explorer would show some other folder, and say nothing.
    std::fs::metadata(path).map_err(|cause| cause.to_string())?;
    let mut command = Command::new(program);
    command.args(options).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    add_path(&mut command, path);
    match command.status() {
        // Explorer's status is 1 when all went well.
        Ok(status) if status.success() || program == EXPLORER => Ok(()),
        Ok(status) => Err(in_english_or(format!("{program} failed ({status})"), tr!("program-failed", program))),
        Err(cause) => Err(in_english_or(format!("cannot run {program}: {cause}"), tr!("program-not-run", program))),
    }
}

#[cfg(not(windows))]
fn add_path(command: &mut Command, path: &OsString) {
    command.arg(path);
}

/// Explorer splits at any comma outside quotes. No Windows path holds a quote.
#[cfg(windows)]
fn add_path(command: &mut Command, path: &OsString) {
    use std::os::windows::process::CommandExt;
    command.raw_arg(["\"".as_ref(), path.as_os_str(), "\"".as_ref()].into_iter().collect::<OsString>());
}
