//! A piece of music, read from its file in `assets/music`. docs/sound.md explains the keys.

use crate::audio::synth::{Instrument, Pitch};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;

pub const CALM: &str = include_str!("../../../assets/music/calm.toml");
pub const DRIVING: &str = include_str!("../../../assets/music/driving.toml");
pub const VERSUS: &str = include_str!("../../../assets/music/versus.toml");
pub const PUZZLES: &str = include_str!("../../../assets/music/puzzles.toml");
/// A piece gets no faster after this level.
pub const FASTEST_LEVEL: u32 = 13;
pub const BEATS_PER_BAR: f32 = 4.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheet {
    bpm: f32,
    #[serde(default)]
    bpm_per_level: f32,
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
        let (level, in_danger) = mood.tension();
        level >= self.from_level && (in_danger || !self.in_danger)
    }
}

pub struct Piece {
    bpm: f32,
    bpm_per_level: f32,
    pub parts: Vec<Part>,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests check the harmony"))]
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
        Ok(Piece {
            bpm: sheet.bpm,
            bpm_per_level: sheet.bpm_per_level,
            parts: sheet.parts.into_values().collect(),
            bars,
        })
    }

    pub fn bar_ms(&self, level: u32) -> f32 {
        BEATS_PER_BAR * 60_000.0 / (self.bpm + self.bpm_per_level * (level.clamp(1, FASTEST_LEVEL) - 1) as f32)
    }
}

impl Sheet {
    fn bars_of(&self, section: &Section) -> Result<Vec<Bar>> {
        for name in section.lines.keys() {
            self.parts.get(name).with_context(|| format!("no part {name}"))?;
        }
        let chord = |name: &str| self.chords.get(name.trim()).with_context(|| format!("no chord {name}"));
        let chords = section.chords.split('|').map(chord).collect::<Result<Vec<_>>>()?;
        let mut bars: Vec<Bar> = chords.iter().map(|&chord| Bar { chord: chord.clone(), notes: Vec::new() }).collect();
        for (index, (name, part)) in self.parts.iter().enumerate() {
            let Some(line) = section.lines.get(name).or(part.plays.as_ref()) else { continue };
            for note in read(line, &chords, part.drum).with_context(|| format!("part {name}"))? {
                bars[note.at as usize].notes.push((index, Note { at: note.at.fract(), ..note }));
            }
        }
        bars.iter_mut().for_each(|bar| bar.notes.sort_by(|(_, a), (_, b)| a.at.total_cmp(&b.at)));
        Ok(bars)
    }
}

const LOUD: f32 = 1.3;
const SOFT: f32 = 0.55;

/// Its notes from the bass up.
pub type Chord = Vec<Pitch>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// In bars, as is its length.
    pub at: f32,
    pub length: f32,
    pub pitch: Pitch,
    pub level: f32,
}

/// The notes of `line` over a bar for each of `chords`. A shorter line repeats. `drum` is what an `x` plays.
pub fn read(line: &str, chords: &[&Chord], drum: Option<Pitch>) -> Result<Vec<Note>> {
    let bars: Vec<&str> = line.split('|').collect();
    ensure!(chords.len().is_multiple_of(bars.len()), "its {} bars do not fill {}", bars.len(), chords.len());
    let mut notes: Vec<Note> = Vec::new();
    // Those from here on are held by a `-`.
    let mut sounding = 0;
    for (number, (bar, chord)) in bars.iter().cycle().zip(chords).enumerate() {
        let steps: Vec<&str> = bar.split_whitespace().collect();
        ensure!(steps.len().is_power_of_two(), "bar {} has {} steps", number + 1, steps.len());
        let length = 1.0 / steps.len() as f32;
        for (index, &step) in steps.iter().enumerate() {
            if step == "-" {
                notes[sounding..].iter_mut().for_each(|note| note.length += length);
                continue;
            }
            sounding = notes.len();
            let marked = |mark, level| step.strip_suffix(mark).map(|names| (names, level));
            let (names, level) = marked('!', LOUD).or(marked('?', SOFT)).unwrap_or((step, 1.0));
            for name in names.split('+').filter(|&name| name != ".") {
                let pitch = pitch_of(name, chord, drum).with_context(|| format!("bar {}", number + 1))?;
                notes.push(Note { at: number as f32 + index as f32 * length, length, pitch, level });
            }
        }
    }
    Ok(notes)
}

fn pitch_of(name: &str, chord: &Chord, drum: Option<Pitch>) -> Result<Pitch> {
    if let Some(lower) = name.strip_suffix('\'') {
        return Ok(Pitch(pitch_of(lower, chord, drum)?.0 + 12));
    }
    match name.parse::<usize>() {
        Ok(place) => chord.get(place.wrapping_sub(1)).copied().with_context(|| format!("the chord has no note {name}")),
        Err(_) if name == "x" => drum.context("only a drum plays x"),
        Err(_) => Pitch::try_from(name.to_owned()),
    }
}

/// All that the screens say about music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Mood {
    /// The music fades out and keeps its place.
    Silent,
    Calm,
    /// The calm piece, which grows as a game with no clock goes on.
    Untimed {
        level: u32,
    },
    Puzzle {
        level: u32,
    },
    Driving {
        level: u32,
        in_danger: bool,
    },
    Versus {
        level: u32,
        in_danger: bool,
    },
}

impl Mood {
    pub(super) fn sheet(self) -> &'static str {
        match self {
            Mood::Silent | Mood::Calm | Mood::Untimed { .. } => CALM,
            Mood::Puzzle { .. } => PUZZLES,
            Mood::Driving { .. } => DRIVING,
            Mood::Versus { .. } => VERSUS,
        }
    }

    /// Its level, and whether there is danger.
    pub(super) fn tension(self) -> (u32, bool) {
        match self {
            Mood::Silent | Mood::Calm => (1, false),
            Mood::Untimed { level } | Mood::Puzzle { level } => (level, false),
            Mood::Driving { level, in_danger } | Mood::Versus { level, in_danger } => (level, in_danger),
        }
    }
}
