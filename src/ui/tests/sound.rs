//! What the screens ask to have heard.

use super::*;
use crate::audio::{Cue, Mood, lean_of};
use crate::rules::versus::Side;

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

#[test]
fn left_and_right_are_within_two_decibels_over_an_uneven_match() {
    for (rival, pace, moves) in [("hard", 30.0, 1), ("easy", 0.4, 70)] {
        let mut d = Driver::new(Start::against(rival, 1), "");
        d.watcher = Some(Box::new(|app| app.router.guard.seen()));
        d.wait(2.0);
        d.play_side(Side::Left, pace, moves);
        let [asked, played] = lean_of(&cues(&d));
        assert!(played.abs() < 2.0, "against {rival} it leans {played} dB, from {asked}");
    }
}

#[test]
fn the_music_is_calm_but_against_the_clock_and_waits_on_pause() {
    assert_eq!(Driver::new(Start::Menu, "").app.mood(), Mood::Calm);
    for (mode, table) in [(Mode::Arcade, "arcade"), (Mode::Rush, "rush")] {
        let mut d = Driver::new(Start::numbered(mode, 1), &format!("[{table}]\nstart_level = 3\n"));
        let driving = Mood::Driving { level: 3, in_danger: false };
        assert_eq!(d.app.mood(), driving);
        d.act(Action::Pause);
        assert_eq!(d.app.mood(), Mood::Silent);
        d.press(paused::Button::Continue);
        assert_eq!((d.screen(), d.app.mood()), (Screen::Countdown, driving));
    }
}

#[test]
fn the_music_grows_as_a_board_empties_and_puzzles_have_their_own() {
    let mut d = on_board(Mode::Classic, &["1234", "1234"], "");
    for level in 1..=4 {
        assert_eq!(d.app.mood(), Mood::Untimed { level });
        d.pop(Pos::new(0, 0));
    }
    let mut d = super::puzzles::at(0, 0);
    assert_eq!(d.app.mood(), Mood::Puzzle { level: 1 });
    d.solve_puzzle();
    assert_eq!((d.screen(), d.app.mood()), (Screen::Solved, Mood::Puzzle { level: 1 }));
}

#[test]
fn the_music_hears_of_danger_and_calms_down_when_the_game_is_over() {
    let mut d = arcade("[arcade]\nstray_percent = 0");
    (0..11).for_each(|_| d.act(Action::Send));
    assert_eq!(d.app.mood(), Mood::Driving { level: 1, in_danger: true });
    (0..3).for_each(|_| d.act(Action::Send));
    d.wait(4.5);
    assert_eq!((d.screen(), d.app.mood()), (Screen::GameOver, Mood::Calm));
}

#[test]
fn a_round_of_versus_has_its_own_piece_and_either_field_can_bring_danger() {
    let mut d = Driver::new(Start::against("easy", 1), "");
    d.watcher = Some(Box::new(|app| app.router.guard.seen()));
    assert_eq!((d.screen(), d.app.mood()), (Screen::Round, Mood::Versus { level: 1, in_danger: false }));
    let has_danger = (0..120).any(|_| {
        d.wait(0.5);
        matches!(d.app.mood(), Mood::Versus { in_danger: true, .. })
    });
    assert!(has_danger);
}

#[test]
fn the_music_has_its_own_slider() {
    let mut d = Driver::new(Start::Menu, "").with(Device::Keyboard);
    d.press(menu::Button::Settings);
    d.press(settings::Button::Row(settings::Row::Music));
    d.act(Action::Left);
    d.app.shared.profile.flush();
    assert_eq!((d.app.settings().music, d.app.settings().volume), (65, 80));
    assert!(d.config_text().contains("\nmusic = 65"), "{}", d.config_text());
}
