//! What the game needs of the machine that it runs on. Only a host knows a thread, a clock, a file or a device.
//!
//! The rest goes the other way, and needs no trait. A host gives the `App` the time and the input, and takes from it
//! frames, sounds to play and text for the clipboard.

#[cfg(test)]
mod tests;

use crate::coach::{Reply, Request};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// Does work in the background, so that no frame waits for it.
pub trait Jobs: Send + Sync {
    /// Starts `job` after `delay`. It may wait for storage. A host with no threads runs it between frames.
    fn run(&self, name: &str, delay: Duration, job: Box<dyn FnOnce() + Send>);

    /// Has [`Request::answer`] called, which may take seconds, and passes each reply on. Requests and replies are plain
    /// data, and a search keeps nothing, so it can be done where no memory is shared.
    fn search(&self, request: Request, cancelled: Arc<AtomicBool>, reply: Box<dyn FnMut(Reply) + Send>);

    /// Ends the main loop's sleep. A job calls it when it has something for the window.
    fn wake(&self);

    /// For the start and the end of the program, when there is no frame to hold up. A host that cannot block returns at once.
    fn wait_until(&self, patience: Duration, is_done: &mut dyn FnMut() -> bool);
}

/// Named blobs, which other copies of the game may be using too. A name is a path, and a folder is the start that names
/// share. Any call may block, so only jobs and the start of the program make them.
pub trait Storage: Sync {
    fn stat(&self, name: &Path) -> io::Result<Metadata>;

    /// Whether the name is taken, even by something that cannot be read.
    fn contains(&self, name: &Path) -> bool;

    /// The whole names of the blobs and folders in a folder.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    fn open(&self, name: &Path) -> io::Result<Reader>;

    /// Creates or replaces a blob. Whenever this is cut short, the old one is still whole.
    fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Likewise, unless the name is taken. Returns whether it was free.
    fn create(&self, name: &Path, bytes: &[u8]) -> io::Result<bool>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, name: &Path) -> io::Result<()>;

    /// With all that is in it, as far as it can.
    fn remove_folder(&self, folder: &Path);

    /// Removes what writes that were cut short have left in a folder.
    fn sweep(&self, folder: &Path);

    /// Keeps other copies out. It leaves a blob of that name. None if another holds it for longer than `patience`.
    fn lock(&self, name: &Path, patience: Duration) -> io::Result<Option<Lock>>;

    /// Does `work` without waiting or writing. Returns whether nobody had the lock all the while.
    fn peek(&self, lock: &Path, work: &mut dyn FnMut()) -> bool;

    /// For a name that no other copy will choose.
    fn random(&self) -> u64;
}

pub enum Metadata {
    /// `written` is the time since 1970.
    Blob {
        bytes: u64,
        written: Duration,
    },
    Folder,
    /// Such as a pipe, which could block for ever if it were opened.
    Other,
}

pub type Reader = Box<dyn Read + Send + Sync>;

/// Held until it is dropped, or its holder is killed.
pub type Lock = Box<dyn std::fmt::Debug + Send>;

/// Fonts for the scripts that the built-in one lacks.
pub trait Fonts: Sync {
    /// The best font of this weight, from 100 to 900, that has nine in ten of the characters: its file, and its index
    /// there. Only jobs call it, so it may be slow.
    fn find(&self, language: &str, weight: u16, wanted: &[char]) -> Option<(&'static [u8], u32)>;
}
