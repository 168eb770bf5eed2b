//! Several players on one folder.

use super::*;
use crate::rules::versus::Side;
use crate::store::{Config, Name, PlayerId};
use crate::ui::scenes::{lobby, match_over, players};

const CLASSIC: Slot = Slot::Mode(Mode::Classic);

impl Driver {
    fn add_player(&mut self, name: &str) {
        self.press(menu::Button::Player);
        self.press(players::Button::Add);
        self.type_text(name);
        self.press(name_entry::Button::Done);
        self.until(|d| d.screen() == Screen::Menu);
    }

    fn id_of(&self, name: &str) -> PlayerId {
        self.app.shared.profile.players().named(&Name::new(name)).unwrap().id
    }

    fn switch_to(&mut self, name: &str) {
        self.press(menu::Button::Player);
        self.press(players::Button::Choose(self.id_of(name)));
        self.until(|d| d.screen() == Screen::Menu);
    }

    fn finish_daily(&mut self) -> String {
        self.play(Slot::Daily);
        self.finish_game();
        let score = self.game().score().to_string();
        self.press(game_over::Button::Continue);
        score
    }
}

/// Bob is playing.
fn ann_and_bob(config: &str) -> Driver {
    let mut d = Driver::new(Start::Menu, config);
    ["Ann", "Bob"].into_iter().for_each(|name| d.add_player(name));
    d
}

#[test]
fn a_lone_player_meets_none_of_it_and_keeps_all_that_they_have_when_another_comes() {
    let mut d = finished_classic();
    d.press(game_over::Button::Continue);
    assert!(!d.offers(name_entry::Button::Pick(PlayerId::FIRST)));
    d.type_text("Ann🙂");
    d.enter();
    d.play(CLASSIC);
    d.play_greedily(0.1, 2);
    let mut d = d.quit_and_start(Start::Menu);
    assert!(!d.dir.path().join("players.bin").exists());
    let before = d.app.shared.profile.progress().clone();

    d.press(menu::Button::Player);
    d.press(players::Button::Add);
    d.type_text("ann");
    d.press(name_entry::Button::Done);
    assert!(d.shows("That name is taken"));
    d.type_text("Bob");
    d.press(name_entry::Button::Done);
    d.until(|d| d.screen() == Screen::Menu);
    let profile = &d.app.shared.profile;
    assert!(profile.progress().is_empty() && profile.save(CLASSIC).is_none() && profile.last_game().is_none());
    assert!(!profile.has_played(Mode::Classic) && d.names_on_disk() == ["Ann"]);
    d.play(CLASSIC);
    d.play_greedily(0.1, 5);
    let mut d = d.quit_and_start(Start::Menu).with(PAD);
    assert!(d.shows("Bob") && d.app.shared.profile.save(CLASSIC).unwrap().replay.steps.len() == 5);

    [Action::Hint, Action::Confirm].into_iter().for_each(|action| d.act(action));
    d.until(|d| d.screen() == Screen::Menu);
    assert!(d.shows("Ann") && *d.app.shared.profile.progress() == before);
    assert_eq!(d.app.shared.profile.save(CLASSIC).unwrap().replay.steps.len(), 2);
}

#[test]
fn comfort_settings_are_each_players_own_and_the_volume_is_everyones() {
    let mut d = ann_and_bob("");
    let seen = |d: &Driver| (d.app.settings().reduced_motion, d.app.settings().grid, d.app.settings().volume);
    d.app.shared.profile.change_settings(|it| (it.reduced_motion, it.volume) = (true, 15));
    d.switch_to("Ann");
    d.until(|d| !d.app.shared.profile.is_reading_config());
    assert_eq!(seen(&d), (false, false, 15));
    d.app.shared.profile.change_settings(|it| it.grid = true);
    d.switch_to("Bob");
    d.until(|d| !d.app.shared.profile.is_reading_config());
    assert_eq!(seen(&d), (true, false, 15));
    let d = d.quit_and_start(Start::Menu);
    assert_eq!(seen(&d), (true, false, 15));
    let config = Config::load(&d.paths()).unwrap().settings;
    assert!(config.grid && !config.reduced_motion);
}

#[test]
fn the_daily_shows_the_others_results_once_it_is_played_and_a_name_is_one_press() {
    let mut d = ann_and_bob("");
    let score = d.finish_daily();
    d.press(name_entry::Button::Pick(d.id_of("Ann")));
    assert_eq!(d.names_on_disk(), ["Ann"]);
    d.act(Action::Back);
    d.switch_to("Ann");
    let today = d.app.shared.profile.calendar.today();
    assert_eq!((d.app.shared.profile.day(today), d.app.shared.profile.streak(today)), (None, 0));
    let times_shown = |d: &mut Driver| {
        d.press_in(Slot::Daily, mode::Button::Calendar);
        d.until(|d| d.app.shared.profile.progress_of(d.id_of("Bob")).is_some());
        let times = d.words().iter().filter(|words| **words == score).count();
        d.act(Action::Back);
        times
    };
    assert_eq!(times_shown(&mut d), 0);
    assert_eq!(d.finish_daily(), score);
    d.press(name_entry::Button::Done);
    d.until(|d| d.words().iter().filter(|words| **words == score).count() == 2);
    // Each of the two in the row, and her own on the day's card.
    assert_eq!(times_shown(&mut d), 3);
}

