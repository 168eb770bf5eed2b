//! What the player hears and feels.

use super::motion::Moment;
use crate::audio::{Cue, Sound};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Sound(Cue),
    /// Strength is in percent.
    Rumble {
        strength: u8,
        millis: u32,
    },
}

/// Effects, each waiting for the moment in an animation that it belongs to.
#[derive(Default)]
pub struct Feedback {
    waiting: Vec<(Moment, Effect)>,
}

impl Feedback {
    pub fn play(&mut self, sound: Sound) {
        self.cue(Moment::LONG_AGO, Cue::new(sound));
    }

    pub fn cue(&mut self, when: Moment, cue: Cue) {
        self.waiting.push((when, Effect::Sound(cue)));
    }

    pub fn rumble(&mut self, strength: u8, millis: u32) {
        self.waiting.push((Moment::LONG_AGO, Effect::Rumble { strength, millis }));
    }

    pub fn next(&self) -> Option<Moment> {
        self.waiting.iter().map(|&(when, _)| when).min()
    }

    pub fn take_due(&mut self, now: Moment) -> Option<Effect> {
        let index = self.waiting.iter().position(|&(when, _)| when <= now)?;
        Some(self.waiting.remove(index).1)
    }
}

/// Semitones for a step of the pentatonic scale, which keeps every sound in one key.
pub fn scale_step(step: u32) -> i8 {
    const SCALE: [i8; 9] = [0, 2, 4, 7, 9, 12, 14, 16, 19];
    SCALE[(step as usize).min(SCALE.len() - 1)]
}

/// Higher for a larger group: a step for each block at first, then more slowly.
pub fn pitch_of_group(size: u32) -> i8 {
    scale_step([3, 4, 5, 6, 8, 11, 15, 22].into_iter().filter(|&reached| size >= reached).count() as u32)
}

/// Not all the way to either side, which is tiring on headphones.
pub fn pan_of_column(col: u8, width: u8) -> i8 {
    (i32::from(col) * 140 / i32::from(width - 1) - 70) as i8
}
