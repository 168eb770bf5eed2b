//! The one synthesizer: decaying sine waves and a breath of noise. `build.rs` makes the effects with it, and the music
//! is played on it. The opening comment of `assets/sounds.toml` explains an instrument's keys.

use std::f32::consts::{PI, TAU};

use anyhow::{Context, Result};
use serde::Deserialize;

/// Samples are made this many at a time. Loudness and pitch are worked out once for each block.
pub const BLOCK: usize = 32;
pub type Block = [f32; BLOCK];
/// 70 dB down.
const INAUDIBLE: f32 = 0.0003;
/// A bend of under a cent has ended.
const IN_TUNE: f32 = 0.01;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    attack_ms: f32,
    /// With none, a note rings out however short it is written.
    release_ms: Option<f32>,
    #[serde(default)]
    partials: Vec<Partial>,
    bend: Option<Bend>,
    breath: Option<Breath>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Partial {
    ratio: f32,
    level: f32,
    decay_ms: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bend {
    semitones: f32,
    decay_ms: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Breath {
    #[serde(default)]
    above_hz: f32,
    below_hz: f32,
    level: f32,
    decay_ms: f32,
}

/// Semitones as MIDI counts them, read from a name such as `G4` or `F#5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Pitch(pub u8);

impl Pitch {
    fn hertz(self) -> f32 {
        440.0 * ((f32::from(self.0) - 69.0) / 12.0).exp2()
    }
}

impl TryFrom<String> for Pitch {
    type Error = anyhow::Error;

    fn try_from(name: String) -> Result<Pitch> {
        const LETTERS: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
        let mut names = (12..120).map(|key| (key, format!("{}{}", LETTERS[usize::from(key % 12)], key / 12 - 1)));
        names.find(|(_, known)| *known == name).map(|(key, _)| Pitch(key)).with_context(|| format!("no note {name}"))
    }
}

/// One note as it sounds: blocks that start and end in silence.
pub struct Tone {
    waves: Vec<Wave>,
    noise: Option<Noise>,
    bend: Option<Bend>,
    attack_ms: f32,
    held_ms: f32,
    release_ms: Option<f32>,
    block_ms: f32,
    age_ms: f32,
}

impl Tone {
    /// `rate` is in samples a second, and `seed` picks the noise.
    pub fn new(instrument: &Instrument, pitch: Pitch, held_ms: f32, rate: u32, seed: u32) -> Tone {
        let rate = rate as f32;
        let waves = instrument.partials.iter().map(|partial| Wave::new(partial, pitch, rate));
        Tone {
            // One too high for the rate would come out at another pitch.
            waves: waves.filter(|wave| wave.radians < 0.8 * PI).collect(),
            noise: instrument.breath.as_ref().map(|breath| Noise::new(breath, rate, seed)),
            bend: instrument.bend,
            attack_ms: instrument.attack_ms,
            held_ms,
            release_ms: instrument.release_ms,
            block_ms: 1000.0 * BLOCK as f32 / rate,
            age_ms: 0.0,
        }
    }

    fn envelope(&self, ms: f32) -> f32 {
        let released = self.release_ms.map_or(0.0, |release_ms| ((ms - self.held_ms) / release_ms).clamp(0.0, 1.0));
        swell(ms / self.attack_ms) * (1.0 - released).powi(2)
    }

    fn follow_bend(&mut self) {
        let Some(bend) = self.bend else { return };
        let semitones = bend.semitones * (-(self.age_ms + self.block_ms / 2.0) / bend.decay_ms).exp();
        self.bend.take_if(|_| semitones.abs() < IN_TUNE);
        let speed = self.bend.map_or(1.0, |_| (semitones / 12.0).exp2());
        self.waves.iter_mut().for_each(|wave| wave.tune(speed));
    }
}

impl Iterator for Tone {
    type Item = Block;

    fn next(&mut self) -> Option<Block> {
        self.waves.retain(Wave::is_audible);
        self.noise.take_if(|noise| noise.level < INAUDIBLE);
        let [from, to] = [self.age_ms, self.age_ms + self.block_ms].map(|ms| self.envelope(ms));
        if from + to == 0.0 || (self.waves.is_empty() && self.noise.is_none()) {
            return None;
        }
        self.follow_bend();
        let mut block = [0.0; BLOCK];
        self.waves.iter_mut().for_each(|wave| wave.add_to(&mut block));
        self.noise.iter_mut().for_each(|noise| noise.add_to(&mut block));
        let slope = (to - from) / BLOCK as f32;
        for (index, sample) in block.iter_mut().enumerate() {
            *sample *= from + slope * index as f32;
        }
        self.age_ms += self.block_ms;
        Some(block)
    }
}

/// A decaying sine wave, as a point that spirals in. Its path over a block is always the same but for a turn and a
/// scale, so a sample costs two multiplications.
struct Wave {
    /// For each sample: the angle, and the share of the level that is kept.
    radians: f32,
    kept: f32,
    at: (f32, f32),
    /// The path of a point that starts at (1, 0). Its last place is the first of the next block.
    xs: [f32; BLOCK + 1],
    ys: [f32; BLOCK + 1],
}

impl Wave {
    fn new(partial: &Partial, pitch: Pitch, rate: f32) -> Wave {
        let (radians, kept) = (TAU * pitch.hertz() * partial.ratio / rate, kept_per_sample(partial.decay_ms, rate));
        let mut wave = Wave { radians, kept, at: (partial.level, 0.0), xs: [0.0; BLOCK + 1], ys: [0.0; BLOCK + 1] };
        wave.tune(1.0);
        wave
    }

    fn tune(&mut self, speed: f32) {
        let (sin, cos) = (self.radians * speed).sin_cos();
        let mut point = (1.0, 0.0);
        for (x, y) in self.xs.iter_mut().zip(&mut self.ys) {
            (*x, *y) = point;
            point = turned(point, (self.kept * cos, self.kept * sin));
        }
    }

    fn is_audible(&self) -> bool {
        self.at.0.abs() + self.at.1.abs() > INAUDIBLE
    }

    fn add_to(&mut self, block: &mut Block) {
        let at = self.at;
        for ((sample, x), y) in block.iter_mut().zip(&self.xs).zip(&self.ys) {
            *sample += at.0 * y + at.1 * x;
        }
        self.at = turned(at, (self.xs[BLOCK], self.ys[BLOCK]));
    }
}

/// The product of two complex numbers.
fn turned((x, y): (f32, f32), (cos, sin): (f32, f32)) -> (f32, f32) {
    (x * cos - y * sin, x * sin + y * cos)
}

/// A band of noise, the same for the same seed.
struct Noise {
    state: u32,
    level: f32,
    kept: f32,
    /// How fast the stages follow their input: four that keep the lows, and two that take the lowest out.
    pulls: [f32; 2],
    lows: [f32; 4],
    lowest: [f32; 2],
}

impl Noise {
    fn new(breath: &Breath, rate: f32, seed: u32) -> Noise {
        let pulls = [breath.below_hz, breath.above_hz].map(|hertz| 1.0 - (-TAU * hertz / rate).exp());
        // A narrower band has less power; this keeps `level` comparable to a partial's.
        let level = breath.level * 2.0 / pulls[0].sqrt();
        let kept = kept_per_sample(breath.decay_ms, rate);
        Noise { state: seed, level, kept, pulls, lows: [0.0; 4], lowest: [0.0; 2] }
    }

    fn add_to(&mut self, block: &mut Block) {
        for sample in block {
            self.state = self.state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let mut band = self.state as i32 as f32 / i32::MAX as f32;
            for stage in &mut self.lows {
                *stage += self.pulls[0] * (band - *stage);
                band = *stage;
            }
            for stage in &mut self.lowest {
                *stage += self.pulls[1] * (band - *stage);
                band -= *stage;
            }
            *sample += self.level * band;
            self.level *= self.kept;
        }
    }
}

fn kept_per_sample(decay_ms: f32, rate: f32) -> f32 {
    (-1000.0 / (decay_ms * rate)).exp()
}

/// Rises from 0 to 1 with no corner, since a corner is heard as a click.
pub fn swell(progress: f32) -> f32 {
    let progress = progress.min(1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