#[test]
fn the_top_ten_keeps_todays_board_from_one_who_has_yet_to_play_it() {
    let mut d = ann_and_bob("");
    d.app.shared.profile.calendar.stopped_at = Some(jiff::civil::date(2026, 12, 30).at(9, 0, 0, 0));
    let score = d.finish_daily();
    d.press(name_entry::Button::Done);
    assert!(!d.offers(mode::Button::SameBoard));
    d.act(Action::Back);
    d.switch_to("Ann");
    for (slot, tab) in [(CLASSIC, 0), (Slot::Daily, 1)] {
        d.open(slot);
        d.open_tab(tab);
        assert!(d.shows("Bob Play today’s board first") && !d.words().contains(&score), "{:?}", d.words());
        assert!(!d.offers(mode::Button::Row(0)) && !d.offers(mode::Button::Edit(0)));
    }
    d.play(Slot::Daily);
    (0..8).for_each(|_| d.pop(d.game().board().groups()[0].anchor()));
    d.finish_game();
    let lead = d.game().score() - score.parse::<i64>().unwrap();
    assert_ne!(lead, 0);
    let standing = if lead > 0 { "1/2 · You beat Bob by" } else { "2/2 · Bob is ahead by" };
    d.until(|d| d.shows(&format!("{standing} {}", lead.abs())));
    d.press(game_over::Button::Continue);
    d.press(name_entry::Button::Done);
    let order: Vec<_> = d.words().into_iter().filter(|it| it == "You" || it == "Bob").collect();
    assert_eq!(order, if lead > 0 { ["You", "Bob"] } else { ["Bob", "You"] });
    d.open_tab(1);
    assert!(d.offers(mode::Button::Row(1)) && d.words().contains(&score) && d.shows("2026-12-30 09:00 · "));
}

#[test]
fn a_player_is_renamed_removed_and_brought_back_with_their_game() {
    let mut d = ann_and_bob("");
    d.play(CLASSIC);
    d.play_greedily(0.1, 3);
    let (bob, mut d) = (d.id_of("Bob"), d.quit_and_start(Start::Menu));
    d.press(menu::Button::Player);
    d.press(players::Button::Edit(bob));
    d.type_text("ANN ");
    d.press(name_entry::Button::Done);
    assert!(d.shows("That name is taken"));
    d.type_text("Ann B");
    d.press(name_entry::Button::Done);
    d.press(players::Button::Edit(bob));
    d.press(name_entry::Button::Remove);
    d.until(|d| !d.app.shared.profile.is_switching());
    assert!(d.offers(players::Button::BringBack(bob)) && d.app.shared.profile.player() == PlayerId::FIRST);
    d.press(players::Button::Edit(PlayerId::FIRST));
    assert!(!d.offers(name_entry::Button::Remove));

    let mut d = d.quit_and_start(Start::Menu);
    d.press(menu::Button::Player);
    d.press(players::Button::BringBack(bob));
    d.act(Action::Back);
    d.switch_to("ann b");
    assert_eq!(d.app.shared.profile.save(CLASSIC).unwrap().replay.steps.len(), 3);
}

#[test]
fn a_removal_is_told_and_the_page_turns_to_the_way_back() {
    let mut d = ann_and_bob("");
    ["C", "D", "E", "F", "G"].into_iter().for_each(|name| d.add_player(name));
    d.press(menu::Button::Player);
    d.press(players::Button::Edit(d.id_of("Bob")));
    d.press(name_entry::Button::Remove);
    d.until(|d| d.shows("Bob is removed"));
    assert!(d.offers(players::Button::BringBack(d.id_of("Bob"))));
}

#[test]
fn an_import_says_whose_progress_came() {
    let (mut old, mut d) = (ann_and_bob(""), Driver::new(Start::Menu, ""));
    old.press(menu::Button::Settings);
    old.open_tab(3);
    old.press(settings::Button::Row(settings::Row::Export));
    let opened = std::cell::OnceCell::new();
    old.until(|old| old.app.take_opening().map(|it| opened.set(it)).is_some());
    let Some(crate::ui::Opening::FolderOf(file)) = opened.into_inner() else { panic!("the file is not shown") };
    d.app.drop_file(file);
    d.until(|d| d.shows("Progress brought in for Ann, Bob."));
}

