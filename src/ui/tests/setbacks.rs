//! A disk that is full or hangs, and a solver that never answers.

use super::presses::place_of;
use super::*;
use crate::solver::tests::stall::Stall;
use crate::store::{Config, Outage, StoreError};
use crate::ui::Launch;
use crate::ui::scenes::quitting;
use std::time::Duration;

fn finish_as(d: &mut Driver, name: &str) {
    d.finish_game();
    d.enter();
    d.type_text(name);
    d.enter();
    assert!(d.screen() == Screen::Mode && d.shows(name));
}

/// For a dialog that the tour does not reach.
pub(super) fn check_in_every_language(d: &mut Driver) {
    for code in ["de", "es", "fr", "it", "pl", "pt-BR", "ru", "tr", "uk", "en"] {
        d.set_language(code);
        d.pass(Duration::from_secs(60));
        for (width, height) in [(640, 480), (720, 1280), (800, 600)] {
            d.resize(crate::frame::Size::new(width, height));
            super::screens::check_frame(d, code);
        }
    }
}

/// Without asking the disk thread for anything.
fn is_kept(d: &Driver, name: &str) -> bool {
    let scores = Store::new(d.paths()).load_scores().unwrap();
    scores.last_name().as_str() == name && Config::load(&d.paths()).unwrap().settings.grid
}

#[test]
fn everything_goes_on_while_the_disk_hangs_and_is_kept_when_it_answers() {
    let mut d = classic();
    let outage = Outage::hung(d.dir.path());
    d.play_greedily(0.5, 3);
    d.key(Key::Char('g'));
    d.act(Action::Pause);
    d.press(paused::Button::Settings);
    d.key(Key::Named(NamedKey::Escape));
    d.press(paused::Button::NewGame);
    // The wait for the config runs out by the game's clock, which the driver stops while a game is dealt.
    d.wait(1.0);
    let proceed = place_of(&mut d, confirm::Button::Proceed);
    d.app.handle(Input::LeftDown(proceed));
    d.wait(0.5);
    d.until(|d| d.screen() == Screen::Playing);
    finish_as(&mut d, "Ada");
    assert!(matches!(d.app.shared.profile.close(), Err(StoreError::NoAnswer)));
    drop(outage);
    d.until(|d| is_kept(d, "Ada"));
}

#[test]
fn what_a_full_disk_refused_stays_on_screen_and_is_written_unasked() {
    let mut d = classic();
    let outage = Outage::full(d.dir.path());
    d.key(Key::Char('g'));
    d.until(|d| d.shows("Could not save"));
    d.finish_game();
    d.app.shared.profile.flush();
    (0..3).for_each(|_| d.pass(Duration::from_secs(60)));
    assert!(!d.shows("Could not save"), "it is said once, and not at each move");
    finish_as(&mut d, "Ada");
    d.until(|d| d.shows("Could not save"));
    assert!(!d.app.shared.profile.flush());
    d.pass(Duration::from_secs(60));
    assert!(d.shows("Ada") && d.app.settings().grid && !is_kept(&d, "Ada"));
    drop(outage);
    d.until(|d| d.shows("Everything is saved"));
    assert!(is_kept(&d, "Ada"));
}

#[test]
fn what_a_full_disk_refused_is_written_at_quit() {
    let mut d = classic();
    let outage = Outage::full(d.dir.path());
    d.key(Key::Char('g'));
    finish_as(&mut d, "Ada");
    assert!(!d.app.shared.profile.flush());
    drop(outage);
    assert!(is_kept(&d.quit_and_start(Start::Menu), "Ada"));
}

#[test]
fn quitting_waits_for_a_slow_disk_and_says_so() {
    let mut d = classic();
    let outage = Outage::hung(d.dir.path());
    finish_as(&mut d, "Ada");
    d.app.quit();
    d.app.quit();
    d.pass(Duration::from_secs(60));
    assert!(d.shows("Waiting for the disk") && !d.app.is_quitting());
    drop(outage);
    d.until(|d| d.app.is_quitting());
    assert_eq!(Store::new(d.paths()).load_scores().unwrap().last_name().as_str(), "Ada");
}

