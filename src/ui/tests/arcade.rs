use super::*;
use crate::frame::{Art, Paint};
use crate::rules::{Arcade, Command, Engine, Ticks};
use std::time::Duration;

fn state(d: &Driver) -> &Arcade {
    d.game().arcade().unwrap()
}

fn shows_blocks(d: &mut Driver) -> bool {
    d.app
        .frame()
        .items
        .iter()
        .any(|item| matches!(item.paint, Paint::Sprite { art: Art::Block(_) | Art::ShrunkBlock { .. }, .. }))
}

/// Nothing is left to pop after the ones.
fn with_one_pair(config: &str) -> Driver {
    on_board(Mode::Arcade, &["12......", "13......"], config)
}

#[test]
fn with_nothing_to_pop_the_game_sends_after_a_beat_and_a_save_has_that_command() {
    let mut d = with_one_pair("");
    d.pop(Pos::new(0, 0));
    d.wait(0.2);
    assert!(state(&d).columns_in() == 1 && !d.shows("Nothing to pop"));
    d.wait(0.1);
    assert_eq!((state(&d).columns_in(), d.session().moves().last()), (2, Some(Command::Send)));
    d.act(Action::Send);
    assert_eq!(state(&d).columns_in(), 2, "the player meant the same column");
    let game = d.game().clone();
    assert_eq!(d.quit_and_start(Start::Resume(Slot::Mode(Mode::Arcade))).game(), &game);
}

#[test]
fn the_game_does_not_send_with_the_setting_off_or_a_group_left_or_before_the_first_move() {
    let mut off = with_one_pair("[controls]\nauto_send = false");
    let mut with_group = on_board(Mode::Arcade, &["12......", "12......"], "");
    [&mut off, &mut with_group].into_iter().for_each(|d| d.pop(Pos::new(0, 0)));
    let unbegun = on_board(Mode::Arcade, &["12......", "21......"], "");
    for (mut d, is_stuck) in [(off, true), (with_group, false), (unbegun, true)] {
        d.wait(2.0);
        assert_eq!((state(&d).columns_in(), d.shows("Nothing to pop")), (1, is_stuck));
    }
}

#[test]
fn a_stall_brings_no_burst_of_columns() {
    let mut d = arcade("");
    d.pass(Duration::from_secs(60));
    assert_eq!((state(&d).columns_in(), state(&d).time()), (1, Ticks(10)));
}

#[test]
fn a_new_game_inherits_no_timer() {
    let mut d = arcade("");
    d.wait(3.9);
    d.act(Action::Pause);
    d.wait(2.0);
    d.press(paused::Button::NewGame);
    d.wait(0.5);
    assert_eq!((state(&d).countdown(), state(&d).time()), (Ticks(210), Ticks(30)));
}

#[test]
fn a_pause_hides_the_board_and_keeps_the_interval_through_the_countdown() {
    for interruption in [Input::FocusLost, Input::PadRemoved(Pad::FIRST)] {
        let mut d = arcade("");
        d.wait(1.0);
        assert!(shows_blocks(&mut d));
        d.input(interruption);
        d.wait(10.0);
        assert_eq!((d.screen(), shows_blocks(&mut d)), (Screen::Paused, false));
        d.press(paused::Button::Continue);
        let mut frames = Vec::new();
        while d.screen() == Screen::Countdown {
            frames.push(shows_blocks(&mut d));
            d.wait(1.0 / 60.0);
        }
        let shown = frames.iter().filter(|&&shown| shown).count();
        assert!(frames.is_sorted() && !frames[0] && (60..=62).contains(&shown), "only its last second shows the board");
        assert_eq!((d.screen(), state(&d).countdown()), (Screen::Playing, Ticks(180)));
    }
}

#[test]
fn a_click_just_after_a_shift_hits_the_block_that_was_aimed_at() {
    let pops_the_threes = |device, late: f32| {
        let mut d = on_board(Mode::Arcade, &["23...", "13..."], "[arcade]\nstray_percent = 0").with(device);
        d.aim(Pos::new(1, 0));
        d.wait(4.0 + late);
        if device == Device::Mouse {
            d.click(d.cell(Pos::new(1, 0)))
        } else {
            d.act(Action::Confirm)
        }
        d.game().board().get(Pos::new(2, 0)).is_none()
    };
    assert!(DEVICES.into_iter().all(|device| pops_the_threes(device, 0.08)));
    assert!(!pops_the_threes(Device::Mouse, 0.15));
}

fn at_the_end_of_a_cleared_level_4() -> Driver {
    let mut d = on_board(
        Mode::Arcade,
        &["1..............", "1.............."],
        "[arcade]\nstart_level = 4\ncolumns = 1\ncolumns_step = 0",
    );
    d.pop(Pos::new(0, 0));
    d.act(Action::Send);
    d
}

#[test]
fn the_bonus_screen_shows_each_bonus_for_two_seconds_and_counts_the_columns() {
    let mut d = at_the_end_of_a_cleared_level_4();
    d.wait(1.9);
    assert!(d.shows("Level Complete!") && d.shows("SCORE 15 "));
    assert!(d.shows("LARGEST POP 2") && !d.shows("LEVEL ENDS"));
    d.wait(2.0);
    assert!(d.shows("Empty Column Bonus +6,000") && d.shows("SCORE 6,015"));
    d.wait(2.0);
    assert!(d.shows("Clear Level Bonus +4,000") && d.shows("SCORE 10,015"));
    assert_eq!(d.sounds().iter().filter(|&&sound| sound == Sound::Bonus).count(), 15);
    assert_eq!((d.screen(), state(&d).level().number), (Screen::Playing, 5));
}

#[test]
fn the_bonus_screen_can_be_skipped_but_not_by_a_stray_click() {
    let mut d = at_the_end_of_a_cleared_level_4();
    d.input(Input::LeftDown(d.cell(Pos::new(3, 0)).center()));
    assert_eq!(d.screen(), Screen::Bonus);
    d.wait(0.7);
    d.pop(Pos::new(3, 0));
    assert_eq!((d.screen(), d.game().score()), (Screen::Playing, 10_015));
}

#[test]
fn a_new_color_is_announced() {
    for (start_level, announced) in [(3, true), (4, false)] {
        let mut d = arcade(&format!("[arcade]\nstart_level = {start_level}\ncolumns = 1\ncolumns_step = 0"));
        d.act(Action::Send);
        d.wait(4.5);
        assert!(d.shows(&format!("Level {}", start_level + 1)));
        assert_eq!(d.shows("New color!"), announced);
    }
}

#[test]
fn running_out_of_room_warns_by_sight_and_sound() {
    let mut d = arcade("[arcade]\nstray_percent = 0");
    (0..10).for_each(|_| d.act(Action::Send));
    assert!(!d.sounds().contains(&Sound::Danger) && !d.shows("empty column"));
    d.act(Action::Send);
    assert!(d.sounds().contains(&Sound::Danger) && d.shows("Only 3 empty columns left"));
}
