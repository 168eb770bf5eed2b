//! A sound as it is kept in memory.

use std::borrow::Cow;

use super::Sound;

include!(concat!(env!("OUT_DIR"), "/sounds.rs"));

pub const FULL_SCALE: f32 = i16::MAX as f32;

/// Mono or stereo samples at any rate.
pub struct Clip {
    pub rate: u32,
    channels: usize,
    /// Interleaved little-endian `i16`s, so that built-in sounds play straight from the executable.
    samples: Cow<'static, [[u8; 2]]>,
}

impl Clip {
    pub fn built_in(sound: Sound) -> Clip {
        Clip { rate: BUILT_IN_RATE, channels: 1, samples: Cow::Borrowed(built_in_samples(sound).as_chunks().0) }
    }

    /// `samples` are interleaved, from -1 to 1.
    pub fn new(rate: u32, channels: usize, samples: impl Iterator<Item = f32>) -> Clip {
        Clip { rate, channels, samples: samples.map(|sample| ((sample * FULL_SCALE) as i16).to_le_bytes()).collect() }
    }

    pub fn frames(&self) -> usize {
        self.samples.len() / self.channels
    }

    /// The mean square of its samples, times its seconds.
    pub fn energy(&self) -> f32 {
        let squares: f32 = self.samples.iter().map(|&sample| level(sample).powi(2)).sum();
        squares / (self.rate as usize * self.channels) as f32
    }

    /// Left and right. There is silence before and after the clip.
    pub fn frame(&self, index: isize) -> [f32; 2] {
        let samples =
            usize::try_from(index).ok().and_then(|i| self.samples.get(i * self.channels..(i + 1) * self.channels));
        match samples {
            Some(&[both]) => [level(both); 2],
            Some(&[left, right]) => [level(left), level(right)],
            _ => [0.0; 2],
        }
    }
}

fn level(sample: [u8; 2]) -> f32 {
    f32::from(i16::from_le_bytes(sample)) * (1.0 / FULL_SCALE)
}
