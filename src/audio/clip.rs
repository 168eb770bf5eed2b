//! A sound as it is kept in memory.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::Sound;

include!(concat!(env!("OUT_DIR"), "/sounds.rs"));

pub const FULL_SCALE: f32 = i16::MAX as f32;

/// Mono or stereo samples at any rate.
pub struct Clip {
    pub rate: u32,
    channels: usize,
    /// Interleaved little-endian `i16`s, so that built-in sounds play straight from the executable.
    samples: Cow<'static, [[u8; 2]]>,
    energy: OnceCell<f32>,
}

impl Clip {
    pub fn built_in(sound: Sound) -> Clip {
        let samples = Cow::Borrowed(built_in_samples(sound).as_chunks().0);
        Clip { rate: BUILT_IN_RATE, channels: 1, samples, energy: OnceCell::new() }
    }

    /// `samples` are interleaved, from -1 to 1.
    pub fn new(rate: u32, channels: usize, samples: impl Iterator<Item = f32>) -> Clip {
        let samples = samples.map(|sample| ((sample * FULL_SCALE) as i16).to_le_bytes()).collect();
        Clip { rate, channels, samples, energy: OnceCell::new() }
    }

    pub fn frames(&self) -> usize {
        self.samples.len() / self.channels
    }

    /// The mean square of its samples, times its seconds.
    pub fn energy(&self) -> f32 {
        *self.energy.get_or_init(|| {
            let squares: f32 = self.samples.iter().map(|&sample| level(sample).powi(2)).sum();
            squares / (self.rate as usize * self.channels) as f32
        })
    }

    /// The levels of its one channel, or of the left and then the right.
    pub fn channels(&self) -> impl Iterator<Item = impl Iterator<Item = f32>> {
        (0..self.channels).map(|side| self.samples.chunks_exact(self.channels).map(move |frame| level(frame[side])))
    }
}

fn level(sample: [u8; 2]) -> f32 {
    f32::from(i16::from_le_bytes(sample)) * (1.0 / FULL_SCALE)
}
