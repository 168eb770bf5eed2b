//! A piece of music, read from its file in `assets/music`. docs/sound.md explains the keys.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::mood::Mood;
use super::notation::{self, Chord, Note};
use crate::audio::synth::{Instrument, Pitch};

pub const CALM: &str = include_str!("../../../assets/music/calm.toml");
pub const DRIVING: &str = include_str!("../../../assets/music/driving.toml");
pub const BEATS_PER_BAR: f32 = 4.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheet {
    bpm: f32,
    form: Vec<String>,
    chords: BTreeMap<String, Chord>,
    parts: BTreeMap<String, Part>,
    sections: BTreeMap<String, Section>,
}

#[derive(Deserialize)]
struct Section {
    chords: String,
    /// By the name of the part.
    #[serde(flatten)]
    lines: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub instrument: Instrument,
    pub level: f32,
    #[serde(default)]
    pub pan: f32,
    #[serde(default)]
    pub spread: f32,
    #[serde(default)]
    pub room: f32,
    #[serde(default)]
    pub echo: f32,
    pub drum: Option<Pitch>,
    plays: Option<String>,
    #[serde(default)]
    from_level: u32,
    #[serde(default)]
    in_danger: bool,
}

impl Part {
    pub fn is_heard_in(&self, mood: Mood) -> bool {
        let (level, in_danger) = match mood {
            Mood::Driving { level, in_danger } => (level, in_danger),
            Mood::Calm | Mood::Silent => (0, false),
        };
        level >= self.from_level && (in_danger || !self.in_danger)
    }
}

pub struct Piece {
    pub bar_ms: f32,
    pub parts: Vec<Part>,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    #[cfg(test)]
    pub chord: Chord,
    /// Each with the index of its part, in order of time. That counts from the start of this bar.
    pub notes: Vec<(usize, Note)>,
}

impl Piece {
    pub fn read(text: &str) -> Result<Piece> {
        let sheet: Sheet = toml::from_str(text)?;
        let mut bars = Vec::new();
        for name in &sheet.form {
            let section = sheet.sections.get(name).with_context(|| format!("no section {name}"))?;
            bars.extend(sheet.bars_of(section).with_context(|| format!("section {name}"))?);
        }
        Ok(Piece { bar_ms: BEATS_PER_BAR * 60_000.0 / sheet.bpm, parts: sheet.parts.into_values().collect(), bars })
    }
}

impl Sheet {
    fn bars_of(&self, section: &Section) -> Result<Vec<Bar>> {
        for name in section.lines.keys() {
            self.parts.get(name).with_context(|| format!("no part {name}"))?;
        }
        let chord = |name: &str| self.chords.get(name.trim()).with_context(|| format!("no chord {name}"));
        let chords = section.chords.split('|').map(chord).collect::<Result<Vec<_>>>()?;
        let mut notes = vec![Vec::new(); chords.len()];
        for (index, (name, part)) in self.parts.iter().enumerate() {
            let Some(line) = section.lines.get(name).or(part.plays.as_ref()) else { continue };
            for note in notation::read(line, &chords, part.drum).with_context(|| format!("part {name}"))? {
                notes[note.at as usize].push((index, Note { at: note.at.fract(), ..note }));
            }
        }
        let bar = |(mut notes, _chord): (Vec<(usize, Note)>, &Chord)| {
            notes.sort_by(|(_, a), (_, b)| a.at.total_cmp(&b.at));
            Bar {
                #[cfg(test)]
                chord: _chord.clone(),
                notes,
            }
        };
        Ok(notes.into_iter().zip(chords).map(bar).collect())
    }
}
