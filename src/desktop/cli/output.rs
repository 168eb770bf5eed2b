//! What the commands print in common, and how errors reach a player who has no terminal.

use crate::desktop::hints::TITLE;
use crate::rules::Ticks;
use crate::store::Store;
use crate::store::text::printable;
use anyhow::Result;
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
use serde::Serialize;
use serde_json::Value;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// One line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(line: impl Display) {
    writeln!(io::stderr(), "{}", printable(&line.to_string())).ok();
}

pub fn warn(warnings: impl IntoIterator<Item: Display>) {
    warnings.into_iter().for_each(|warning| note(format_args!("warning: {warning}")));
}

/// Reads the data folder, and tells of what the store recovered from on the way.
pub fn read_store<T>(store: &mut Store, read: impl FnOnce(&mut Store) -> T) -> T {
    let found = read(store);
    warn(store.take_notices());
    found
}

/// One line of JSON.
pub fn json(out: &mut dyn Write, value: &impl Serialize) -> Result<()> {
    Ok(writeln!(out, "{}", serde_json::to_string(value)?)?)
}

/// One object with the fields of two.
pub fn joined(mut object: Value, more: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut object, more) {
        fields.extend(more);
    }
    object
}

/// Minutes and seconds, like `12:05`.
pub fn clock(time: Ticks) -> String {
    format!("{}:{:02}", time.seconds() / 60, time.seconds() % 60)
}

/// `1 move`, `2 moves`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

const BAR_WIDTH: usize = 30;
const LINE_WIDTH: usize = 79;

/// Shows nothing for work that ends soon, and wipes its bar when dropped.
pub struct Progress {
    on_terminal: bool,
    last_shown: Instant,
    has_bar: bool,
}

impl Progress {
    pub fn start() -> Progress {
        Progress { on_terminal: io::stderr().is_terminal(), last_shown: Instant::now(), has_bar: false }
    }

    /// `done` runs from 0 to 1, if it is known. Cheap to call often.
    pub fn update(&mut self, done: impl Into<Option<f64>>, status: impl FnOnce() -> String) {
        if self.last_shown.elapsed() < Duration::from_millis(if self.on_terminal { 100 } else { 5000 }) {
            return;
        }
        self.last_shown = Instant::now();
        let (done, mut line) = (done.into().map(|done| done.clamp(0.0, 1.0)), status());
        if let Some(done) = done {
            let bar = format!("[{:-<BAR_WIDTH$}] ", "#".repeat((done * BAR_WIDTH as f64) as usize));
            line = format!("{}{:3.0}%  {line}", if self.on_terminal { &bar } else { "" }, done * 100.0);
        }
        if self.on_terminal {
            line = format!("\r{line:LINE_WIDTH$.LINE_WIDTH$}");
            self.has_bar = true;
        } else {
            line.push('\n');
        }
        io::stderr().write_all(line.as_bytes()).ok();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.has_bar {
            write!(io::stderr(), "\r{:LINE_WIDTH$}\r", "").ok();
        }
    }
}

/// For a player who started the game with a double click, and so has no terminal to read errors in.
/// The box waits for a click, so it is never shown to a script that may be waiting for the program to end.
pub fn show_error_if_unread(message: &str) {
    if !errors_are_read() {
        // With no display there is no one left to tell.
        let _ = show_simple_message_box(MessageBoxFlag::ERROR, TITLE, message, None);
    }
}

#[cfg(windows)]
fn errors_are_read() -> bool {
    use std::os::windows::io::AsRawHandle;
    !io::stderr().as_raw_handle().is_null()
}

/// Desktops give their programs no terminal, and send their errors to the session's log or nowhere.
#[cfg(unix)]
fn errors_are_read() -> bool {
    use std::fs::{self, File};
    use std::os::fd::AsFd;
    use std::os::unix::fs::{FileTypeExt, MetadataExt};

    let about = |stream: &dyn AsFd| File::from(stream.as_fd().try_clone_to_owned()?).metadata();
    let (Ok(stdout), Ok(stderr)) = (about(&io::stdout()), about(&io::stderr())) else { return true };
    let is_discarded = stderr.file_type().is_char_device() && !io::stderr().is_terminal();
    let is_journal = std::env::var("JOURNAL_STREAM").is_ok_and(|id| id == format!("{}:{}", stderr.dev(), stderr.ino()));
    let is_session_log = fs::read_link("/proc/self/fd/2").is_ok_and(|path| path.ends_with(".xsession-errors"));
    !(is_discarded || is_journal || is_session_log) || stdout.file_type().is_fifo() || File::open("/dev/tty").is_ok()
}

/// So as to open no console on a double click, the program starts without one. This joins the terminal that started it,
/// if one did. Call it before anything is printed.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn attach_console() {
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
        SetStdHandle,
    };

    // SAFETY: these calls take only constants and the process's own standard handles, and accept invalid ones.
    unsafe {
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|id| (id, GetStdHandle(id)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching can replace a stream that the shell redirected.
        for (id, handle) in streams {
            if matches!(GetFileType(handle), FILE_TYPE_DISK | FILE_TYPE_PIPE) {
                SetStdHandle(id, handle);
            }
        }
    }
}
