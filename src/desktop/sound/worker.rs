//! The sound thread. An open device wakes the processor 90 times a second, so it is open only while it is wanted.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};
use walkdir::{DirEntry, WalkDir};

use super::device::Device;
use super::master;
use crate::audio::Cue;
use crate::audio::balance::Balance;
use crate::audio::clip::{Library, Notify};
use crate::audio::music::{self, Feed, Mood, MusicPlayer};
use crate::audio::voice::Voice;
use crate::language::{Inherited, in_this_language};
use crate::store::StorePath;

const OPEN_AFTER_INPUT: Duration = Duration::from_secs(5);
const OPEN_AFTER_SOUND: Duration = Duration::from_secs(1);
/// Time for what was mixed to leave the speakers, wireless ones too.
const DRAIN: Duration = Duration::from_millis(300);
const FADE_ON_QUIT: Duration = Duration::from_millis(60);
const RETRY_DEVICE_AFTER: Duration = Duration::from_secs(1);

/// When the device is open with nothing to play. A TV or a wireless speaker sleeps when it closes, and then
/// loses the start of the next sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Never,
    AfterInput,
    Always,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Wanted {
    /// In percent. At 0 the device stays closed.
    pub volume: u8,
    pub mood: Mood,
    /// In percent of `volume`. Until it is above 0, nothing of the music is read or started.
    pub music: u8,
    pub readiness: Readiness,
}

impl Wanted {
    pub const SILENCE: Wanted = Wanted { volume: 0, mood: Mood::Silent, music: 0, readiness: Readiness::Never };
}

pub enum Request {
    Play(Cue),
    Want(Wanted, Inherited),
    Expect,
    DeviceAdded,
    DeviceLost,
    Quit,
}

pub struct Worker {
    library: Library,
    balance: Balance,
    device: Option<Device>,
    wanted: Wanted,
    music_dir: StorePath,
    notify: Notify,
    next_try: Instant,
    /// Only a device that was there is waited for, so a computer with no sound is never woken to look for one.
    is_lost: bool,
    /// When the last sound will have been heard out.
    sounding_until: Instant,
    /// Until when another is likely.
    expecting_until: Instant,
}

impl Worker {
    pub fn new(library: Library, music_dir: StorePath, notify: Notify) -> Worker {
        let now = Instant::now();
        Worker {
            library,
            balance: Balance::default(),
            device: None,
            wanted: Wanted::SILENCE,
            music_dir,
            notify,
            next_try: now,
            is_lost: false,
            sounding_until: now,
            expecting_until: now,
        }
    }