#[test]
fn a_players_entries_take_their_new_name_and_no_others_do() {
    let mut d = ann_and_bob("");
    for name in ["Ann", "Bob"] {
        d.finish_daily();
        d.press(name_entry::Button::Pick(d.id_of(name)));
        d.act(Action::Back);
        d.switch_to("Ann");
    }
    d.press(menu::Button::Player);
    d.press(players::Button::Edit(d.id_of("Bob")));
    d.type_text("Rob");
    d.press(name_entry::Button::Done);
    assert_eq!(d.names_on_disk(), ["Ann", "Rob"]);
}

#[test]
fn a_second_switch_before_the_disk_answers_mixes_up_nobodys_progress() {
    let mut d = ann_and_bob("");
    let (bob, board) = (d.id_of("Bob"), &crate::store::shipped_chapters()[0].puzzles[0].board);
    let profile = &mut d.app.shared.profile;
    let solved = crate::store::Progress::of_puzzle(board, crate::store::PuzzleResult { score: 9, stars: 2 });
    profile.add_progress(solved);
    [(); 2].into_iter().for_each(|()| profile.switch_to(PlayerId::FIRST));
    profile.add_progress(crate::store::Progress::of_meeting(board));
    d.until(|d| !d.app.shared.profile.is_switching());
    let profile = &d.app.shared.profile;
    assert!(profile.progress().is_empty() && profile.progress_of(bob).unwrap().stars() == 2);
}

#[test]
fn no_other_player_inherits_the_side_of_one_who_is_removed() {
    let mut d = ann_and_bob("");
    d.add_player("Cy");
    let [bob, cy] = ["Bob", "Cy"].map(|name| d.id_of(name));
    let profile = &mut d.app.shared.profile;
    profile.remember_match(crate::store::GameId(1), [Some(bob), Some(cy)], [0, 0]);
    profile.remove_player(bob);
    assert_eq!(profile.sides(), [None, Some(cy)]);
}

#[test]
fn a_match_keeps_its_players_whatever_was_set_up_since() {
    let (mut d, versus) = (ann_and_bob("[versus]\nrounds_to_win = 1"), Slot::Mode(Mode::Versus));
    d.press_in(versus, mode::Button::Rival(None));
    [lobby::Button::Join, lobby::Button::Ready].into_iter().for_each(|button| d.press(button(Side::Left)));
    [(); 2].into_iter().for_each(|()| d.enter());
    let (sides, other) = (["Bob", "Ann"].map(|name| Some(d.id_of(name))), crate::store::GameId(1));
    d.app.shared.profile.remember_match(other, [sides[1], sides[0]], [0, 0]);
    d.throw_round();
    d.wait(3.5);
    d.until(|d| d.shows("Matches won"));
    let profile = &d.app.shared.profile;
    assert_eq!((profile.wins_between(sides), profile.sides_in(d.session().saved().id)), (Some([0, 1]), sides));
    assert_eq!(profile.sides_in(crate::store::GameId(2)), [None; 2]);
}

#[test]
fn wins_and_handicaps_follow_the_players_whichever_side_they_take() {
    let mut d = ann_and_bob("[versus]\nrounds_to_win = 1");
    let handicaps = |d: &Driver| Side::BOTH.map(|side| d.versus().handicap(side));
    let left_loses = |d: &mut Driver| {
        d.throw_round();
        d.wait(3.5);
        d.until(|d| d.shows("Matches won"));
    };
    let sit_down = |d: &mut Driver| {
        [lobby::Button::Join, lobby::Button::Ready].into_iter().for_each(|button| d.press(button(Side::Left)));
        [(); 2].into_iter().for_each(|()| d.enter());
    };
    d.press_in(Slot::Mode(Mode::Versus), mode::Button::Rival(None));
    sit_down(&mut d);
    left_loses(&mut d);
    assert!(d.shows("Ann wins!") && d.shows("Matches won: 0 – 1"));
    d.press(match_over::Button::Handicap(Side::Left));
    d.press(match_over::Button::Rematch);
    assert_eq!(handicaps(&d), [1, 0]);
    left_loses(&mut d);

    // The save of the last match is still there, and must not count twice.
    let mut d = d.crash_and_start(Start::Menu);
    d.switch_to("Ann");
    d.open(Slot::Mode(Mode::Versus));
    d.open_tab(1);
    d.until(|d| d.shows("Bob Matches won: 2 – 0"));
    assert!(d.shows("Two players (changed) Play") && !d.offers(mode::Button::Rival(None)));
    d.press(mode::Button::Play);
    assert_eq!(handicaps(&d), [0, 1]);
    d.press(lobby::Button::Player(Side::Left));
    assert_eq!(handicaps(&d), [1, 0]);
    sit_down(&mut d);
    left_loses(&mut d);
    assert!(d.shows("Ann wins!") && d.shows("Matches won: 0 – 3"));
}
