//! What can be checked of the pieces without ears.

use super::*;
use crate::audio::clip::{Clip, peak};
use crate::audio::music::performance::Performance;
use crate::audio::music::piece;
use crate::audio::music::piece::{CALM, DRIVING, FASTEST_LEVEL, Note, PUZZLES, Piece, VERSUS};
use crate::audio::synth::{BLOCK, Pitch};
use crate::audio::tests::{energy, largest_jump};
use crate::audio::{Sound, music};

const EVERY_LAYER: Mood = Mood::Driving { level: 99, in_danger: true };
/// Low, to be quick. All that is loud lies under half of it.
const RATE: u32 = 8000;
/// In semitones above C: the effects' notes, and the one that the music adds.
const PENTATONIC: [u8; 5] = [7, 9, 11, 2, 4];
const C: u8 = 0;
const MIDDLE_C: Pitch = Pitch(60);

fn pieces() -> [Piece; 4] {
    [CALM, DRIVING, VERSUS, PUZZLES].map(|sheet| Piece::read(sheet).unwrap())
}

/// All but the drums', with the number of its bar added to its time.
fn pitched_notes(piece: &Piece) -> Vec<Note> {
    let notes = piece.bars.iter().enumerate().flat_map(|(bar, it)| it.notes.iter().map(move |note| (bar, note)));
    let pitched = notes.filter(|(_, (part, _))| piece.parts[*part].drum.is_none());
    pitched.map(|(bar, &(_, note))| Note { at: bar as f32 + note.at, ..note }).collect()
}

fn play(performance: &mut Performance, seconds: f32, mood: Mood) -> Vec<[f32; 2]> {
    let mut frames = vec![[0.0; 2]; ((seconds * RATE as f32) as usize).next_multiple_of(BLOCK)];
    performance.play(&mut frames, mood);
    frames
}

fn decibels(levels: &[f32]) -> f32 {
    10.0 * (energy(levels) / levels.len() as f32).log10()
}

#[test]
fn a_line_has_rests_holds_chords_and_accents_and_repeats_over_the_chords() {
    let (low, high) = (vec![Pitch(40), Pitch(47)], vec![Pitch(45), Pitch(52)]);
    let notes = piece::read("A4! - . 1'+2? | - x", &[&low, &low, &high, &high], Some(Pitch(30))).unwrap();
    let told: Vec<_> = notes.iter().map(|note| (note.at, note.length, note.pitch.0, note.level)).collect();
    assert_eq!(told[..4], [(0.0, 0.5, 69, 1.3), (0.75, 0.75, 52, 0.55), (0.75, 0.75, 47, 0.55), (1.5, 0.5, 30, 1.0)]);
    assert_eq!((told.len(), told[5]), (8, (2.75, 0.75, 57, 0.55)));
    for (line, why) in [
        ("A4 . .", "bar 1 has 3 steps"),
        (". | H4", "bar 2: no note H4"),
        ("3", "bar 1: the chord has no note 3"),
        ("x", "bar 1: only a drum plays x"),
        (". | . | .", "its 3 bars do not fill 2"),
    ] {
        assert_eq!(format!("{:#}", piece::read(line, &[&low, &high], None).unwrap_err()), why);
    }
}

#[test]
fn each_piece_runs_two_minutes_before_it_repeats() {
    for piece in pieces() {
        assert!(piece.bars.len() as f32 * piece.bar_ms(FASTEST_LEVEL) >= 120_000.0);
    }
}

/// A C would grate just above an effect's B, so it stays under the lowest pop.
#[test]
fn every_note_fits_the_effects() {
    for note in pieces().iter().flat_map(pitched_notes) {
        let name = note.pitch.0 % 12;
        assert!(PENTATONIC.contains(&name) || (name == C && note.pitch <= MIDDLE_C), "{note:?}");
    }
}

#[test]
fn no_two_notes_sound_a_minor_second_or_ninth_apart() {
    for notes in pieces().iter().map(pitched_notes) {
        for (index, a) in notes.iter().enumerate() {
            for b in notes[index + 1..].iter().take_while(|b| b.at < a.at + a.length) {
                assert_ne!(a.pitch.0.abs_diff(b.pitch.0) % 12, 1, "{a:?} clashes with {b:?}");
            }
        }
    }
}

