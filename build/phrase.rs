//! One sound of the recipe as samples: its notes, struck in a little room.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use crate::recipe::Phrase;
use crate::synth::{Instrument, Tone, swell};

/// Samples a second. The sounds have next to nothing above 10 kHz.
pub const RATE: u32 = 24_000;
const STEP_MS: f32 = 1000.0 / RATE as f32;
/// After this many times its decay, an echo is 70 dB down.
const DECAYS_HEARD: f32 = 8.0;
/// A sound ends where it stays under this share of its peak.
const TAIL_LEVEL: f32 = 0.004;
const FADE_OUT_MS: f32 = 25.0;

/// The phrase as mono samples that start and end at zero.
pub fn render(phrase: &Phrase, instruments: &BTreeMap<String, Instrument>) -> Result<Vec<f32>> {
    let mut samples = Vec::new();
    for (seed, note) in (0..).zip(&phrase.notes) {
        let instrument = instruments.get(&note.on).with_context(|| format!("no instrument {}", note.on))?;
        let struck: Vec<f32> = Tone::new(instrument, note.pitch, 0.0, RATE, seed).flatten().collect();
        let start = count(note.at_ms);
        samples.resize(samples.len().max(start + struck.len()), 0.0);
        samples[start..].iter_mut().zip(struck).for_each(|(sum, sample)| *sum += note.level * sample);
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

fn count(ms: f32) -> usize {
    (ms / STEP_MS) as usize
}
