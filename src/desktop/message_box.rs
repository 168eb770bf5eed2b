//! Errors for a player who started the game with a double click, and so has no terminal to read them in.

use super::hints::TITLE;
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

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
    !std::io::stderr().as_raw_handle().is_null()
}

/// Desktops give their programs no terminal, and send their errors to the session's log or nowhere.
#[cfg(unix)]
fn errors_are_read() -> bool {
    use std::fs::{self, File};
    use std::io::{self, IsTerminal};
    use std::os::fd::AsFd;
    use std::os::unix::fs::{FileTypeExt, MetadataExt};

    let about = |stream: &dyn AsFd| File::from(stream.as_fd().try_clone_to_owned()?).metadata();
    let (Ok(stdout), Ok(stderr)) = (about(&io::stdout()), about(&io::stderr())) else { return true };
    let is_discarded = stderr.file_type().is_char_device() && !io::stderr().is_terminal();
    let is_journal = std::env::var("JOURNAL_STREAM").is_ok_and(|id| id == format!("{}:{}", stderr.dev(), stderr.ino()));
    let is_session_log = fs::read_link("/proc/self/fd/2").is_ok_and(|path| path.ends_with(".xsession-errors"));
    !(is_discarded || is_journal || is_session_log) || stdout.file_type().is_fifo() || File::open("/dev/tty").is_ok()
}
