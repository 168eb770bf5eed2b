//! Making, editing and deleting a difficulty in the window.

use super::*;
use crate::store::{Config, Outage};
use crate::ui::Opening;
use crate::ui::scenes::custom;

const MINE: &str = "[classic]\nclearable_deals = false # quicker\n";

impl Driver {
    /// From the menu to the name pad, with these dials turned up by one.
    fn customize(&mut self, mode: Mode, dials: &[usize]) {
        self.open_custom(mode);
        dials.iter().for_each(|&dial| self.press(custom::Button::Dial(dial)));
        self.press(custom::Button::SaveAs);
    }

    fn save_with(&mut self, button: impl std::any::Any + std::fmt::Debug) {
        self.press(button);
        self.until(|d| d.screen() == Screen::Mode);
    }
}

#[test]
fn a_new_difficulty_is_chosen_at_once_and_is_what_play_starts() {
    for (mode, device) in Mode::ALL.into_iter().zip(DEVICES.into_iter().cycle()) {
        let mut d = Driver::new(Start::Menu, MINE).with(device);
        d.app.shared.profile.choose(mode, "normal");
        let (width, height) = d.app.shared.profile.difficulty(mode).rules.size();
        d.customize(mode, &[0, 0, 1]);
        d.save_with(name_entry::Button::Done);
        assert!(d.shows("Custom 1"));
        let table = format!("[{}.difficulty.\"Custom 1\"]", mode.key());
        assert_eq!(d.config_text(), format!("{MINE}\n{table}\nheight = {}\nwidth = {}\n", height + 1, width + 2));
        d.new_game(mode);
        assert_eq!((d.game().board().width(), d.game().board().height()), (width + 2, height + 1));
    }
}

#[test]
fn the_preview_follows_the_dials_and_a_limit_gives_way_to_one() {
    let mut d = Driver::new(Start::Menu, "[arcade]\ninterval_ms = 1500").with(Device::Keyboard);
    d.open_custom(Mode::Arcade);
    assert!(d.shows("COLUMN EVERY 1 3 1.5 s 5 4 1.5 s 10 5 1.5 s"), "{:?}", d.words());
    d.press(custom::Button::Dial(2));
    d.press(custom::Button::Dial(5));
    (0..6).for_each(|_| d.act(Action::Left));
    assert!(d.shows("COLUMN EVERY 1 4 1 s 5 5 1 s 10 6 1 s"), "{:?}", d.words());
}

#[test]
fn going_back_asks_before_it_drops_changes() {
    let mut d = Driver::new(Start::Menu, MINE);
    d.open_custom(Mode::Classic);
    d.press(custom::Button::Dial(0));
    for (answer, screen) in [(confirm::Button::Cancel, Screen::Custom), (confirm::Button::Proceed, Screen::Mode)] {
        d.act(Action::Back);
        assert!(d.shows("Discard your changes?"));
        super::setbacks::check_in_every_language(&mut d);
        d.press(answer);
        assert_eq!(d.screen(), screen);
    }
    assert_eq!(d.config_text(), MINE);
}

#[test]
fn only_the_players_own_can_be_changed_and_deleted() {
    let mut d = Driver::new(Start::Menu, "[rush.difficulty.mine]\nwidth = 6 # snug\n");
    d.open_custom(Mode::Rush);
    assert!(!d.offers(custom::Button::Save) && !d.offers(custom::Button::Delete));
    d.act(Action::Back);
    d.app.shared.profile.choose(Mode::Rush, "mine");
    d.open_custom(Mode::Rush);
    d.press(custom::Button::Dial(0));
    d.save_with(custom::Button::Save);
    assert_eq!(d.config_text(), "[rush.difficulty.mine]\nwidth = 7 # snug\n");
    d.open_custom(Mode::Rush);
    d.press(custom::Button::Delete);
    d.press(confirm::Button::Proceed);
    d.until(|d| !d.shows("Mine"));
    assert_eq!(Config::load(&d.paths()), Ok(Config::default()));
}

#[test]
fn whatever_stands_in_the_way_is_told_and_the_values_wait() {
    let mut d = Driver::new(Start::Menu, "");
    d.customize(Mode::Classic, &[0]);
    d.type_text("EASY");
    d.press(name_entry::Button::Done);
    assert!(d.shows("That name is taken"));
    d.type_text("EASY 2");
    let mut fails = |config: &str, cause: &str| {
        d.write_config(config);
        d.press(name_entry::Button::Done);
        d.until(|d| d.shows("Your difficulties were not changed") && !d.app.shared.profile.is_reading_config());
        assert!(d.shows(cause), "{:?}", d.words());
        assert_eq!((d.screen(), d.config_text().as_str()), (Screen::NameEntry, config));
        d.pass(std::time::Duration::from_secs(30));
    };
    fails("[audio", "line 1");
    fails("[classic.difficulty.easy2]", "already has");
    d.write_config("");
    d.type_text("b");
    let outage = Outage::full(d.dir.path());
    d.press(name_entry::Button::Done);
    d.until(|d| d.shows("Your difficulties were not changed") && !d.app.shared.profile.is_reading_config());
    drop(outage);
    d.save_with(name_entry::Button::Done);
    assert!(!d.shows("were not changed"));
    assert_eq!(d.config_text(), "[classic.difficulty.\"EASY 2b\"]\nwidth = 9\n");
}

