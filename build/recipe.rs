//! The shape of `assets/sounds.toml`, whose opening comment explains each key.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::synth::{Instrument, Pitch};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub instruments: BTreeMap<String, Instrument>,
    pub sounds: BTreeMap<String, Phrase>,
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
