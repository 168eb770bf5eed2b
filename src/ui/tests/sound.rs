//! What the screens ask to have heard.

use super::*;
use crate::audio::{Cue, lean_of};

fn cues(d: &Driver) -> Vec<Cue> {
    d.effects.iter().filter_map(|effect| if let Effect::Sound(cue) = effect { Some(*cue) } else { None }).collect()
}

#[test]
fn a_run_of_good_pops_climbs_the_scale_until_a_small_pop_or_a_take_back() {
    let mut d = on_board(Mode::Classic, &["1122334112234", "1122334112234"], "");
    (0..5).for_each(|_| d.pop(Pos::new(0, 0)));
    d.act(Action::TakeBack);
    (0..2).for_each(|_| d.pop(Pos::new(0, 0)));
    d.wait(0.1);
    let pops = cues(&d).into_iter().filter(|cue| cue.sound == Sound::Pop);
    assert_eq!(pops.map(|cue| cue.semitones).collect::<Vec<_>>(), [4, 7, 9, 0, 4, 4, 7]);
}

#[test]
fn left_and_right_are_within_two_decibels_over_a_game() {
    for mode in [Mode::Classic, Mode::Arcade, Mode::Rush] {
        for number in 1..=2 {
            let mut d = Driver::new(Start::numbered(mode, number), "");
            d.watcher = Some(Box::new(|_| {}));
            d.play_greedily(0.8, 60);
            let [asked, played] = lean_of(&cues(&d));
            assert!(played.abs() < 2.0, "{mode:?} {number} leans {played} dB, from {asked}");
        }
    }
}