#[test]
fn a_match_made_from_another_keeps_its_rival() {
    let mut d = Driver::new(Start::Menu, "");
    d.app.shared.profile.choose(Mode::Versus, "human");
    d.customize(Mode::Versus, &[7]);
    d.save_with(name_entry::Button::Done);
    assert_eq!(d.config_text(), "[versus.difficulty.\"Custom 1\"]\nrival = \"human\"\nrounds_to_win = 3\n");
}

#[test]
fn settings_opens_the_config_and_the_data_folder() {
    let mut d = Driver::new(Start::Menu, "");
    d.press(menu::Button::Settings);
    d.open_tab(2);
    d.press(settings::Button::Row(settings::Row::ConfigFile));
    assert_eq!(d.app.take_opening(), Some(Opening::TextFile(d.dir.path().join("config.toml"))));
    d.press(settings::Button::Row(settings::Row::ConfigFile));
    assert_eq!(d.app.take_opening(), None, "a double click opens it once");
    d.press(settings::Button::Row(settings::Row::DataFolder));
    assert_eq!(d.app.take_opening(), Some(Opening::Folder(d.dir.path().to_owned())));
}

#[test]
fn play_saves_the_values_and_starts_them_and_never_writes_over_a_difficulty() {
    for (mode, device) in Mode::ALL.into_iter().zip(DEVICES.into_iter().cycle()) {
        let mut d = Driver::new(Start::Menu, "").with(device);
        d.app.shared.profile.choose(mode, "normal");
        let (width, _) = d.app.shared.profile.difficulty(mode).rules.size();
        for (turns, wider) in [(0, 0), (1, 1), (0, 1), (1, 2)] {
            d.open_custom(mode);
            (0..turns).for_each(|_| d.press(custom::Button::Dial(0)));
            assert_eq!(d.shows(&format!("Play saves these values as “Custom {wider}”.")), turns > 0);
            d.press(custom::Button::Play);
            d.until(|d| matches!(d.screen(), Screen::Playing | Screen::Round));
            assert_eq!(d.game().board().width(), width + wider);
            d.act(Action::Pause);
            d.press(paused::Button::Menu);
        }
        let table = |wider| format!("[{}.difficulty.\"Custom {wider}\"]\nwidth = {}\n", mode.key(), width + wider);
        assert_eq!(d.config_text(), [table(1), table(2)].join("\n"));
    }
}

#[test]
fn play_asks_before_it_replaces_a_save_and_enter_keeps_that() {
    let mut d = classic().with(Device::Keyboard);
    d.play_greedily(0.0, 1);
    d.act(Action::Pause);
    d.press(paused::Button::Menu);
    d.open_custom(Mode::Classic);
    d.press(custom::Button::Dial(0));
    d.press(custom::Button::Play);
    d.until(|d| d.screen() == Screen::Confirm);
    d.enter();
    assert!(d.screen() == Screen::Custom && d.shows("Classic · Custom 1"));
}

#[test]
fn a_pair_is_worth_more_with_each_step_up() {
    let mut d = Driver::new(Start::Menu, "");
    d.open_custom(Mode::Classic);
    for (pair, ten) in [(0, 64), (1, 81), (4, 100), (4, 100)] {
        assert!(d.shows(&format!("{pair} Points for a pair")) && d.shows(&format!("10 blocks scores {ten}")));
        d.press(custom::Button::Dial(3));
    }
}

#[test]
fn a_mode_keeps_its_difficulty_while_another_is_played() {
    let easy = Some("easy".to_owned());
    let start = Start::Play { mode: Mode::Arcade, difficulty: easy, number: None, board: None, score_offset: None };
    let mut d = Driver::new(start, "[arcade]\nwidth = 3").with(Device::Keyboard);
    (0..3).for_each(|_| d.act(Action::Send));
    while d.screen() == Screen::Playing {
        d.wait(1.0);
    }
    let mut d = d.quit_and_start(Start::numbered(Mode::Classic, 42));
    d.finish_game();
    assert_eq!(d.quit_and_start(Start::Menu).app.shared.profile.difficulty(Mode::Arcade).name, "easy");
}