    pub fn run(mut self, inbox: &Receiver<Request>) {
        #[cfg(target_os = "linux")]
        super::alsa::discard_messages();
        loop {
            let retry_at = (self.is_lost && self.stays_open()).then_some(self.next_try);
            let request = match self.close_at().or(retry_at) {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            match request {
                Ok(Request::Play(cue)) => self.play(cue),
                Ok(Request::Want(wanted, language)) => {
                    self.wanted = Wanted { volume: wanted.volume.min(100), music: wanted.music.min(100), ..wanted };
                    master::set_volume(self.wanted.volume);
                    language.adopt();
                }
                Ok(Request::Expect) => self.expect(),
                Ok(Request::DeviceAdded) => self.next_try = Instant::now(),
                Ok(Request::DeviceLost) => {
                    (self.device, self.is_lost, self.next_try) = (None, true, Instant::now() + RETRY_DEVICE_AFTER)
                }
                Err(RecvTimeoutError::Timeout) => self.close_if_silent(),
                Ok(Request::Quit) | Err(RecvTimeoutError::Disconnected) => return self.quit(),
            }
            if self.stays_open() {
                self.open();
            }
            self.cue_music();
        }
    }

    fn stays_open(&self) -> bool {
        self.wants_music() || (self.wanted.readiness == Readiness::Always && self.wanted.volume > 0)
    }

    fn wants_music(&self) -> bool {
        self.wanted.mood != Mood::Silent && self.wanted.music > 0 && self.wanted.volume > 0
    }

    fn cue_music(&mut self) {
        if self.wants_music() && self.device.is_some() && master::player().is_none() {
            let player = start_music(self.music_dir.clone(), self.wanted.mood, self.notify.clone());
            *master::player() = player;
        }
        if let Some(player) = &mut *master::player() {
            player.set(if self.wants_music() { self.wanted.mood } else { Mood::Silent }, self.wanted.music);
            if player.is_sounding() {
                self.sounding_until = self.sounding_until.max(Instant::now() + music::FADE + DRAIN);
            }
        }
    }

    /// None if the device is closed, or is to stay open.
    fn close_at(&self) -> Option<Instant> {
        self.device.as_ref().filter(|_| !self.stays_open())?;
        let expects_more = self.wanted.readiness == Readiness::AfterInput && self.wanted.volume > 0;
        Some(if expects_more { self.sounding_until.max(self.expecting_until) } else { self.sounding_until })
    }

    fn play(&mut self, cue: Cue) {
        self.open();
        let (Some(device), 1..) = (&mut self.device, self.wanted.volume) else { return };
        let clip = self.library.clip(cue.sound);
        let voice = Voice::new(clip, self.balance.place(cue, clip));
        let end = Instant::now() + voice.envelope.duration();
        let share = master::player().as_mut().map_or(1.0, |player| player.make_room_for(cue));
        if device.play(voice, share * music::peak_at(self.wanted.music)).is_ok() {
            self.sounding_until = self.sounding_until.max(end + DRAIN);
            self.expecting_until = self.expecting_until.max(end + OPEN_AFTER_SOUND);
        }
    }

    fn expect(&mut self) {
        if self.wanted.readiness != Readiness::Never {
            self.open();
            self.expecting_until = Instant::now() + OPEN_AFTER_INPUT;
        }
    }

    fn open(&mut self) {
        if self.device.is_none() && self.wanted.volume > 0 && Instant::now() >= self.next_try {
            match Device::open(self.wanted.volume) {
                Ok(device) => (self.device, self.is_lost) = (Some(device), false),
                Err(_) => self.next_try = Instant::now() + RETRY_DEVICE_AFTER,
            }
        }
    }

    fn is_playing(&self) -> bool {
        let has_music = master::player().as_ref().is_some_and(MusicPlayer::is_sounding);
        self.device.as_ref().is_some_and(|device| has_music || device.is_playing())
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
        master::player().take();
    }
}

/// Starts the music thread, which sleeps while the queue is full and ends when the player is dropped. It is never waited
/// for, as a disk may hang.
fn start_music(folder: StorePath, mood: Mood, notify: Notify) -> Option<MusicPlayer> {
    let (sender, queue) = std::sync::mpsc::sync_channel(music::BLOCKS_AHEAD);
    let player = MusicPlayer::new(queue, mood);
    let order = player.shared_order();
    let work = move || {
        let mut feed = Feed::new(music_files(&folder), notify);
        let wanted = || *crate::jobs::lock(&order);
        while sender.send(feed.next(wanted())).is_ok() {}
    };
    thread::Builder::new().name("music".into()).spawn(in_this_language(work)).ok().map(|_| player)
}

/// The files in a folder and in those below it, in order of name.
pub fn music_files(folder: &StorePath) -> Vec<StorePath> {
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().to_lowercase();
    let by_name = move |a: &DirEntry, b: &DirEntry| alphanumeric_sort::compare_str(name(a), name(b));
    let entries = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by(by_name).into_iter();
    // macOS leaves a hidden `._song.ogg` beside each file that it copies to another system's disk.
    let shown = entries.filter_entry(|entry| !name(entry).starts_with('.')).flatten();
    shown.filter(|entry| !entry.file_type().is_dir()).map(|entry| folder.at(entry.into_path())).collect()
}
