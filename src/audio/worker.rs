//! The sound thread. An open device wakes the processor 90 times a second, so it is open only while it is wanted.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::Cue;
use super::{balance::Balance, device::Device, library::Library, master, voice::Voice};

const OPEN_AFTER_INPUT: Duration = Duration::from_secs(5);
const OPEN_AFTER_SOUND: Duration = Duration::from_secs(1);
/// Time for what was mixed to leave the speakers, wireless ones too.
const DRAIN: Duration = Duration::from_millis(300);
const FADE_ON_QUIT: Duration = Duration::from_millis(60);
/// Headphones may have been plugged in since.
const RETRY_DEVICE_AFTER: Duration = Duration::from_secs(10);

/// When the device is open with nothing to play. A TV or a wireless speaker sleeps when it closes, and then
/// loses the start of the next sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Never,
    AfterInput,
    Always,
}

pub enum Request {
    Play(Cue),
    SetVolume(u8),
    SetReadiness(Readiness),
    Expect,
    Quit,
}

pub struct Worker {
    library: Library,
    balance: Balance,
    device: Option<Device>,
    volume_percent: u8,
    readiness: Readiness,
    next_try: Instant,
    /// When the last sound will have been heard out.
    sounding_until: Instant,
    /// Until when another is likely.
    expecting_until: Instant,
}

impl Worker {
    pub fn new(library: Library) -> Worker {
        let now = Instant::now();
        Worker {
            library,
            balance: Balance::default(),
            device: None,
            volume_percent: 0,
            readiness: Readiness::Never,
            next_try: now,
            sounding_until: now,
            expecting_until: now,
        }
    }

    pub fn run(mut self, inbox: &Receiver<Request>) {
        #[cfg(target_os = "linux")]
        super::alsa::discard_messages();
        loop {
            let request = match self.close_at() {
                Some(close_at) => inbox.recv_timeout(close_at.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            match request {
                Ok(Request::Play(cue)) => self.play(cue),
                Ok(Request::SetVolume(percent)) => self.set_volume(percent),
                Ok(Request::Expect) => self.expect(),
                Ok(Request::SetReadiness(readiness)) => self.readiness = readiness,
                Err(RecvTimeoutError::Timeout) => self.close_if_silent(),
                Ok(Request::Quit) | Err(RecvTimeoutError::Disconnected) => return self.quit(),
            }
            if self.readiness == Readiness::Always {
                self.open();
            }
        }
    }

    /// None if the device is closed, or is to stay open.
    fn close_at(&self) -> Option<Instant> {
        self.device.as_ref()?;
        match if self.volume_percent == 0 { Readiness::Never } else { self.readiness } {
            Readiness::Never => Some(self.sounding_until),
            Readiness::AfterInput => Some(self.sounding_until.max(self.expecting_until)),
            Readiness::Always => None,
        }
    }

    fn play(&mut self, cue: Cue) {
        self.open();
        let (Some(device), 1..) = (&mut self.device, self.volume_percent) else { return };
        let clip = self.library.clip(cue.sound);
        let voice = Voice::new(clip, self.balance.place(cue, clip));
        let end = Instant::now() + voice.envelope.duration();
        if device.play(voice).is_ok() {
            self.sounding_until = self.sounding_until.max(end + DRAIN);
            self.expecting_until = self.expecting_until.max(end + OPEN_AFTER_SOUND);
        }
    }

    fn set_volume(&mut self, percent: u8) {
        self.volume_percent = percent.min(100);
        master::set_volume(self.volume_percent);
    }

    fn expect(&mut self) {
        if self.readiness != Readiness::Never {
            self.open();
            self.expecting_until = Instant::now() + OPEN_AFTER_INPUT;
        }
    }

    fn open(&mut self) {
        if self.device.is_none() && self.volume_percent > 0 && Instant::now() >= self.next_try {
            match Device::open(self.volume_percent) {
                Ok(device) => self.device = Some(device),
                Err(_) => self.next_try = Instant::now() + RETRY_DEVICE_AFTER,
            }
        }
    }

    fn is_playing(&self) -> bool {
        self.device.as_ref().is_some_and(Device::is_playing)
    }

    fn close_if_silent(&mut self) {
        // A device that was slow to start is behind the clock.
        if self.is_playing() {
            self.sounding_until = Instant::now() + DRAIN;
        } else {
            self.device = None;
        }
    }

    fn quit(self) {
        if self.is_playing() {
            master::set_volume(0);
            thread::sleep(FADE_ON_QUIT);
        }
    }
}
