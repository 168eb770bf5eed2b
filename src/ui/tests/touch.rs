//! Fingers and the wheel.

use super::*;
use crate::devtools::headless::tour;
use crate::frame::{Point, Rect, Size};
use crate::input::{Finger, Stage};
use crate::rules::Color;
use crate::ui::kit::{Kind, Unit};
use crate::ui::scenes::settings::Row;

const BOARD: &[&str] = &["1233", "1244"];

impl Driver {
    fn finger(&mut self, finger: i64, stage: Stage, at: Point) {
        self.input(Input::Touch(Finger(finger), stage, at));
    }

    fn slide(&mut self, from: Point, to: Point) {
        self.finger(0, Stage::Down, from);
        self.finger(0, Stage::Move, to);
        self.finger(0, Stage::Up, to);
    }

    fn middle(&self, col: u8, row: u8) -> Point {
        self.cell(Pos::new(col, row)).center()
    }

    pub(super) fn place_of(&mut self, button: impl std::any::Any) -> Rect {
        let controls = self.controls();
        controls[self.app.stack.top().find(&button).unwrap()].rect
    }

    fn roll_over(&mut self, at: Point, notches: i8) {
        self.wait(0.2);
        self.input(Input::PointerMove(at));
        self.input(Input::Wheel(notches));
    }
}

fn small_game() -> Driver {
    let mut d = on_board(Mode::Classic, BOARD, "[classic]\nscore_offset = 0");
    d.wait(2.0);
    d
}

#[test]
fn touching_previews_a_group_and_lifting_pops_it() {
    let mut d = small_game();
    d.finger(0, Stage::Down, d.middle(0, 0));
    assert!(d.shows("+4"));
    assert_eq!(d.game().board().block_count(), 8);
    d.finger(0, Stage::Move, d.middle(0, 1));
    d.finger(0, Stage::Up, d.middle(0, 1));
    assert_eq!(d.game().board().rows(), ["233.", "244."]);
    d.wait(2.0);
    assert!(!d.shows("+4"), "nothing is aimed at once the finger is gone");
}

#[test]
fn sliding_off_cancels_and_sliding_back_does_not() {
    let mut d = small_game();
    for away in [d.middle(1, 0), Point::default()] {
        d.finger(0, Stage::Down, d.middle(0, 0));
        d.finger(0, Stage::Move, away);
        assert!(!d.shows("+4"));
        d.finger(0, Stage::Up, away);
        assert_eq!(d.game().board().rows(), BOARD);
    }
    d.finger(0, Stage::Down, d.middle(0, 0));
    d.finger(0, Stage::Move, Point::default());
    d.finger(0, Stage::Up, d.middle(0, 0));
    assert_eq!(d.game().board().block_count(), 6);
}

#[test]
fn two_thumbs_that_overlap_both_pop() {
    let mut d = small_game();
    let (left, right) = (d.middle(0, 0), d.middle(3, 1));
    d.finger(1, Stage::Down, right);
    d.finger(2, Stage::Down, left);
    d.finger(1, Stage::Up, right);
    d.finger(2, Stage::Up, left);
    assert_eq!(d.game().board().rows(), ["2...", "244."]);
}

#[test]
fn a_finger_that_came_down_on_another_screen_presses_nothing() {
    let mut d = small_game();
    let at = d.middle(0, 0);
    d.finger(0, Stage::Down, at);
    d.key(Key::Named(NamedKey::Escape));
    d.key(Key::Named(NamedKey::Escape));
    d.wait(1.0);
    d.finger(0, Stage::Up, at);
    assert_eq!((d.screen(), d.game().board().block_count()), (Screen::Playing, 8));
}

#[test]
fn a_button_forgives_a_near_miss_but_not_a_slide() {
    let mut d = Driver::new(Start::Menu, "");
    let button = d.place_of(menu::Button::Settings);
    d.slide(button.center(), Point::default());
    assert_eq!(d.screen(), Screen::Menu);
    let below = Point { y: button.bottom() + 2, ..button.center() };
    d.slide(below, below);
    assert_eq!(d.screen(), Screen::Settings);
}