#[test]
fn a_long_note_on_the_first_beat_is_in_its_chord() {
    for piece in pieces() {
        for note in pitched_notes(&piece).iter().filter(|note| note.at.fract() == 0.0 && note.length >= 0.5) {
            let chord = &piece.bars[note.at as usize].chord;
            assert!(chord.iter().any(|pitch| pitch.0 % 12 == note.pitch.0 % 12), "{note:?} is not in {chord:?}");
        }
    }
}

#[test]
fn no_upper_voice_of_the_chords_leaps_even_over_the_loop() {
    for piece in pieces() {
        for (number, (bar, next)) in piece.bars.iter().zip(piece.bars.iter().cycle().skip(1)).enumerate() {
            let leap = bar.chord.iter().zip(&next.chord).skip(1).map(|(from, to)| from.0.abs_diff(to.0)).max();
            assert!(leap <= Some(5), "after bar {number}");
        }
    }
}

#[test]
fn the_driving_piece_gains_layers_with_the_level_and_with_danger() {
    let [_, piece, ..] = pieces();
    let layers =
        |level, in_danger| piece.parts.iter().filter(|it| it.is_heard_in(Mood::Driving { level, in_danger })).count();
    assert_eq!([1, 2, 3, 4, 6, 8, 10, 12].map(|level| layers(level, false)), [5, 6, 7, 9, 11, 12, 13, 14]);
    assert_eq!([layers(1, true), layers(12, true)], [7, piece.parts.len()]);
}

#[test]
fn each_piece_grows_by_level_four_and_those_against_the_clock_get_faster() {
    let pieces = pieces();
    for piece in &pieces {
        let layers = |level| piece.parts.iter().filter(|it| it.is_heard_in(Mood::Untimed { level })).count();
        assert!(layers(4) >= layers(1) + 2);
    }
    let tempos = pieces.map(|piece| [1, 13, 99].map(|level| (240_000.0 / piece.bar_ms(level)).round()));
    assert_eq!(tempos, [[80.0; 3], [120.0, 144.0, 144.0], [138.0, 156.0, 156.0], [72.0; 3]]);
}

#[test]
fn a_layer_waits_for_the_next_bar() {
    let bar_seconds = pieces()[1].bar_ms(1) / 1000.0;
    let [plain, joined] = [LEVEL_ONE, EVERY_LAYER].map(|mood| {
        let mut performance = Performance::new(Piece::read(DRIVING).unwrap(), RATE, LEVEL_ONE);
        [play(&mut performance, 0.3, LEVEL_ONE), play(&mut performance, bar_seconds, mood)].concat()
    });
    let first_change = plain.iter().zip(&joined).position(|(a, b)| a != b).unwrap();
    assert!((first_change as f32 / RATE as f32 - bar_seconds).abs() < 0.01, "at frame {first_change}");
}

#[test]
fn each_piece_is_balanced_lies_under_the_effects_and_loops_without_a_seam() {
    const DEFAULT_PERCENT: u8 = 70;
    const POP_SECONDS: f32 = 0.4;
    let pop = 10.0 * (Clip::built_in(Sound::Pop).energy() / POP_SECONDS).log10();
    for piece in pieces() {
        let seconds = piece.bars.len() as f32 * piece.bar_ms(FASTEST_LEVEL) / 1000.0;
        let frames = play(&mut Performance::new(piece, RATE, EVERY_LAYER), seconds + 2.0, EVERY_LAYER);
        let [left, right] = [0, 1].map(|index| side(&frames, index));
        assert!(peak(frames.as_flattened()) < 1.0, "it peaks at {}", peak(frames.as_flattened()));
        assert!((decibels(&left) - decibels(&right)).abs() < 1.0);
        let under_a_pop = pop - decibels(&left) - 20.0 * music::peak_at(DEFAULT_PERCENT).log10();
        assert!((6.0..12.0).contains(&under_a_pop), "it is {under_a_pop} dB under a pop");

        let (seam, moment) = ((seconds * RATE as f32) as usize, RATE as usize / 10);
        let around = |frames: usize| &left[seam - frames..seam + frames];
        assert!(largest_jump(around(2 * BLOCK)) < largest_jump(&left[..seam - moment]));
        let quietest = around(10 * moment).chunks(moment).map(decibels).fold(0.0, f32::min);
        assert!(quietest > decibels(&left) - 15.0, "it drops to {quietest} dB at the seam");
    }
}
