//! A small synthesizer of struck things: decaying partials, a breath of noise and a little room.

use std::{collections::BTreeMap, f32::consts::TAU};

use anyhow::{Context, Result};

use crate::recipe::{Instrument, Note, Phrase};

/// Samples a second. The sounds are soft, with next to nothing above 8 kHz.
pub const RATE: u32 = 24_000;
const STEP_MS: f32 = 1000.0 / RATE as f32;
/// After this many times its `decay_ms`, a partial is 70 dB down.
const DECAYS_HEARD: f32 = 8.0;
/// A sound ends where it stays under this share of its peak.
const TAIL_LEVEL: f32 = 0.004;
const FADE_OUT_MS: f32 = 25.0;

/// The phrase as mono samples that start and end at zero.
pub fn render(phrase: &Phrase, instruments: &BTreeMap<String, Instrument>) -> Result<Vec<f32>> {
    let mut samples = Vec::new();
    for note in &phrase.notes {
        let instrument = instruments.get(&note.on).with_context(|| format!("no instrument {}", note.on))?;
        let struck = strike(instrument, note);
        let start = count(note.at_ms);
        samples.resize(samples.len().max(start + struck.len()), 0.0);
        samples[start..].iter_mut().zip(struck).for_each(|(sum, sample)| *sum += sample);
    }
    add_room(&mut samples, phrase.room);

    let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    let length = samples.iter().rposition(|sample| sample.abs() > peak * TAIL_LEVEL).context("it is silent")?;
    samples.truncate(length);
    let gain = 10f32.powf(phrase.peak_db / 20.0) / peak;
    for (from_end, sample) in samples.iter_mut().rev().enumerate() {
        *sample *= gain * swell(from_end as f32 * STEP_MS / FADE_OUT_MS);
    }
    Ok(samples)
}

fn strike(instrument: &Instrument, note: &Note) -> Vec<f32> {
    let decays = instrument.partials.iter().map(|p| p.decay_ms).chain(instrument.breath.iter().map(|b| b.decay_ms));
    let length = count(instrument.attack_ms + decays.fold(0.0, f32::max) * DECAYS_HEARD);
    let mut cycles = 0.0f64;
    let mut noise = Noise::default();
    (0..length)
        .map(|index| {
            let ms = index as f32 * STEP_MS;
            let decayed = |decay_ms: f32| (-ms / decay_ms).exp();
            let bend = instrument.bend.as_ref().map_or(0.0, |bend| bend.semitones * decayed(bend.decay_ms));
            cycles += f64::from(note.pitch.hz * (bend / 12.0).exp2()) / f64::from(RATE);
            let wave = |ratio: f32| (TAU * (cycles * f64::from(ratio)).fract() as f32).sin();
            let tone: f32 = instrument.partials.iter().map(|p| p.level * decayed(p.decay_ms) * wave(p.ratio)).sum();
            let breath =
                instrument.breath.as_ref().map_or(0.0, |b| b.level * decayed(b.decay_ms) * noise.next(b.below_hz));
            note.level * swell(ms / instrument.attack_ms) * (tone + breath)
        })
        .collect()
}

/// Adds echoes that feed back, each duller than the last. Their lengths share no factor, so they blur together.
fn add_room(samples: &mut Vec<f32>, level: f32) {
    const ECHOES_MS: [f32; 6] = [17.3, 23.9, 31.1, 37.9, 43.3, 53.9];
    const DECAY_MS: f32 = 90.0;
    samples.resize(samples.len() + count(DECAY_MS * DECAYS_HEARD), 0.0);
    let dry = samples.clone();
    for echo_ms in ECHOES_MS {
        let mut line = vec![0.0; count(echo_ms)];
        let feedback = (-echo_ms / DECAY_MS).exp();
        let mut dulled = 0.0;
        for (index, (sum, input)) in samples.iter_mut().zip(&dry).enumerate() {
            let slot = index % line.len();
            dulled += 0.5 * (line[slot] - dulled);
            line[slot] = input + feedback * dulled;
            *sum += level * dulled / ECHOES_MS.len() as f32;
        }
    }
}

/// Soft noise that is the same in every build.
#[derive(Default)]
struct Noise {
    state: u32,
    stages: [f32; 4],
}

impl Noise {
    fn next(&mut self, below_hz: f32) -> f32 {
        self.state = self.state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.state as i32 as f32 / i32::MAX as f32;
        let pull = 1.0 - (-TAU * below_hz / RATE as f32).exp();
        let low = self.stages.iter_mut().fold(white, |input, stage| {
            *stage += pull * (input - *stage);
            *stage
        });
        // A narrower band has less power; this keeps `level` comparable to a partial's.
        low * 2.0 / pull.sqrt()
    }
}

/// Rises from 0 to 1 with no corner, since a corner is heard as a click.
fn swell(progress: f32) -> f32 {
    0.5 - 0.5 * (progress.min(1.0) * TAU / 2.0).cos()
}

fn count(ms: f32) -> usize {
    (ms / STEP_MS) as usize
}
