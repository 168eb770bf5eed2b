//! A long chain: its pace, the clock and the figures that wait for it, and its sound.

use super::*;
use crate::audio::tests::{loudness, mixed};
use crate::audio::{Cue, clip::peak, voice::RATE};
use std::cell::RefCell;
use std::rc::Rc;

const FIRST: Pos = Pos::new(0, 0);

/// So many crosses in the bottom row. A pair at 13,1 and 13,2 outlasts them.
fn crosses(count: u8, config: &str) -> Driver {
    let row = |end: &str| {
        format!("{:.<13}{end}", (0..count).map(|col| ['1', '2', '3'][col as usize % 3]).collect::<String>())
    };
    let mut rows = vec![".".repeat(14); 6];
    rows.extend([".", "4", "4", "5"].map(row));
    let config = format!("[rush]\nrefill_percent = 0\ncross_size = 4\ninterval_ms = 60000\n{config}");
    let mut d = on_board(Mode::Rush, &rows.iter().map(String::as_str).collect::<Vec<_>>(), &config);
    (0..count).for_each(|col| d.pop(Pos::new(col, 0)));
    d.wait(1.2);
    d
}

/// The cues of `play`, each with its second.
fn cues_of(mut d: Driver, play: impl FnOnce(&mut Driver)) -> Vec<(f32, Cue)> {
    let (cues, start) = (Rc::new(RefCell::new(Vec::new())), d.app.shared.view.now);
    let heard = Rc::clone(&cues);
    d.watcher = Some(Box::new(move |app| {
        while let Some(effect) = app.take_effect() {
            if let Effect::Sound(cue) = effect {
                heard.borrow_mut().push((app.shared.view.now.since(start), cue));
            }
        }
    }));
    play(&mut d);
    d.wait(2.5);
    cues.take()
}

#[test]
fn the_clock_waits_for_a_long_chain_and_longer_for_a_longer_one() {
    let tenths_held = [3, 4, 8, 12].map(|links| {
        let mut d = crosses(links, "");
        d.pop(FIRST);
        let before = d.game().time().0;
        d.wait(3.0);
        (183 - (d.game().time().0 - before)) / 6
    });
    assert_eq!(tenths_held, [0, 8, 14, 16]);
}

#[test]
fn the_next_move_ends_the_wait() {
    let mut d = crosses(8, "");
    d.pop(FIRST);
    let (time, score) = (d.game().time().0, d.game().score());
    d.wait(0.5);
    d.pop(Pos::new(13, 2));
    assert!(d.game().time().0 == time && d.game().score() > score);
    d.wait(0.5);
    assert!(d.game().time().0 >= time + 29);
}

#[test]
fn the_figures_wait_for_the_last_charge() {
    let mut d = crosses(8, "");
    let before = format!("SCORE {} ", d.game().score());
    d.pop(FIRST);
    d.wait(1.3);
    assert!(d.shows("Chain ×7") && !d.shows("×8") && d.shows(&before), "{:?}", d.words());
    d.wait(0.7);
    assert!(d.shows("Chain ×8") && !d.shows(&before), "{:?}", d.words());
}

#[test]
fn the_end_of_a_long_chain_is_the_loudest_sound_in_the_game() {
    let finale = |&(second, cue): &(f32, Cue)| (cue.sound == Sound::Finale).then_some(second);
    let play = cues_of(Driver::new(Start::numbered(Mode::Rush, 42), ""), |d| d.play_rush(0.4, 40));
    let mut ordinary = mixed(&play);
    assert!(peak(&ordinary) < 0.9);
    for second in play.iter().filter_map(finale) {
        ordinary.iter_mut().skip((second * RATE as f32) as usize).take(RATE as usize).for_each(|level| *level = 0.0);
    }
    let alone = Sound::ALL.iter().filter(|&&it| it != Sound::Finale).map(|&it| mixed(&[(0.0, Cue::new(it))]));
    let loudest_other = alone.chain([ordinary]).map(|levels| loudness(&levels)).fold(f32::MIN, f32::max);
    for (links, config) in [(4, ""), (12, ""), (12, "[look]\nreduced_motion = true")] {
        let cues = cues_of(crosses(links, config), |d| d.pop(FIRST));
        let start = (cues.iter().find_map(finale).unwrap() * RATE as f32) as usize;
        let lead = loudness(&mixed(&cues)[start..]) - loudest_other;
        println!("{links} charges end {lead:.1} dB over {loudest_other:.1} dB");
        assert!(lead > 3.0, "{links} charges end {lead} dB over the rest");
    }
}
