//! Scores, saves and replays: nothing is lost, and nothing counts twice.

use super::*;
use crate::rules::{ClassicRules, Rules};
use crate::store::{Medal, write_replay};

#[test]
fn a_typed_name_replaces_the_last_one_and_is_there_after_a_restart() {
    let mut d = finished_classic();
    d.enter();
    d.type_text("Gwen Марія 語 and more");
    d.enter();
    assert!(!d.app.settings().grid && !d.app.settings().mute, "typing set off a shortcut");
    let mut d = d.quit_and_start(Start::Menu);
    d.open(Slot::Mode(Mode::Classic));
    assert!(d.shows("Gwen Марія 語 and"));
    assert_eq!(d.names_on_disk(), ["Gwen Марія 語 and"]);
}

#[test]
fn a_game_from_the_command_line_asks_before_it_replaces_a_save() {
    for (answer, screen, number) in
        [(confirm::Button::Cancel, Screen::Menu, 42), (confirm::Button::Proceed, Screen::Playing, 7)]
    {
        let mut d = classic();
        d.play_greedily(0.05, 1);
        let mut d = d.quit_and_start(Start::numbered(Mode::Classic, 7));
        d.press(answer);
        assert_eq!(d.screen(), screen);
        if screen == Screen::Playing {
            d.play_greedily(0.05, 1);
        }
        assert_eq!(d.quit_and_start(Start::Resume(Slot::Mode(Mode::Classic))).session().setup().number.0, number);
    }
}

#[test]
fn a_game_enters_the_table_once_however_it_is_left() {
    for screens_passed in 0..3 {
        for crash in [false, true] {
            let mut d = finished_classic();
            for _ in 0..screens_passed {
                d.enter();
                d.wait(0.5);
            }
            let d = if crash { d.crash_and_start(Start::Menu) } else { d.quit_and_start(Start::Menu) };
            assert_eq!(d.names_on_disk(), ["Player"], "after {screens_passed} screens, crash {crash}");
            let mut d = d.quit_and_start(Start::Menu);
            assert_eq!(d.names_on_disk(), ["Player"]);
            d.open(Slot::Mode(Mode::Classic));
            assert!(!d.shows("Continue"));
        }
    }
}

#[test]
fn all_that_a_game_earns_follows_from_its_save_alone() {
    const SMALL: &str = "[classic]\nwidth = 4\nheight = 4\ncolors = 2\n[climb]\nstages = 1\nquota = 1\n";
    for slot in Slot::all() {
        let mut d = match slot {
            Slot::Mode(Mode::Versus) | Slot::Puzzle | Slot::Daily => Driver::new(Start::Menu, ""),
            Slot::Mode(mode) => Driver::new(Start::numbered(mode, 3), SMALL),
        };
        // Not the day on which the save is found.
        d.app.shared.profile.calendar.stopped_at = Some(jiff::civil::date(2026, 6, 1).at(23, 59, 0, 0));
        d.wait(0.1);
        match slot {
            Slot::Puzzle => {
                d.play(Slot::Puzzle);
                d.solve_puzzle();
            }
            Slot::Daily => {
                d.play(Slot::Daily);
                d.session().clearing_line.clone().into_iter().for_each(|at| d.pop(at));
            }
            Slot::Mode(Mode::Classic) => {
                let line = crate::coach::par_line(d.game().board(), d.game().classic().unwrap().rules());
                line.moves.into_iter().for_each(|at| d.pop(at));
            }
            Slot::Mode(Mode::Arcade | Mode::Rush) => {
                d.play_greedily(0.05, 3);
                while d.screen() != Screen::GameOver {
                    d.key(Key::Char('f'));
                    d.wait(0.5);
                }
            }
            Slot::Mode(Mode::Climb) => d.play_stage(),
            Slot::Mode(Mode::Versus) => {
                d.new_game(Mode::Versus);
                (0..2).for_each(|_| {
                    d.wait(2.0);
                    d.throw_round();
                });
            }
        }
        d.wait(1.0);
        d.until(|d| !d.shows("is playing"));
        let (save, next) = (d.session().saved(), Driver::new(Start::Menu, ""));
        let file = next.dir.path().join(format!("save-{}.popfall", slot.key()));
        write_replay(&file, &save).unwrap();
        let mut next = next.quit_and_start(Start::Menu);
        next.until(|_| !file.exists());

        let [played, recovered] = [d.quit_and_start(Start::Menu), next].map(|d| {
            let (tables, progress) = (d.tables_on_disk(), Store::new(d.paths()).load_progress().unwrap());
            let stars = save.replay.setup.board.as_ref().and_then(|board| progress.puzzle(board));
            (tables, progress.games().clone(), progress.days().clone(), stars)
        });
        assert_eq!(played, recovered, "{slot:?}");
        let (_, games, days, stars) = recovered;
        let medal = games.values().flatten().find_map(|game| game.medal);
        match slot {
            Slot::Puzzle => assert_eq!(stars.unwrap().stars, 3),
            Slot::Daily => assert!(days.values().any(|day| day.on_time && day.coach.is_some()) && medal.is_some()),
            Slot::Mode(Mode::Classic) => assert_eq!(medal, Some(Medal::Gold)),
            Slot::Mode(mode) => assert_eq!(games.keys().map(|it| &it.way).collect::<Vec<_>>(), [mode.key()]),
        }
    }
}

