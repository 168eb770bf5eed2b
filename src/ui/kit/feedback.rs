//! What a screen asks of the platform: sounds, rumble, the clipboard and files to open.

use super::motion::Moment;
use crate::audio::{Cue, Sound};
use crate::input::Pad;
use std::path::PathBuf;

/// The same file again within this long is a double click, or impatience with a slow program.
const OPENING_TIME: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Sound(Cue),
    /// With no pad it is for the one in the player's hands. Strength is in percent.
    Rumble {
        pad: Option<Pad>,
        strength: u8,
        millis: u32,
    },
}

/// Something for the system to open in a program of its own.
#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    /// It is made if it is not there yet.
    Folder(PathBuf),
    /// Its folder, with the file selected where the system can do that.
    FolderOf(PathBuf),
    TextFile(PathBuf),
}

/// Effects, each waiting for the moment in an animation that it belongs to.
#[derive(Default)]
pub struct Feedback {
    waiting: Vec<(Moment, Effect)>,
    /// Text for the system's clipboard.
    pub to_copy: Option<String>,
    pub to_open: Option<Opening>,
    last_opened: Option<(Opening, Moment)>,
}

impl Feedback {
    pub fn play(&mut self, sound: Sound) {
        self.cue(Moment::LONG_AGO, Cue::new(sound));
    }

    pub fn cue(&mut self, when: Moment, cue: Cue) {
        self.waiting.push((when, Effect::Sound(cue)));
    }

    pub fn open(&mut self, opening: Opening, now: Moment) {
        if !self.last_opened.as_ref().is_some_and(|(last, when)| *last == opening && now < when.after(OPENING_TIME)) {
            self.last_opened = Some((opening.clone(), now));
            self.to_open = Some(opening);
        }
    }

    pub fn rumble(&mut self, strength: u8, millis: u32) {
        self.rumble_at(Moment::LONG_AGO, strength, millis);
    }

    pub fn rumble_at(&mut self, when: Moment, strength: u8, millis: u32) {
        self.waiting.push((when, Effect::Rumble { pad: None, strength, millis }));
    }

    pub fn rumble_one(&mut self, pad: Pad, strength: u8, millis: u32) {
        self.waiting.push((Moment::LONG_AGO, Effect::Rumble { pad: Some(pad), strength, millis }));
    }

    /// Changes or drops each effect that `add` brings.
    pub fn filtered(&mut self, change: impl Fn(Effect) -> Option<Effect>, add: impl FnOnce(&mut Feedback)) {
        let earlier = self.waiting.len();
        add(self);
        let added = self.waiting.split_off(earlier);
        self.waiting.extend(added.into_iter().filter_map(|(when, effect)| Some((when, change(effect)?))));
    }

    pub fn next(&self) -> Option<Moment> {
        self.waiting.iter().map(|&(when, _)| when).min()
    }

    pub fn take_due(&mut self, now: Moment) -> Option<Effect> {
        let index = self.waiting.iter().position(|&(when, _)| when <= now)?;
        Some(self.waiting.remove(index).1)
    }
}
