//! The shape of `assets/sounds.toml`, whose opening comment explains each key.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub instruments: BTreeMap<String, Instrument>,
    pub sounds: BTreeMap<String, Phrase>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    pub attack_ms: f32,
    pub partials: Vec<Partial>,
    pub bend: Option<Bend>,
    pub breath: Option<Breath>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Partial {
    pub ratio: f32,
    pub level: f32,
    pub decay_ms: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bend {
    pub semitones: f32,
    pub decay_ms: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breath {
    pub below_hz: f32,
    pub level: f32,
    pub decay_ms: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    pub peak_db: f32,
    #[serde(default)]
    pub room: f32,
    pub notes: Vec<Note>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    #[serde(default)]
    pub at_ms: f32,
    pub on: String,
    pub pitch: Pitch,
    pub level: f32,
}

/// A note's frequency, read from a name such as `G4` or `F#5`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Pitch {
    pub hz: f32,
}

impl TryFrom<String> for Pitch {
    type Error = anyhow::Error;

    fn try_from(name: String) -> Result<Pitch> {
        const LETTERS: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
        let letter = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let step = LETTERS.iter().position(|&known| known == letter).with_context(|| format!("no note {name}"))?;
        let octave: f32 = name[letter.len()..].parse().with_context(|| format!("{name} has no octave"))?;
        Ok(Pitch { hz: 440.0 * (octave - 4.0 + (step as f32 - 9.0) / 12.0).exp2() })
    }
}
