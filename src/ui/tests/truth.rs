//! The screen never says something untrue.

use super::*;
use crate::frame::{Icon, Paint};
use crate::ui::Wake;
use jiff::civil::date;

fn shows_icon(d: &mut Driver, wanted: Icon) -> bool {
    d.app.frame().items.iter().any(|item| matches!(item.paint, Paint::Icon { icon, .. } if icon == wanted))
}

#[test]
fn continue_names_the_save_whatever_the_selector_says() {
    let mut d = classic();
    d.play_greedily(0.0, 1);
    let mut d = d.quit_and_start(Start::Menu);
    d.press_in(Slot::Mode(Mode::Classic), mode::Button::Difficulty);
    assert!(d.shows("Large Continue Normal · 16"), "{:?}", d.words());
    d.play(Slot::Mode(Mode::Classic));
    d.act(Action::Pause);
    d.press(paused::Button::NewGame);
    d.press(confirm::Button::Proceed);
    assert_eq!(d.game().board().width(), 8, "a new game from the pause is like the one paused");
}

#[test]
fn new_game_in_the_top_10_is_for_the_table_that_is_showing() {
    let mut d = finished_classic();
    d.enter();
    d.enter();
    d.press(mode::Button::Difficulty);
    assert!(d.shows("Classic Large"));
    d.press(mode::Button::Play);
    assert_eq!(d.game().board().width(), 15);
}

#[test]
fn a_shipped_difficulty_with_other_rules_is_marked() {
    let mut d = Driver::new(Start::Menu, "[classic]\nwidth = 9");
    d.open(Slot::Mode(Mode::Classic));
    assert_eq!(d.words().iter().filter(|words| *words == "Normal (changed)").count(), 1);
    d.new_game(Mode::Classic);
    assert!(d.shows("CLASSIC Normal (changed)"));
}

#[test]
fn next_and_previous_group_step_through_a_replay() {
    let mut d = finished_classic().with(PAD).quit_and_start(Start::Menu).with(PAD);
    d.open(Slot::Mode(Mode::Classic));
    d.press(mode::Button::LastGame);
    d.act(Action::NextGroup);
    assert!(d.shows("BLOCKS LEFT 90"));
    d.act(Action::PreviousGroup);
    assert!(d.shows("BLOCKS LEFT 96"));
}

#[test]
fn send_is_urged_exactly_when_there_is_nothing_to_pop() {
    let mut d = on_board(Mode::Arcade, &["1.........", "2........."], "[arcade]\nstray_percent = 0");
    for _ in 0..5 {
        assert_eq!(d.shows("Nothing to pop?"), !d.game().board().has_group(), "{}", d.game().board());
        d.act(Action::Send);
    }
    assert!(d.game().board().has_group());
}

#[test]
fn there_is_no_tick_beside_game_over() {
    let mut d = arcade("[arcade]\nwidth = 3\ncolumns = 3");
    d.wait(8.5);
    assert!(shows_icon(&mut d, Icon::Check), "all the columns are in");
    d.wait(5.0);
    assert!(d.shows("GAME OVER") && !shows_icon(&mut d, Icon::Check));
}

#[test]
fn a_broken_config_is_shown_once_on_the_menu() {
    let mut d = arcade("[arcade]\nwidth = 99");
    let mentions = |d: &mut Driver| d.words().join(" ").matches("has an error").count();
    assert_eq!(mentions(&mut d), 1);
    d.act(Action::Pause);
    d.press(paused::Button::Menu);
    assert_eq!(mentions(&mut d), 1);
}

#[test]
fn the_menu_wakes_at_midnight_for_the_new_day() {
    let mut d = finished_classic().quit_and_start(Start::Menu);
    d.app.shared.profile.calendar.stopped_at = Some(date(2027, 3, 4).at(23, 59, 50, 0));
    d.wait(0.5);
    let Wake::At(moment) = d.wake else { panic!("{:?}", d.wake) };
    assert!(d.shows("2027-03-04") && moment.since(d.app.shared.view.now).round() == 10.0);
    d.app.shared.profile.calendar.stopped_at = Some(date(2027, 3, 5).at(0, 0, 0, 0));
    d.wait(0.1);
    assert!(d.shows("2027-03-05"));
}

#[test]
fn a_long_notice_is_shown_whole_a_page_at_a_time_in_the_footer() {
    let mut d = Driver::new(Start::Menu, "");
    d.app.notify(format!("First {} last.", "word ".repeat(80)));
    assert!(d.shows("First word") && !d.shows("last."));
    d.wait(17.0);
    assert!(d.shows("word last.") && !d.shows("First word"));
}

#[test]
fn only_a_board_not_met_before_can_be_unaided() {
    let is_unaided = |d: &Driver| d.game().classic().unwrap().is_unaided();
    let mut d = classic().quit_and_start(Start::numbered(Mode::Classic, 42));
    assert!(is_unaided(&d), "a look without a move is no meeting");
    d.play_greedily(0.1, 1);
    let mut d = d.quit_and_start(Start::Resume(Slot::Mode(Mode::Classic)));
    assert!(is_unaided(&d), "nor is the same game, resumed");
    d = d.quit_and_replace(Start::numbered(Mode::Classic, 43));
    d.play_greedily(0.1, 1);
    assert!(is_unaided(&d));
    let d = d.quit_and_replace(Start::numbered(Mode::Classic, 42));
    assert!(!is_unaided(&d));

    let watched = d.session().saved();
    let d = Driver::new(Start::Replay(watched), "").quit_and_start(Start::numbered(Mode::Classic, 42));
    assert!(!is_unaided(&d));
}
