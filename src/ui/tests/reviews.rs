//! The review, from each place that leads to it.

use super::*;
use crate::frame::Point;
use crate::rules::{Classic, Command, Outcome};
use crate::ui::scenes::{puzzle_map, solved};
use crate::ui::text;

fn state(d: &Driver) -> &Classic {
    d.game().classic().unwrap()
}

fn studied(d: &mut Driver) {
    d.until(|d| d.shows(text::PLOT_CLEARING_BONUS.as_str()));
    assert_eq!(d.screen(), Screen::Review);
}

/// Popping the pair of 2s, at move 3 of 4, strands the third.
fn lost_game() -> Driver {
    let mut d = on_board(Mode::Classic, &[".........", "443322112"], "");
    [Pos::new(0, 0); 4].into_iter().for_each(|pos| d.pop(pos));
    d.wait(1.0);
    d
}

fn reviewed(mut d: Driver) -> Driver {
    d.press(game_over::Button::Review);
    studied(&mut d);
    d
}

#[test]
fn it_opens_at_the_losing_move_and_every_device_steps_jumps_and_plays_on() {
    for device in DEVICES {
        let mut d = reviewed(lost_game().with(device));
        for words in ["You 0 · Coach 1,001", "Losing move Move 3 of 4", "This left one yellow block"] {
            assert!(d.shows(words), "{:?}", d.words());
        }
        for (step, words) in [(1, "Move 4"), (1, "Move 4"), (-1, "Move 3"), (-1, "Best move found Move 2")] {
            match device {
                Device::Mouse => d.press(review::Button::Step(step)),
                _ => d.act(if step > 0 { Action::Right } else { Action::Left }),
            }
            assert!(d.shows(words), "{:?}", d.words());
        }
        d.act(Action::NextGroup);
        d.press(review::Button::PlayOn);
        assert_eq!((d.screen(), d.game().board().rows()[1].as_str()), (Screen::Playing, "22112...."));
        assert_eq!((state(&d).take_backs(), state(&d).hints()), (2, 0));
    }
}

#[test]
fn the_plot_follows_a_drag() {
    let mut d = reviewed(lost_game());
    let plot = d.controls()[0].rect;
    d.wait(1.0);
    d.input(Input::LeftDown(Point { x: plot.x + 1, ..plot.center() }));
    assert!(d.shows("Move 1 of 4"));
    for (x, words) in [(plot.x + plot.w * 3 / 8, "Move 2 of 4"), (plot.right() + 50, "Move 4 of 4")] {
        d.input(Input::PointerMove(Point { x, y: 0 }));
        assert!(d.shows(words));
    }
}

#[test]
fn the_coachs_line_is_watched_from_the_move_on_show() {
    let mut d = reviewed(lost_game());
    d.press(review::Button::Watch);
    d.press(replay::Button::StepBack);
    assert!(d.shows("BLOCKS LEFT 5") && !d.offers(replay::Button::Review), "{:?}", d.words());
    d.press(replay::Button::PlayOrPause);
    d.wait(4.0);
    assert!(d.shows("1,001"));
    d.act(Action::Back);
    assert!(d.shows("Move 3 of 4"));
    d.act(Action::Back);
    assert_eq!((d.screen(), state(&d).take_backs()), (Screen::GameOver, 0));
}

#[test]
fn after_playing_on_hints_clear_the_board_even_after_a_restart() {
    let mut d = Driver::new(Start::numbered(Mode::Classic, 4), "");
    d.finish_game();
    let mut d = reviewed(d);
    d.press(review::Button::PlayOn);
    let mut d = d.quit_and_start(Start::Resume(Slot::Mode(Mode::Classic)));
    // The save has the line, so this does not rest on the coach finding it again.
    let (mut game, line) = (state(&d).clone(), &d.session().clearing_line);
    line.iter().skip(state(&d).moves().len()).for_each(|&at| drop(game.apply(Command::Click(at)).unwrap()));
    assert!(game.board().is_empty());
    super::coach::follow_hints(&mut d);
    assert_eq!(d.game().outcome(), Some(Outcome::Cleared));
}

#[test]
fn a_replay_is_reviewed_and_played_on_as_a_game_with_a_hint() {
    let mut d = Driver::new(Start::Replay(lost_game().session().saved()), "");
    d.press(replay::Button::Review);
    studied(&mut d);
    d.press(review::Button::PlayOn);
    assert_eq!((d.screen(), state(&d).moves().len(), state(&d).hints()), (Screen::Playing, 2, 1));

    let mut d = Driver::new(Start::Replay(classic().session().saved()), "");
    d.press(replay::Button::Review);
    assert!(d.screen() == Screen::Replay && d.shows("no move to review"));
}

