//! A piece being played, round and round. Notes ring on over its end, so the loop has no seam.

use super::piece::{BEATS_PER_BAR, FASTEST_LEVEL, Mood, Note, Piece};
use super::space::{Echo, Room};
use crate::audio::synth::{BLOCK, Block, Tone};
use std::f32::consts::FRAC_PI_4;

/// A dotted eighth, which falls between the notes.
const ECHO_BEATS: f32 = 0.75;
/// How far a note's level may stray, so that repeated notes do not sound like a machine's.
const UNEVENNESS: f32 = 0.08;

pub struct Performance {
    piece: Piece,
    rate: u32,
    bar: usize,
    /// How much of the bar has been played, from 0 to 1, and how many of its notes.
    into_bar: f64,
    notes_played: usize,
    /// As it was when the bar began, since layers and the tempo change only there.
    mood: Mood,
    voices: Vec<Voice>,
    /// For each part: the side that its next note is spread to.
    sides: Vec<f32>,
    seed: u32,
    echo: Echo,
    room: Room,
}

struct Voice {
    tone: Tone,
    /// Into the left, the right, the echo and the room.
    gains: [f32; 4],
}

impl Performance {
    pub fn new(piece: Piece, rate: u32, mood: Mood) -> Performance {
        Performance {
            // An echo cannot change its length without a click, so it takes the middle tempo.
            echo: Echo::new(ECHO_BEATS * piece.bar_ms(FASTEST_LEVEL.div_ceil(2)) / BEATS_PER_BAR, rate),
            room: Room::new(rate),
            sides: vec![1.0; piece.parts.len()],
            piece,
            rate,
            bar: 0,
            into_bar: 0.0,
            notes_played: 0,
            mood,
            voices: Vec::new(),
            seed: 0,
        }
    }

    /// Fills `frames`, a whole number of blocks, with left and right.
    pub fn play(&mut self, frames: &mut [[f32; 2]], mood: Mood) {
        for block in frames.as_chunks_mut::<BLOCK>().0 {
            self.follow_the_score(mood);
            let [mut left, mut right, to_echo, to_room] = self.mix_voices();
            self.echo.add(&to_echo, [&mut left, &mut right]);
            self.room.add(&to_room, [&mut left, &mut right]);
            *block = std::array::from_fn(|index| [left[index], right[index]]);
        }
    }

    fn follow_the_score(&mut self, mood: Mood) {
        if self.into_bar >= 1.0 {
            self.bar = (self.bar + 1) % self.piece.bars.len();
            (self.into_bar, self.notes_played, self.mood) = (self.into_bar - 1.0, 0, mood);
        }
        while let Some(&(part, note)) = self.piece.bars[self.bar].notes.get(self.notes_played)
            && f64::from(note.at) <= self.into_bar
        {
            self.notes_played += 1;
            self.strike(part, note);
        }
        self.into_bar += 1000.0 * BLOCK as f64 / f64::from(self.rate) / f64::from(self.bar_ms());
    }

    fn bar_ms(&self) -> f32 {
        self.piece.bar_ms(self.mood.tension().0)
    }

    fn strike(&mut self, part: usize, note: Note) {
        let held_ms = note.length * self.bar_ms();
        let (side, part) = (&mut self.sides[part], &self.piece.parts[part]);
        self.seed = self.seed.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        if part.is_heard_in(self.mood) {
            *side = -*side;
            let level = part.level * note.level * (1.0 + UNEVENNESS * self.seed as i32 as f32 / i32::MAX as f32);
            let (right, left) = (FRAC_PI_4 * (1.0 + part.pan + *side * part.spread)).sin_cos();
            let tone = Tone::new(&part.instrument, note.pitch, held_ms, self.rate, self.seed);
            self.voices.push(Voice { tone, gains: [left, right, part.echo, part.room].map(|gain| gain * level) });
        }
    }

    fn mix_voices(&mut self) -> [Block; 4] {
        let mut buses = [[0.0; BLOCK]; 4];
        self.voices.retain_mut(|voice| {
            let Some(block) = voice.tone.next() else { return false };
            for (bus, gain) in buses.iter_mut().zip(voice.gains) {
                bus.iter_mut().zip(&block).for_each(|(sum, sample)| *sum += gain * sample);
            }
            true
        });
        buses
    }
}
