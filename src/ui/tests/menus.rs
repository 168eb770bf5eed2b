//! The first screen, and each mode's own.

use super::*;
use crate::frame::Size;
use crate::store::{GameId, Played, Progress, Series};

/// In a browser's pixels: what phones' makers ask for.
const FINGERTIP: i32 = 44;

#[test]
fn the_first_screen_has_ten_controls_at_most_and_each_fits_a_finger_on_a_phone() {
    let mut under_way = classic();
    under_way.play_greedily(0.0, 1);
    for mut d in [Driver::new(Start::Menu, "[classic"), under_way.quit_and_start(Start::Menu)] {
        for (width, height) in [(390, 844), (360, 640), (844, 390), (800, 600)] {
            d.resize(Size::new(width, height));
            let controls = d.controls();
            assert!(controls.len() <= 10);
            assert!(controls.iter().all(|it| it.rect.w.min(it.rect.h) >= FINGERTIP), "{width}x{height}: {controls:?}");
        }
    }
}

#[test]
fn the_big_button_carries_on_and_otherwise_plays_the_board_of_the_day() {
    let mut d = classic();
    d.play_greedily(0.0, 1);
    let mut d = d.quit_and_start(Start::Menu);
    d.press_in(Slot::Mode(Mode::Rush), mode::Button::Difficulty);
    d.act(Action::Back);
    assert!(d.shows("Continue Classic Normal · 16"), "{:?}", d.words());
    d.press(menu::Button::Play);
    assert_eq!(d.session().moves().count(), 1);
    for next in [Slot::Daily, Slot::Puzzle] {
        d.finish_game();
        d = d.quit_and_start(Start::Menu);
        d.press(menu::Button::Play);
        assert_eq!(d.session().slot(), next);
    }
}

#[test]
fn a_first_win_points_to_rush_and_climb_until_they_are_played() {
    let pointers = |d: &mut Driver| d.words().iter().filter(|words| *words == "Try next").count();
    let mut d = Driver::new(Start::Menu, "");
    assert_eq!(pointers(&mut d), 0);
    d.press(menu::Button::Play);
    d.solve_puzzle();
    assert!(d.clock.as_secs() < 5 && d.offers(game_over::Button::Try(Mode::Climb)));
    d.press(game_over::Button::Try(Mode::Rush));
    assert_eq!(d.game().mode(), Mode::Rush);
    d.play_greedily(0.0, 1);
    assert_eq!(pointers(&mut d.quit_and_start(Start::Menu)), 1);
}

#[test]
fn records_outlast_their_difficulty() {
    let mut d = Driver::new(Start::Menu, "");
    let series = Series { way: "rush".into(), difficulty: "gone".into(), is_changed: false };
    let (id, time, date) = (GameId(1), Default::default(), Default::default());
    let played = Played { id, score: 77, medal: None, time, best_move: 9, cleared: false, level: 2, date };
    d.app.shared.profile.add_progress(Progress::of_game(series, played));
    d.open(Slot::Mode(Mode::Rush));
    d.open_tab(1);
    assert!(!d.shows("77"));
    (0..2).for_each(|_| d.press(mode::Button::Difficulty));
    assert!(d.shows("Gone") && d.shows("BEST SCORE 77") && !d.offers(mode::Button::Play), "{:?}", d.words());
}

#[test]
fn a_mode_opens_on_how_to_play_until_it_has_a_score() {
    let ended = finished_classic().quit_and_start(Start::Menu);
    for (mut d, has_score) in [(Driver::new(Start::Menu, ""), false), (ended, true)] {
        d.open(Slot::Mode(Mode::Classic));
        assert_eq!((d.shows("NAME"), d.shows(crate::ui::text::HOW_TO_CLASSIC_1.as_str())), (has_score, !has_score));
    }
}

#[test]
fn the_first_key_press_on_the_first_board_pops() {
    let mut d = Driver::new(Start::Menu, "").with(Device::Keyboard);
    d.press(menu::Button::Play);
    d.wait(1.0);
    d.act(Action::Confirm);
    assert_eq!(d.session().moves().count(), 1);
}

#[test]
fn one_step_caps_the_colors_and_idles_the_dial_for_new_ones() {
    use crate::ui::scenes::custom::Button::Dial;
    let mut d = Driver::new(Start::Menu, "");
    d.open_custom(Mode::Arcade);
    let dials = crate::ui::modes::info(Mode::Arcade).dials;
    let [most, levels] =
        ["max_colors", "levels_per_color"].map(|key| Dial(dials.iter().position(|it| it.key == key).unwrap()));
    assert!(d.offers(levels));
    let row = d.place_of(most);
    d.click(Rect { x: row.right() - 140, w: 20, ..row });
    assert!(d.shows("3 Most colors") && !d.offers(levels), "{:?}", d.words());
}

#[test]
fn the_pause_gives_the_game_number() {
    let mut d = arcade("");
    d.act(Action::Pause);
    assert!(d.shows("Game 42"));
}

#[test]
fn a_finger_is_not_told_to_click() {
    let mut d = Driver { by_finger: true, ..Driver::new(Start::Menu, "") };
    d.press(menu::Button::Play);
    assert!(d.shows("Tap a group"), "{:?}", d.words());
}