#[test]
fn a_puzzles_review_counts_as_a_hint_for_any_play_after_it() {
    let mut d = Driver::new(Start::Menu, "");
    d.play(Slot::Puzzle);
    d.solve_puzzle();
    d.press(solved::Button::Review);
    studied(&mut d);
    assert!(d.shows("Best move") && state(&d).hints() == 0);
    d.press(review::Button::PlayOn);
    assert!(d.shows(text::PUZZLE_HINTED.as_str()));

    let mut d = Driver::new(Start::Menu, "");
    d.press_in(Slot::Puzzle, mode::Button::Map);
    d.press(puzzle_map::Button::Puzzle(5));
    while let Some(at) = d.largest_group() {
        d.pop(at);
    }
    d.act(Action::Pause);
    d.press(paused::Button::Review);
    studied(&mut d);
    assert!(d.shows("Losing move") && state(&d).hints() == 1 && d.game().outcome() == Some(Outcome::Stuck));
}

#[test]
fn after_watching_the_coach_the_player_tries_it_from_where_its_line_began() {
    let of_replay = || {
        let mut d = Driver::new(Start::Replay(lost_game().session().saved()), "");
        d.press(replay::Button::Review);
        studied(&mut d);
        d
    };
    for (mut d, hints) in [(reviewed(lost_game()), 0), (of_replay(), 1)] {
        d.press(review::Button::Watch);
        d.wait(4.0);
        d.press(replay::Button::PlayThis);
        assert_eq!((d.screen(), state(&d).moves().len(), state(&d).hints()), (Screen::Playing, 2, hints));
        d.act(Action::Pause);
        d.press(paused::Button::Menu);
        assert_eq!(d.screen(), Screen::Menu);
    }
}

#[test]
fn the_coachs_score_is_the_summarys_and_what_more_study_finds_stands_apart() {
    let mut d = finished_classic();
    d.until(|d| d.shows("coach") && !d.shows("is playing"));
    let game = state(&d).clone();
    let par = crate::coach::par_line(game.moves().next().unwrap().0, game.rules()).score;
    assert!(d.shows(&text::coach_scored(par).to_string()));
    let mut d = reviewed(d);
    assert!(d.shows(&text::you_and_coach(game.score(), par).to_string()), "{:?}", d.words());
    game.moves().for_each(|_| d.press(review::Button::Step(-1)));
    while d.offers(review::Button::LookDeeper) && !d.shows("With more study") {
        d.press(review::Button::LookDeeper);
        studied(&mut d);
    }
    assert!(
        d.shows(&text::you_and_coach(game.score(), par).to_string()) && d.shows("With more study"),
        "{:?}",
        d.words()
    );
}

#[test]
fn playing_on_from_a_replay_replaces_the_save_only_at_the_players_first_move() {
    for moves in [false, true] {
        let mut d = classic();
        d.play_greedily(0.0, 1);
        let mine = d.session().saved().id;
        let mut d = d.quit_and_start(Start::Replay(lost_game().session().saved()));
        d.press(replay::Button::Review);
        studied(&mut d);
        d.press(review::Button::PlayOn);
        d.press(confirm::Button::Proceed);
        if moves {
            d.pop(Pos::new(2, 0));
        }
        let d = d.quit_and_start(Start::Resume(Slot::Mode(Mode::Classic)));
        assert_eq!(d.session().saved().id == mine, !moves);
    }
}

#[test]
fn a_finished_review_is_kept_and_enter_after_it_goes_on() {
    let mut d = reviewed(lost_game().with(Device::Keyboard));
    d.wait(0.5);
    let words = d.words();
    d.act(Action::Back);
    d.press(game_over::Button::Review);
    assert_eq!(d.words(), words);

    let mut d = Driver::new(Start::Menu, "").with(Device::Keyboard);
    d.play(Slot::Puzzle);
    d.solve_puzzle();
    d.press(solved::Button::Review);
    d.act(Action::Back);
    d.enter();
    assert_eq!(d.screen(), Screen::Playing);
}

#[test]
fn a_double_tap_plays_on_and_takes_no_more_back() {
    let mut d = reviewed(lost_game().with(Device::Keyboard));
    let key = Input::KeyDown(d.app.settings().keys[&Action::TakeBack][0]);
    d.tap(key);
    d.wait(0.12);
    d.input(key);
    assert_eq!((d.screen(), state(&d).moves().len()), (Screen::Playing, 2));
}

#[test]
fn a_look_deeper_is_kept_and_has_a_last() {
    let mut d = reviewed(lost_game());
    for _ in 0..3 {
        d.press(review::Button::LookDeeper);
        d.until(|d| !d.shows(text::STUDYING.as_str()));
    }
    assert!(!d.offers(review::Button::LookDeeper) && d.shows("Losing move") && d.shows("found nothing new"));
    d.act(Action::Back);
    d.press(game_over::Button::Review);
    assert!(!d.offers(review::Button::LookDeeper));
    d.press(review::Button::Step(-1));
    assert!(d.offers(review::Button::LookDeeper));
}
