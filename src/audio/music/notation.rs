//! Reads one part's line of music. docs/sound.md describes the notation.

use anyhow::{Context, Result, ensure};

use crate::audio::synth::Pitch;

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
