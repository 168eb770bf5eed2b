use super::Driver;
use crate::input::Device;
use crate::rules::Mode;
use crate::rules::versus::Side;
use crate::settings::Action;
use crate::store::{Difficulty, Slot};
use crate::ui::scenes::name_entry::PadKey;
use crate::ui::scenes::settings::{Row, Switch};
use crate::ui::scenes::*;
use crate::ui::{Opening, Screen, text};
use std::path::PathBuf;
use std::time::Duration;

/// Walks from the menu through every screen, with the driver's device alone, and stops at each.
pub fn tour(driver: &mut Driver, mut visit: impl FnMut(&mut Driver, &str)) {
    let mut stop = |driver: &mut Driver, screen: Screen, name: &str| {
        driver.wait(if screen == Screen::Countdown { 0.7 } else { 0.8 });
        assert_eq!(driver.app.screen(), screen, "at {name}");
        visit(driver, name);
    };
    menus(driver, &mut stop);
    custom(driver, &mut stop);
    classic(driver, &mut stop);
    daily(driver, &mut stop);
    arcade(driver, &mut stop);
    rush(driver, &mut stop);
    versus(driver, &mut stop);
    climb(driver, &mut stop);
    puzzles(driver, &mut stop);
    saves(driver, &mut stop);
    household(driver, &mut stop);
    driver.press(menu::Button::Settings);
    driver.press(settings::Button::Quit);
    driver.until(|driver| driver.app.is_quitting());
}

fn menus(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    stop(d, Screen::Menu, "menu");
    for slot in Slot::all() {
        d.open(slot);
        stop(d, Screen::Mode, &format!("mode-{}", slot.key()));
        for tab in 0..d.tabs().len() {
            d.open_tab(tab);
            stop(d, Screen::Mode, &format!("mode-{}-{tab}", slot.key()));
        }
        d.act(Action::Back);
    }
    d.press(menu::Button::Settings);
    stop(d, Screen::Settings, "settings");
    d.open_tab(1);
    d.press(settings::Button::Row(Row::Switch(Switch::Indicator)));
    stop(d, Screen::Settings, "settings-board");
    d.open_tab(2);
    stop(d, Screen::Settings, "settings-files");
    d.open_tab(3);
    stop(d, Screen::Settings, "settings-transfer");
    d.press(settings::Button::Controls);
    stop(d, Screen::Controls, "controls");
    d.act(Action::Back);
    d.act(Action::Back);
}

fn custom(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    for mode in Mode::ALL {
        d.open_custom(mode);
        stop(d, Screen::Custom, &format!("custom-{}", mode.key()));
        while d.app.screen() != Screen::Menu {
            d.act(Action::Back);
        }
    }
    d.open_custom(Mode::Classic);
    d.press(custom::Button::Dial(0));
    stop(d, Screen::Custom, "custom-changed");
    d.press(custom::Button::SaveAs);
    stop(d, Screen::NameEntry, "custom-name");
    d.press(name_entry::Button::Done);
    d.until(|d| d.app.screen() == Screen::Mode);
    d.open_custom(Mode::Classic);
    stop(d, Screen::Custom, "custom-own");
    d.press(custom::Button::Delete);
    stop(d, Screen::Confirm, "confirm-deletion");
    d.press(confirm::Button::Proceed);
    d.until(|d| !d.app.shared.profile.is_reading_config());
}

fn classic(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    d.press_in(Slot::Mode(Mode::Classic), mode::Button::GameNumber);
    [3, 1].into_iter().for_each(|key| d.press(number_entry::Button::Key(key)));
    stop(d, Screen::NumberEntry, "game-number");
    d.press(number_entry::Button::Play);
    stop(d, Screen::Playing, "classic-start");
    d.play_greedily(0.1, 2);
    d.act(Action::Hint);
    d.until(|d| d.game().classic().is_some_and(|game| game.hints() == 1));
    stop(d, Screen::Playing, "classic-hint");
    d.act(Action::Pause);
    stop(d, Screen::Paused, "paused");
    d.press(paused::Button::NewGame);
    stop(d, Screen::Confirm, "confirm");
    d.act(Action::Back);
    d.press(paused::Button::Continue);
    d.play_greedily(0.1, usize::MAX);
    d.wait(0.5);
    d.until(|d| d.shows("coach") && !d.shows("is playing"));
    stop(d, Screen::GameOver, "classic-over");
    d.press(game_over::Button::Review);
    d.until(|d| d.shows(text::PLOT_CLEARING_BONUS.as_str()));
    stop(d, Screen::Review, "review");
    d.act(Action::PreviousGroup);
    stop(d, Screen::Review, "review-costly");
    d.press(review::Button::Watch);
    stop(d, Screen::Replay, "coach-line");
    d.act(Action::Back);
    d.act(Action::Back);
    d.press(game_over::Button::Continue);
    stop(d, Screen::NameEntry, "name-entry");
    [0, 3, 0].into_iter().for_each(|key| d.press(name_entry::Button::Key(PadKey::Letter(key))));
    d.press(name_entry::Button::Done);
    stop(d, Screen::Mode, "top-10");
    assert!(d.shows("Ada"));
    d.press(mode::Button::Row(0));
    d.until(|d| d.app.screen() == Screen::Replay);
    let file = export(d);
    d.app.drop_file(file);
    d.until(|d| d.shows(text::TAKE_IT_ON.as_str()));
    stop(d, Screen::Replay, "replay-waiting");
    d.act(Action::Back);
    d.press(mode::Button::Edit(0));
    stop(d, Screen::NameEntry, "edit-entry");
    d.press(name_entry::Button::Remove);
    stop(d, Screen::Confirm, "confirm-removal");
    d.act(Action::Back);
    d.act(Action::Back);
}

