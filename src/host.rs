//! What the game needs of the machine that it runs on. Only a host knows a thread, a clock, a file or a device.
//!
//! The rest goes the other way, and needs no trait. A host gives the `App` the time and the input, and takes from it
//! frames, sounds to play and text for the clipboard.

use crate::coach::{Reply, Request};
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

/// Fonts for the scripts that the built-in one lacks.
pub trait Fonts: Sync {
    /// The best font of this weight, from 100 to 900, that has nine in ten of the characters: its file, and its index
    /// there. Only jobs call it, so it may be slow.
    fn find(&self, language: &str, weight: u16, wanted: &[char]) -> Option<(&'static [u8], u32)>;
}