#[test]
fn quitting_on_a_full_disk_asks_first() {
    use quitting::Button::{Cancel, Elsewhere, Quit, TryAgain};
    for (answer, device) in [TryAgain, Elsewhere, Quit].into_iter().zip(DEVICES) {
        let (dir, spare) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let paths = Paths::in_dir(dir.path()).with_spares_in([spare.path().to_owned()]);
        let mut d = Driver::launch(Launch::new(paths.clone(), Start::numbered(Mode::Classic, 42)), dir, 1);
        let outage = Outage::full(d.dir.path());
        finish_as(&mut d, "Ada");
        d.device = device;
        d.app.quit();
        d.until(|d| d.shows("Not everything is saved"));
        check_in_every_language(&mut d);
        d.press(Cancel);
        d.press(menu::Button::Settings);
        d.press(settings::Button::Quit);
        d.until(|d| d.shows("Not everything is saved"));
        assert!(!d.app.is_quitting());
        let outage = (answer != TryAgain).then_some(outage);
        d.press(answer);
        if answer == Elsewhere {
            d.until(|d| d.shows("Saved elsewhere"));
            check_in_every_language(&mut d);
            d.press(Quit);
        }
        d.until(|d| d.app.is_quitting());
        assert_eq!(d.app.shared.profile.close().is_ok(), answer != Quit);
        drop(outage);
        let d = Driver::launch(Launch::new(paths, Start::Menu), d.dir, 2);
        assert_eq!(d.names_on_disk(), Vec::from_iter((answer != Quit).then_some("Ada")));
    }
}

#[cfg(unix)]
#[test]
fn a_config_that_is_a_dangling_link_gets_a_notice_and_stays_a_link() {
    let mut d = classic();
    let (config, folder) = (d.paths().config_file().to_owned(), d.dir.path().join("dotfiles"));
    std::fs::remove_file(&config).unwrap();
    std::os::unix::fs::symlink(folder.join("popfall.toml"), &config).unwrap();
    d.key(Key::Char('g'));
    d.until(|d| d.shows("is a link to a file that is not there"));
    assert!(config.is_symlink() && !folder.exists());
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("popfall.toml"), "").unwrap();
    assert!(d.app.shared.profile.flush() && config.is_symlink() && d.config_text().contains("grid = true"));
}

#[test]
fn a_deal_that_never_comes_says_so_and_can_be_cancelled() {
    let _stall = Stall::begin();
    let mut d = Driver::new(Start::Menu, &Stall::config());
    d.open(Slot::Mode(Mode::Classic));
    d.wait(1.0);
    // Not through the driver, which would wait for the deal.
    let play = place_of(&mut d, mode::Button::Play);
    d.app.handle(Input::LeftDown(play));
    d.until(|d| {
        d.wait(0.1);
        d.shows(&crate::ui::text::DEALING)
    });
    d.app.handle(Input::KeyDown(Chord::plain(Key::Named(NamedKey::Escape))));
    assert_eq!(d.screen(), Screen::Menu);
}

#[test]
fn a_game_is_played_summed_up_and_kept_while_the_solver_hangs() {
    let _stall = Stall::begin();
    let mut d = Driver::new(Start::numbered(Mode::Classic, 42), &Stall::config());
    d.play_greedily(0.5, 3);
    d.act(Action::Hint);
    d.wait(1.0);
    d.finish_game();
    assert_eq!(d.game().classic().unwrap().hints(), 0, "the solver gave none");
    d.press(game_over::Button::Review);
    assert_eq!(d.screen(), Screen::Review);
    d.act(Action::Back);
    d.enter();
    d.type_text("Ada");
    d.enter();
    let d = d.quit_and_start(Start::Menu);
    assert_eq!(d.names_on_disk(), ["Ada"]);
    assert!(d.dir.path().join("save-classic.popfall").exists(), "it may still earn a medal");
}

#[test]
fn the_coach_starts_on_its_score_as_the_game_begins() {
    let stall = Stall::begin();
    let mut d = Driver::new(Start::numbered(Mode::Classic, 42), &Stall::config());
    d.until(|_| stall.has_caught_one());
    assert!(d.screen() == Screen::Playing && d.shows("MEDALS –"));
}