fn daily(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    d.play(Slot::Daily);
    // The line that the deal was chosen by.
    for at in d.session().clearing_line.clone() {
        d.pop(at);
    }
    d.wait(4.5);
    d.until(|d| d.shows("coach") && !d.shows("is playing"));
    stop(d, Screen::GameOver, "daily-won");
    d.press(game_over::Button::Continue);
    d.press(name_entry::Button::Done);
    stop(d, Screen::Mode, "top-10-daily");
    d.press(mode::Button::Calendar);
    stop(d, Screen::Daily, "calendar");
    d.act(Action::Back);
    d.open_tab(1);
    stop(d, Screen::Mode, "records");
    d.act(Action::Back);
}

fn puzzles(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    d.play(Slot::Puzzle);
    stop(d, Screen::Playing, "puzzle-start");
    d.solve_puzzle();
    // Until the fireworks are over.
    d.wait(1.5);
    stop(d, Screen::Solved, "puzzle-solved");
    d.press(game_over::Button::Review);
    d.until(|d| d.shows(text::PLOT_CLEARING_BONUS.as_str()));
    stop(d, Screen::Review, "puzzle-review");
    d.act(Action::Back);
    d.press(game_over::Button::Map);
    stop(d, Screen::PuzzleMap, "puzzle-map");
    d.press(puzzle_map::Button::Stop(8));
    stop(d, Screen::PuzzleMap, "puzzle-map-locked");
    d.press(puzzle_map::Button::Stop(0));
    d.press(puzzle_map::Button::Puzzle(5));
    d.play_greedily(0.1, 1);
    d.until(|d| d.shows("or restart"));
    stop(d, Screen::Playing, "puzzle-lost");
    d.act(Action::Restart);
    d.act(Action::Pause);
    stop(d, Screen::Paused, "puzzle-paused");
    d.press(paused::Button::Menu);
    stop(d, Screen::Menu, "menu-with-stars");
    d.open(Slot::Puzzle);
    stop(d, Screen::Mode, "records-puzzles");
    d.act(Action::Back);
}

fn arcade(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    d.new_game(Mode::Arcade);
    stop(d, Screen::Playing, "arcade-start");
    d.act(Action::Pause);
    d.press(paused::Button::Continue);
    stop(d, Screen::Countdown, "countdown");
    d.wait(1.5);
    d.play_greedily(0.05, usize::MAX);
    stop(d, Screen::Bonus, "level-complete");
    d.wait(1.4);
    stop(d, Screen::Bonus, "column-bonus");
    d.act(Action::Confirm);
    while d.game().board().empty_columns().count() > 1 {
        d.act(Action::Send);
    }
    d.wait(1.6);
    stop(d, Screen::Playing, "arcade-danger");
    d.wait(8.0);
    stop(d, Screen::GameOver, "arcade-over");
    enter_score(d);
    stop(d, Screen::Mode, "top-10-arcade");
    d.press(mode::Button::Row(0));
    d.until(|d| d.app.screen() == Screen::Replay);
    d.wait(1.0);
    stop(d, Screen::Replay, "replay");
    d.act(Action::Back);
    d.act(Action::Back);
    stop(d, Screen::Menu, "menu-again");
}

fn rush(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    d.new_game(Mode::Rush);
    stop(d, Screen::Playing, "rush-start");
    d.play_greedily(0.05, 1);
    stop(d, Screen::Playing, "rush-charge");
    while d.game().rush().is_some_and(|game| game.field().spare_rows() > 1) {
        d.act(Action::Send);
    }
    stop(d, Screen::Playing, "rush-danger");
    d.wait(9.0);
    stop(d, Screen::GameOver, "rush-over");
    enter_score(d);
    stop(d, Screen::Mode, "top-10-rush");
    d.press(mode::Button::Row(0));
    d.until(|d| d.app.screen() == Screen::Replay);
    d.wait(2.0);
    stop(d, Screen::Replay, "replay-rush");
    sharing(d, stop);
}

