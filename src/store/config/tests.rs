use super::settings::Control;
use crate::devtools::fuzz;
use crate::settings::{Chord, Key, NamedKey};
use crate::store::fuzzing;

#[test]
fn every_chord_reads_back_as_it_is_written() {
    let named = NamedKey::ALL.iter().copied().map(Key::Named);
    for key in named.chain("z1+-_\"\\ßéж".chars().map(Key::Char)).chain([Key::Place('w')]) {
        for held in 0..8 {
            let chord = Chord { key, ctrl: held & 1 != 0, alt: held & 2 != 0, shift: held & 4 != 0 };
            assert_eq!(Chord::parse(&chord.name()), Ok(chord));
        }
    }
}

#[test]
fn chords_are_read_however_they_are_spelled() {
    for (typed, usual) in [("cmd + z", "Ctrl+Z"), ("ESCAPE", "Esc"), ("shift+alt+page up", "Alt+Shift+PageUp")] {
        assert_eq!(Chord::parse(typed).unwrap(), Chord::parse(usual).unwrap());
    }
    for wrong in ["", "Ctrl+", "Hyper+Z", "F13", "Ctrl"] {
        assert!(Chord::parse(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_fuzzed_config_is_refused_or_is_playable_and_can_be_saved_into() {
    let sample = "[arcade]\nwidth = 9\n[[arcade.levels]]\nlevel = 2\n[classic.difficulty.\"x\"]\ncolors = '3'\n\
                      [Audio] # a\n# volume = 80\nmute = True\n[controls]\nkeys = { up = [\"Alt+K\"] }\n";
    let words =
        ["\n", "\r", "#", "[", "]", "{", "}", "=", ".", "\"", "'", "\\", "-", "0", "e9", "é", "\u{a0}", "audio"];
    fuzz::run(|rng| fuzzing::config(&fuzz::mutate(sample.as_bytes(), &words.map(str::as_bytes), rng)));
}
