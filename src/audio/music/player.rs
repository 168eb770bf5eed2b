//! Plays the blocks that were made ahead into the mix, with fades. It runs as the device asks, so it never waits.

use std::mem;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::feed::{AudioBlock, BLOCK_FRAMES, Order};
use super::piece::Mood;
use super::track::Splice;
use crate::audio::clip::FULL_SCALE;
use crate::audio::synth::swell;
use crate::audio::voice::{RATE, gain_at};
use crate::audio::{Cue, Sound};
use crate::jobs::lock;

/// The music's share of full scale at 100%.
const MOST_PEAK: f32 = 0.36;
pub const FADE: Duration = Duration::from_millis(350);
const FADE_STEP: f32 = 1.0 / (FADE.as_secs_f32() * RATE as f32);
/// Under a long chain the music drops to this share, 12 dB down, and stays there for so many frames after each blast.
const DUCKED: f32 = 0.25;
const DUCKED_FRAMES: u32 = RATE * 9 / 10;
/// For each frame. It goes down in 45 ms, and comes back in 0.6 s.
const DUCK_STEPS: [f32; 2] = [-1.0 / (0.06 * RATE as f32), 1.0 / (0.8 * RATE as f32)];

/// The most that music can reach at this volume.
pub fn peak_at(percent: u8) -> f32 {
    MOST_PEAK * gain_at(percent)
}

pub struct MusicPlayer {
    queue: Receiver<AudioBlock>,
    /// Its mood is the last that was not silent.
    order: Order,
    shared_order: Arc<Mutex<Order>>,
    block: Box<AudioBlock>,
    /// How many of its frames have been played.
    played: usize,
    is_wanted: bool,
    /// From 0, silent, to 1.
    fade: f32,
    wanted_peak: f32,
    peak: f32,
    /// From [`DUCKED`] to 1, and for how many more frames it stays down.
    duck: f32,
    ducked_for: u32,
    splice: Splice,
}

impl MusicPlayer {
    pub fn new(queue: Receiver<AudioBlock>, mood: Mood) -> MusicPlayer {
        let order = Order { mood, take: 0 };
        MusicPlayer {
            queue,
            order,
            shared_order: Arc::new(Mutex::new(order)),
            block: Box::new(AudioBlock { take: None, frames: [[0.0; 2]; BLOCK_FRAMES] }),
            played: BLOCK_FRAMES,
            is_wanted: false,
            fade: 0.0,
            wanted_peak: 0.0,
            peak: 0.0,
            duck: 1.0,
            ducked_for: 0,
            splice: Splice::default(),
        }
    }

    /// What to make next, for whoever fills the queue.
    pub fn shared_order(&self) -> Arc<Mutex<Order>> {
        Arc::clone(&self.shared_order)
    }

    pub fn set(&mut self, mood: Mood, percent: u8) {
        self.is_wanted = mood != Mood::Silent && percent > 0;
        if self.is_wanted {
            let is_other_piece = mood.sheet() != self.order.mood.sheet();
            self.order = Order { mood, take: self.order.take.wrapping_add(u32::from(is_other_piece)) };
            *lock(&self.shared_order) = self.order;
            self.wanted_peak = peak_at(percent);
        }
    }

    /// Call it as each sound starts. Returns the share of its peak that the music can reach under that sound.
    pub fn make_room_for(&mut self, cue: Cue) -> f32 {
        if cue.ducks_music {
            self.ducked_for = DUCKED_FRAMES;
        }
        // Only by a chain's end is it sure to be down: a page plays music that was mixed a moment ago.
        if cue.ducks_music && cue.sound == Sound::Finale { self.duck } else { 1.0 }
    }

    pub fn is_sounding(&self) -> bool {
        self.fade > 0.0
    }

    /// `samples` are left and right in turn.
    pub fn add_to(&mut self, samples: &mut [[u8; 2]]) {
        let frames = samples.as_chunks_mut::<2>().0;
        let (from, count) = (mem::replace(&mut self.peak, self.wanted_peak), frames.len() as f32);
        let slope = (self.peak - from) / count;
        let mut has_run_dry = false;
        for (index, frame) in frames.iter_mut().enumerate() {
            let levels = if has_run_dry { None } else { self.next_frame() };
            has_run_dry = levels.is_none();
            self.ducked_for = self.ducked_for.saturating_sub(1);
            self.duck = (self.duck + DUCK_STEPS[usize::from(self.ducked_for == 0)]).clamp(DUCKED, 1.0);
            let scale = FULL_SCALE * self.duck * (from + slope * index as f32);
            for (sample, level) in frame.iter_mut().zip(self.splice.pass(levels.unwrap_or_default())) {
                let added = (level.clamp(-1.0, 1.0) * scale) as i16;
                *sample = i16::from_ne_bytes(*sample).saturating_add(added).to_ne_bytes();
            }
        }
    }

    /// None if it is stopped, or has nothing to play.
    fn next_frame(&mut self) -> Option<[f32; 2]> {
        if !self.is_wanted && !self.is_sounding() {
            return None;
        }
        // What is left of the last piece is played only to fade it out.
        while self.played == BLOCK_FRAMES || (!self.is_sounding() && !self.is_current()) {
            let Ok(next) = self.queue.try_recv() else {
                self.break_off();
                return None;
            };
            if next.take != self.block.take {
                self.break_off();
            }
            (*self.block, self.played) = (next, 0);
        }
        let step = if self.is_wanted && self.is_current() { FADE_STEP } else { -FADE_STEP };
        self.fade = (self.fade + step).clamp(0.0, 1.0);
        self.played += 1;
        Some(self.block.frames[self.played - 1].map(|level| level * swell(self.fade)))
    }

    fn is_current(&self) -> bool {
        self.block.take.is_none_or(|take| take == self.order.take)
    }

    /// There is nothing left to fade out. What comes next fades in.
    fn break_off(&mut self) {
        if mem::take(&mut self.fade) > 0.0 {
            self.splice.cut();
        }
    }

    #[cfg(test)]
    pub fn is_well_under_way(&self) -> bool {
        self.fade > 0.2
    }
}