/// Exports the replay on screen, and returns the file that it then shows.
fn export(d: &mut Driver) -> PathBuf {
    d.press(replay::Button::Export);
    d.until(|d| d.shows(text::SHOW_FILE.as_str()));
    // Until the notice is gone.
    d.pass(Duration::from_secs(30));
    d.press(replay::Button::Export);
    let Some(Opening::FolderOf(file)) = d.app.take_opening() else { panic!("the file is not shown") };
    file
}

/// From a replay: exports it, drops the file on the window and takes it on.
fn sharing(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    let file = export(d);
    stop(d, Screen::Replay, "replay-exported");
    d.app.drop_file(file);
    d.until(|d| d.shows(text::TAKE_IT_ON.as_str()));
    stop(d, Screen::Replay, "replay-of-friend");
    d.press(replay::Button::PlayThis);
    stop(d, Screen::Playing, "challenge");
    while d.game().rush().is_some_and(|game| game.field().spare_rows() > 1) {
        d.act(Action::Send);
    }
    d.wait(10.0);
    stop(d, Screen::GameOver, "challenge-over");
    d.press(game_over::Button::Continue);
}

fn versus(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    d.new_game(Mode::Versus);
    d.wait(1.0);
    stop(d, Screen::Round, "versus-start");
    d.throw_round();
    d.wait(1.0);
    stop(d, Screen::Round, "versus-round-over");
    d.throw_round();
    d.wait(3.0);
    stop(d, Screen::MatchOver, "versus-over");
    d.press(match_over::Button::Watch);
    d.wait(2.0);
    stop(d, Screen::Replay, "replay-versus");
    d.act(Action::Back);
    d.act(Action::Back);
    d.open(Slot::Mode(Mode::Versus));
    stop(d, Screen::Mode, "versus-ladder");
    d.open_tab(1);
    stop(d, Screen::Mode, "records-versus");
    d.press(mode::Button::Rival(None));
    if d.device == Device::Mouse {
        d.press(lobby::Button::Join(Side::Left))
    } else {
        d.act(Action::Confirm)
    }
    stop(d, Screen::Lobby, "versus-lobby");
    // The first gives up the seat.
    while d.app.screen() == Screen::Lobby {
        d.act(Action::Back);
    }
}

fn climb(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    d.app.open_link("#climb/1");
    d.until(|d| d.app.screen() == Screen::Playing);
    stop(d, Screen::Playing, "climb-start");
    d.play_stage();
    stop(d, Screen::Perks, "climb-offers");
    d.press(perks::Button::Take(0));
    stop(d, Screen::Playing, "climb-perk");
    d.play_stage();
    while d.app.screen() == Screen::Perks {
        d.press(perks::Button::TakeNone);
        d.play_stage();
    }
    stop(d, Screen::GameOver, "climb-over");
    enter_score(d);
    stop(d, Screen::Mode, "top-10-climb");
    d.act(Action::Back);
}

/// The menu with a game left unfinished in every way to play.
fn saves(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    d.app.shared.profile.choose(Mode::Versus, Difficulty::NORMAL);
    for slot in Slot::all() {
        d.play(slot);
        if d.app.screen() == Screen::Round {
            d.wait(4.0);
            d.play_side(Side::Left, 0.3, 1);
        } else {
            d.play_greedily(0.3, 1);
        }
        d.act(Action::Pause);
        d.press(paused::Button::Menu);
    }
    d.until(|d| Slot::all().all(|slot| d.app.shared.profile.save(slot).is_some()));
    stop(d, Screen::Menu, "menu-with-saves");
    d.open(Slot::Mode(Mode::Versus));
    stop(d, Screen::Mode, "versus-with-save");
    d.act(Action::Back);
}

fn household(d: &mut Driver, stop: &mut impl FnMut(&mut Driver, Screen, &str)) {
    d.press(menu::Button::Player);
    d.press(players::Button::Add);
    d.press(name_entry::Button::Key(PadKey::Letter(1)));
    stop(d, Screen::NameEntry, "add-player");
    d.press(name_entry::Button::Done);
    d.until(|d| d.app.screen() == Screen::Menu);
    d.open(Slot::Daily);
    stop(d, Screen::Mode, "daily-household");
    d.press(mode::Button::Calendar);
    stop(d, Screen::Daily, "calendar-household");
    (0..2).for_each(|_| d.act(Action::Back));
    d.press(menu::Button::Player);
    d.press(players::Button::Edit(d.app.shared.profile.player()));
    stop(d, Screen::NameEntry, "edit-player");
    d.press(name_entry::Button::Remove);
    d.until(|d| !d.app.shared.profile.is_switching());
    // Until the notice is gone.
    d.pass(Duration::from_secs(30));
    stop(d, Screen::Players, "players");
    d.act(Action::Back);
}

/// From the game-over screen to the table, under the last name.
fn enter_score(d: &mut Driver) {
    d.press(game_over::Button::Continue);
    d.wait(0.5);
    if d.device == Device::Mouse { d.press(name_entry::Button::Done) } else { d.act(Action::Pause) }
}