#[test]
fn ending_twice_through_a_take_back_is_one_entry() {
    let mut d = finished_classic();
    d.act(Action::TakeBack);
    d.finish_game();
    assert_eq!(d.quit_and_start(Start::Menu).names_on_disk(), ["Player"]);
}

#[test]
fn a_board_from_a_file_enters_no_table() {
    let mut d = on_board(Mode::Classic, &["111", "111"], "");
    d.finish_game();
    d.enter();
    assert_eq!((d.screen(), d.names_on_disk()), (Screen::Menu, vec![]));
}

#[test]
fn changing_the_difficulty_mid_game_does_not_change_its_table() {
    let mut d = classic();
    d.play_greedily(0.0, 3);
    d.act(Action::Pause);
    d.write_config("[classic]\nclear_bonus = 5");
    d.press(paused::Button::Menu);
    d.press_in(Slot::Mode(Mode::Classic), mode::Button::Difficulty);
    d.play(Slot::Mode(Mode::Classic));
    d.finish_game();
    let tables = d.quit_and_start(Start::Menu).tables_on_disk();
    assert_eq!(tables.iter().map(|table| &table.rules).collect::<Vec<_>>(), [&Rules::Classic(ClassicRules::default())]);
}

#[test]
fn after_a_crash_a_game_comes_back_with_its_history_less_at_most_a_second() {
    let mut d = classic();
    d.play_greedily(0.2, 5);
    d.act(Action::TakeBack);
    d.wait(3.3);
    let before = d.game().clone();
    let mut d = d.crash_and_start(Start::Resume(Slot::Mode(Mode::Classic)));
    assert_eq!((d.game().board(), d.game().classic().unwrap().moves().len()), (before.board(), 4));
    assert!((before.time() - d.game().time()).0 <= 60);
    assert!(d.offers(playing::Button::Tool(Tool::Redo)));
}

#[test]
fn arcade_comes_back_paused_and_is_the_mode_on_offer() {
    let mut d = arcade("");
    d.play_greedily(0.5, 4);
    let before = d.game().clone();
    let mut d = d.quit_and_start(Start::Menu);
    d.enter();
    assert_eq!((d.screen(), d.game()), (Screen::Paused, &before));
}

#[test]
fn a_new_game_replaces_the_save_only_at_its_first_move() {
    let mut d = classic();
    d.play_greedily(0.1, 2);
    for (moves, kept) in [(0, 42), (1, 43)] {
        d = d.quit_and_replace(Start::numbered(Mode::Classic, 43));
        d.play_greedily(0.1, moves);
        d = d.quit_and_start(Start::Resume(Slot::Mode(Mode::Classic)));
        assert_eq!(d.session().setup().number.0, kept);
    }
}

#[test]
fn a_replay_from_the_table_plays_steps_seeks_and_exports() {
    let mut d = classic();
    d.play_greedily(0.3, usize::MAX);
    let (score, left) = (d.game().score(), d.game().board().block_count());
    let mut d = d.quit_and_start(Start::Menu);
    d.open(Slot::Mode(Mode::Classic));
    d.press(mode::Button::Row(0));
    d.until(|d| d.screen() == Screen::Replay);
    d.press(replay::Button::StepForward);
    assert!(d.shows("BLOCKS LEFT 90"));
    d.press(replay::Button::StepBack);
    assert!(d.shows("BLOCKS LEFT 96"));
    d.press(replay::Button::Seek);
    assert!(!d.shows("BLOCKS LEFT 96") && !d.shows("GAME OVER"));
    d.press(replay::Button::Speed);
    d.press(replay::Button::PlayOrPause);
    d.wait(3.5);
    assert!(d.shows(&format!("SCORE {score} BLOCKS LEFT {left}")) && d.shows("GAME OVER"), "{:?}", d.words());
    d.press(replay::Button::Export);
    d.until(|d| d.shows("Saved as"));
    let exported = std::fs::read_dir(d.dir.path().join("exports")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(crate::store::read_replay(&exported).unwrap().replay.score, score);
}

#[test]
fn an_edited_config_applies_to_the_next_game_and_a_broken_one_is_shown_and_left_alone() {
    let mut d = classic();
    let new_game_with = |d: &mut Driver, config| {
        d.write_config(config);
        d.act(Action::Pause);
        d.press(paused::Button::NewGame);
        d.game().board().width()
    };
    assert_eq!(new_game_with(&mut d, "[classic]\nwidth = 11\nclearable_deals = false"), 11);
    assert_eq!(new_game_with(&mut d, "[classic]\nwidth = 99"), 8);
    assert!(d.shows("line 2"), "{:?}", d.words());
    d.key(Key::Char('g'));
    assert_eq!((d.app.settings().grid, d.config_text().as_str()), (true, "[classic]\nwidth = 99"));
    assert!(d.quit_and_start(Start::Menu).shows("line 2"));
}

#[test]
fn play_goes_on_with_a_notice_when_nothing_can_be_written() {
    let mut d = classic();
    // Even root cannot write into a folder that has become a file.
    std::fs::remove_dir_all(d.dir.path()).unwrap();
    std::fs::write(d.dir.path(), "").unwrap();
    d.play_greedily(0.1, 1);
    d.until(|d| d.shows("Could not save"));
    d.finish_game();
    d.enter();
    d.type_text("Ada");
    d.enter();
    assert!(d.screen() == Screen::Mode && d.shows("Ada"));
    d.app.shared.profile.flush();
    std::fs::remove_file(d.dir.path()).unwrap();
}
