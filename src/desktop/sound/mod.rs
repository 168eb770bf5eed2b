//! Plays [`Cue`]s and music through SDL_mixer, on a thread of its own so that no frame waits for a sound device.

#[cfg(target_os = "linux")]
mod alsa;
mod device;
mod master;
#[cfg(test)]
mod tests;
mod worker;

use crate::audio::Cue;
use crate::audio::clip::{Library, Notify};
use crate::language::{Inherited, in_this_language};
use sdl2::event::Event;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(test)]
pub use worker::music_files;
pub use worker::{Readiness, Wanted};
use worker::{Request, Worker};

use crate::store::Paths;

/// The mouse reports hundreds of times a second; the thread need not wake for each.
const EXPECT_AT_MOST_EVERY: Duration = Duration::from_secs(1);
const WAIT_ON_QUIT: Duration = Duration::from_secs(1);

/// The game's sound. Nothing in it fails: with no device, it is silent.
pub struct Audio {
    requests: Sender<Request>,
    /// Disconnects when the sound thread has closed the device.
    ended: Receiver<()>,
    wanted: Wanted,
    last_expected: Option<Instant>,
    /// SDL wants it started and stopped on the main thread. It outlives the sound thread.
    subsystem: Option<sdl2::AudioSubsystem>,
}

impl Audio {
    /// Starts muted, with the device closed. `notify` hears of each of the player's sound files that cannot be used.
    /// This call alone waits, while SDL greets the sound server.
    pub fn start(sdl: &sdl2::Sdl, paths: Paths, notify: impl Fn(String) + Send + Sync + 'static) -> Audio {
        #[cfg(target_os = "linux")]
        alsa::discard_messages();
        let subsystem = sdl.audio().ok();
        let (requests, inbox) = mpsc::channel();
        let notify: Notify = Arc::new(notify);
        let (running, ended) = mpsc::channel();
        let work = in_this_language(move || {
            Worker::new(Library::load(&paths.sounds_dir(), &*notify), paths.music_dir(), notify).run(&inbox);
            drop(running);
        });
        let subsystem = subsystem.filter(|_| thread::Builder::new().name("sound".into()).spawn(work).is_ok());
        Audio { requests, ended, wanted: Wanted::SILENCE, last_expected: None, subsystem }
    }

    pub fn play(&self, cue: Cue) {
        self.send(Request::Play(cue));
    }

    pub fn want(&mut self, wanted: Wanted) {
        if std::mem::replace(&mut self.wanted, wanted) != wanted {
            self.last_expected = None;
            // It may have a file to complain of, and the language may have changed.
            self.send(Request::Want(wanted, Inherited::from_this_thread()));
        }
    }

    /// Call it on any input, so that a sound that follows starts at once.
    pub fn expect_sound(&mut self) {
        if self.last_expected.is_none_or(|last| last.elapsed() >= EXPECT_AT_MOST_EVERY) {
            self.last_expected = Some(Instant::now());
            self.send(Request::Expect);
        }
    }

    /// Follows the devices that come and go. SDL numbers one that was not open 0.
    pub fn notice(&self, event: &Event) {
        match event {
            Event::AudioDeviceAdded { iscapture: false, .. } => self.send(Request::DeviceAdded),
            Event::AudioDeviceRemoved { iscapture: false, which: 1.., .. } => self.send(Request::DeviceLost),
            _ => {}
        }
    }

    fn send(&self, request: Request) {
        // With no thread the game goes on in silence.
        let _ = self.requests.send(request);
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        self.send(Request::Quit);
        if self.ended.recv_timeout(WAIT_ON_QUIT) == Err(RecvTimeoutError::Timeout) {
            // The thread is stuck on a device that does not answer, and SDL must not be stopped under it.
            std::mem::forget(self.subsystem.take());
        }
    }
}
