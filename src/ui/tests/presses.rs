//! No press acts on a screen that the player has not seen, and fast play loses none.

use super::*;
use crate::frame::Point;

const ENTER: Input = Input::KeyDown(Chord::plain(Key::Named(NamedKey::Enter)));

pub(super) fn place_of(d: &mut Driver, button: impl std::any::Any) -> Point {
    d.app.frame();
    let top = d.app.stack.top();
    top.controls()[top.find(&button).unwrap()].rect.center()
}

fn mash(d: &mut Driver, inputs: &[Input], gap: f32, times: usize) {
    for &input in inputs.iter().cycle().take(times) {
        d.input(input);
        d.input(input.release().unwrap_or(Input::LeftUp));
        d.wait(gap);
    }
}

/// Every click on it would pop, and it is wide enough to lie under every button.
const TWO_COLORS: &str = "[classic]\nwidth = 16\nheight = 10\ncolors = 2\n";

#[test]
fn a_double_or_triple_click_makes_no_move_on_the_board_that_appears() {
    for (gap, clicks) in [(0.0, 2), (0.1, 2), (0.35, 2), (0.2, 4)] {
        let mut d = Driver::new(Start::Menu, TWO_COLORS);
        let click_through = |d: &mut Driver, at| {
            d.wait(1.0);
            mash(d, &[Input::LeftDown(at)], gap, clicks);
            assert_eq!(d.screen(), Screen::Playing);
            d.session().moves().count()
        };
        d.open(Slot::Mode(Mode::Classic));
        let play = place_of(&mut d, mode::Button::Play);
        assert_eq!(click_through(&mut d, play), 0);
        d.play_greedily(0.0, 1);
        d.act(Action::Pause);
        let proceed = place_of(&mut d, paused::Button::Continue);
        assert_eq!(click_through(&mut d, proceed), 1);
        d.act(Action::Pause);
        d.press(paused::Button::NewGame);
        let confirm = place_of(&mut d, confirm::Button::Proceed);
        assert_eq!(click_through(&mut d, confirm), 0);
    }
}

#[test]
fn a_quick_click_elsewhere_on_the_new_board_counts() {
    let mut d = Driver::new(Start::Menu, TWO_COLORS);
    d.new_game(Mode::Classic);
    let far = d.game().board().groups().last().unwrap().anchor();
    d.input(Input::LeftDown(d.cell(far).center()));
    assert_eq!(d.session().moves().count(), 1);
}

#[test]
fn presses_that_were_queued_behind_a_change_of_screen_are_dropped() {
    let mut d = classic();
    d.play_greedily(0.0, 1);
    for key in [NamedKey::Escape, NamedKey::Down, NamedKey::Enter, NamedKey::Enter] {
        d.app.handle(Input::KeyDown(Chord::plain(Key::Named(key))));
    }
    assert_eq!(d.screen(), Screen::Paused);
}

#[test]
fn a_run_of_presses_stops_at_game_over() {
    let config = "[arcade]\nwidth = 4\ninterval_ms = 300\nmin_interval_ms = 300";
    for gap in [0.1, 0.4, 0.9] {
        for input in [ENTER, Input::ButtonDown(Pad::FIRST, crate::settings::Button::A)] {
            let mut d = arcade(&format!("{config}\ncolors = 10\nheight = 64"));
            mash(&mut d, &[input], gap, 40);
            assert_eq!(d.screen(), Screen::GameOver, "{input:?} every {gap} s");
            d.wait(1.5);
            d.input(input);
            assert_ne!(d.screen(), Screen::GameOver);
        }
    }
}

#[test]
fn tab_and_space_past_the_end_of_classic_take_nothing_back() {
    let mut d = classic();
    let keys = [NamedKey::Tab, NamedKey::Space].map(|key| Input::KeyDown(Chord::plain(Key::Named(key))));
    mash(&mut d, &keys, 0.2, 150);
    // Nor after a moment's hesitation.
    d.wait(0.9);
    mash(&mut d, &keys, 0.2, 6);
    assert_eq!((d.screen(), d.game().classic().unwrap().take_backs()), (Screen::GameOver, 0));
}

#[test]
fn a_key_that_game_over_has_no_use_for_keeps_a_run_going() {
    let mut d = classic();
    d.play_greedily(0.05, usize::MAX);
    mash(&mut d, &[Input::KeyDown(Chord::plain(Key::Char('h'))), ENTER], 0.45, 12);
    assert_eq!(d.screen(), Screen::GameOver);
}

#[test]
fn frantic_clicking_on_continue_waits_at_game_over_and_then_at_name_entry() {
    let mut d = classic();
    d.play_greedily(0.05, usize::MAX);
    let proceed = Input::LeftDown(place_of(&mut d, game_over::Button::Continue));
    mash(&mut d, &[proceed], 0.15, 20);
    assert_eq!(d.screen(), Screen::GameOver);
    d.wait(1.0);
    mash(&mut d, &[ENTER], 0.15, 20);
    assert_eq!(d.screen(), Screen::NameEntry);
    d.press(name_entry::Button::Done);
    assert_eq!(d.names_on_disk(), ["Player"]);
}

#[test]
fn quick_take_backs_from_game_over_all_count() {
    let mut d = finished_classic();
    let button = Input::LeftDown(place_of(&mut d, game_over::Button::TakeBack));
    mash(&mut d, &[button], 0.05, 3);
    assert_eq!(d.game().classic().unwrap().take_backs(), 3);
}