#[test]
fn a_slider_follows_a_finger_and_the_wheel() {
    let mut d = Driver::new(Start::Menu, "");
    d.press(menu::Button::Settings);
    d.wait(1.0);
    let slider = d.place_of(settings::Button::Row(Row::Volume));
    d.slide(slider.center(), Point::default());
    assert_eq!(d.app.settings().volume, 0);
    d.roll_over(slider.center(), -1);
    let one_step = d.app.settings().volume;
    d.roll_over(slider.center(), -2);
    assert!(one_step > 0 && d.app.settings().volume == 3 * one_step);
}

#[test]
fn the_wheel_turns_pages_one_at_a_time_and_leaves_a_game_alone() {
    let mut d = Driver::new(Start::Menu, "");
    d.open(Slot::Mode(Mode::Classic));
    let first = d.words();
    d.roll_over(Point::default(), 3);
    d.input(Input::Wheel(1));
    assert_ne!(d.words(), first);
    d.roll_over(Point::default(), -1);
    assert_eq!(d.words(), first);

    let mut d = small_game();
    d.input(Input::PointerMove(d.middle(0, 0)));
    d.roll_over(Point::default(), 1);
    d.device = Device::Keyboard;
    d.act(Action::Confirm);
    assert_eq!(d.game().board().get(Pos::new(0, 0)), Color::new(2), "the cursor stayed on the first group");
}

#[test]
fn a_drag_ends_when_the_page_turns_under_it() {
    let mut d = Driver::new(Start::Menu, "");
    d.press(menu::Button::Settings);
    d.wait(0.5);
    let slider = d.place_of(settings::Button::Row(Row::Volume));
    d.input(Input::LeftDown(slider.center()));
    d.tap(Input::KeyDown(d.app.settings().keys[&Action::NextGroup][0]));
    d.wait(0.5);
    let before = d.app.settings().clone();
    d.input(Input::PointerMove(slider.center()));
    assert_eq!((d.screen(), d.app.settings()), (Screen::Settings, &before));
}

#[test]
fn the_wheel_steps_through_a_replay_and_seeks_on_its_bar() {
    let mut d = finished_classic();
    d.press(game_over::Button::Continue);
    d.press(name_entry::Button::Done);
    d.press(mode::Button::Row(0));
    d.until(|d| d.screen() == Screen::Replay);
    d.press(replay::Button::PlayOrPause);
    let bar = d.place_of(replay::Button::Seek).center();
    d.wait(2.0);
    let start = d.words();
    for (at, onward) in [(Point::default(), 1), (bar, -20)] {
        d.roll_over(at, onward);
        d.wait(2.0);
        assert_ne!(d.words(), start);
        d.roll_over(at, -onward);
        d.wait(2.0);
        assert_eq!(d.words(), start);
    }
}

/// In layout units: 6 mm on a handheld with a 7-inch screen.
const FINGER: f32 = 38.0;

#[test]
fn a_finger_alone_walks_every_screen_and_every_control_is_of_its_size() {
    let mut small = std::collections::BTreeSet::new();
    tour(&mut Driver { by_finger: true, ..Driver::new(Start::Menu, "") }, |d, name| {
        for window in [Size::new(720, 1280), Size::new(1280, 800), Size::new(800, 600)] {
            d.resize(window);
            for control in d.controls() {
                let part = match control.kind {
                    Kind::Stepper { previous } => previous,
                    Kind::Tabs { count } => control.rect.column(0, count, 0),
                    Kind::Button | Kind::Slider { .. } => control.rect,
                };
                if part.w.min(part.h) < Unit::of(window).px(FINGER) - 1 {
                    small.insert(format!("{name} at {}x{}: {}x{}", window.w, window.h, part.w, part.h));
                }
            }
        }
    });
    assert!(small.is_empty(), "{small:#?}");
}
