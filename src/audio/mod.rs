//! Plays [`Cue`]s through SDL_mixer, on a thread of its own so that no frame waits for a sound device.

#[cfg(target_os = "linux")]
mod alsa;
mod clip;
mod cue;
mod decode;
mod device;
mod library;
mod master;
#[cfg(test)]
mod tests;
mod voice;
mod worker;

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

pub use cue::{Cue, Sound};
use library::Library;
use worker::{Request, Worker};

/// The mouse reports hundreds of times a second; the thread need not wake for each.
const EXPECT_AT_MOST_EVERY: Duration = Duration::from_secs(1);

/// The game's sound. No method waits or fails: with no device, it is silent.
pub struct Audio {
    requests: Sender<Request>,
    thread: Option<JoinHandle<()>>,
    last_expected: Cell<Option<Instant>>,
    /// SDL's audio starts and stops its event queue, which must outlive the thread and belong to this one.
    _events: Option<sdl2::EventSubsystem>,
}

impl Audio {
    /// Starts at full volume with the device closed. `notify` hears of each file in `sounds_dir` that cannot be used.
    pub fn start(sdl: &sdl2::Sdl, sounds_dir: PathBuf, notify: impl Fn(String) + Send + 'static) -> Audio {
        let events = sdl.event().ok();
        let (requests, inbox) = mpsc::channel();
        let work = move || Worker::new(Library::load(&sounds_dir, notify)).run(&inbox);
        let thread = thread::Builder::new().name("sound".into()).spawn(work).ok();
        Audio { requests, thread, last_expected: Cell::new(None), _events: events }
    }

    pub fn play(&self, cue: Cue) {
        self.send(Request::Play(cue));
    }

    /// At 0 the device stays closed.
    pub fn set_volume(&self, percent: u8) {
        self.last_expected.set(None);
        self.send(Request::SetVolume(percent));
    }

    /// Opens the device and holds it open for a while, so that the next sound starts at once. Call it on any input.
    pub fn expect_sound(&self) {
        if self.last_expected.get().is_none_or(|last| last.elapsed() >= EXPECT_AT_MOST_EVERY) {
            self.last_expected.set(Some(Instant::now()));
            self.send(Request::Expect);
        }
    }

    /// The player has gone elsewhere: closes the device as soon as what is playing has ended.
    pub fn rest(&self) {
        self.last_expected.set(None);
        self.send(Request::Rest);
    }

    fn send(&self, request: Request) {
        // With no thread the game goes on in silence.
        let _ = self.requests.send(request);
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        self.send(Request::Quit);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
