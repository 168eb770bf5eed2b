//! The summary of a game, the daily board, the records and editing the top 10.

use super::*;
use crate::devtools::players::Player;
use crate::frame::{Icon, Paint};
use crate::store::{Attempt, Day, Medal, Progress};
use crate::ui::scenes::daily;
use jiff::civil::{Date, date};

const MONDAY: Date = date(2027, 3, 1);
const SATURDAY: Date = date(2027, 3, 6);
/// Small enough for the coach to play at once.
const SMALL: &str = "[classic]\nwidth = 4\nheight = 4\ncolors = 2\n";

fn on(day: Date, mut d: Driver) -> Driver {
    d.app.shared.profile.calendar.stopped_at = Some(day.at(12, 0, 0, 0));
    d.wait(0.1);
    d
}

fn later(day: Date, d: Driver) -> Driver {
    on(day, d.quit_and_start(Start::Menu))
}

fn summed_up(mut d: Driver) -> Driver {
    d.finish_game();
    d.until(|d| d.shows("coach") && !d.shows("is playing"));
    d
}

fn clear_the_board(d: &mut Driver) {
    d.session().clearing_line.clone().into_iter().for_each(|at| d.pop(at));
    d.wait(1.0);
}

#[test]
fn a_low_first_score_gets_no_medal_no_trophy_and_no_new_best() {
    let mut d = summed_up(classic());
    assert!(d.shows("GAME OVER") && d.shows("more for a bronze medal") && !d.shows("new best"), "{:?}", d.words());
    d.enter();
    let is_prize = |paint: &Paint| matches!(paint, Paint::Icon { icon: Icon::Trophy | Icon::Medal, .. });
    assert!(d.shows("38: number 1 in the top 10") && !d.app.frame().items.iter().any(|item| is_prize(&item.paint)));
}

/// Saves the commonest color on a Saturday's board, which it does not clear.
fn with_a_plan() -> Driver {
    let mut d = on(SATURDAY, Driver::new(Start::Menu, ""));
    d.play(Slot::Daily);
    d.until(|d| d.shows("BRONZE"));
    let (rules, number) = (*d.game().classic().unwrap().rules(), d.session().setup().number);
    let targets = d.session().par.targets().unwrap();
    let mut games = (0..99).map(|dice| Player::Saver.play(rules, number, dice));
    let game = games.find(|game| targets.earned(game.score()) == Some(Medal::Bronze)).unwrap();
    game.moves().for_each(|(_, pop)| d.pop(pop.at));
    d.wait(2.0);
    d
}

#[test]
fn a_medal_leads_the_summary_of_a_board_that_was_not_cleared_and_stays_with_its_day() {
    let mut d = with_a_plan();
    assert!(
        d.shows("Bronze medal GAME OVER") && d.shows("SILVER") && d.shows("more for a silver medal"),
        "{:?}",
        d.words()
    );
    super::setbacks::check_in_every_language(&mut d);
    let mut d = later(SATURDAY, d);
    d.press_in(Slot::Daily, mode::Button::Calendar);
    d.press(daily::Button::Share);
    assert!(d.shows("Bronze medal") && d.app.take_text_to_copy().unwrap().contains('🥉'));
}

#[test]
fn a_day_that_a_release_stored_keeps_its_medal_when_the_coach_gets_stronger() {
    for (score, medal) in [(749, None), (750, Some(Medal::Bronze)), (1200, Some(Medal::Silver))] {
        let (d, best) = (Driver::new(Start::Menu, ""), Attempt { unhinted: true, score, cleared: false });
        let day = Day { first: (MONDAY.at(9, 0, 0, 0), best), best, on_time: true, coach: Some(1500) };
        for day in [day, Day { coach: Some(1800), ..day }] {
            Store::new(d.paths()).add_progress(&Progress::of_day(MONDAY, day)).unwrap();
        }
        assert_eq!(later(MONDAY, d).app.shared.profile.daily_medal(MONDAY), medal);
    }
}

#[test]
fn a_hint_rules_out_the_medal_and_the_new_best() {
    for hinted in [false, true] {
        let mut d = Driver::new(Start::numbered(Mode::Classic, 3), SMALL).with(Device::Keyboard);
        let line = crate::coach::par_line(d.game().board(), d.game().classic().unwrap().rules());
        while let Some(group) = d.game().board().groups().into_iter().min_by_key(|group| group.size()) {
            d.pop(group.anchor());
        }
        let low = d.game().score();
        assert!((1..line.score).contains(&low), "{low} and {}", line.score);

        let mut d = d.quit_and_start(Start::numbered(Mode::Classic, 3)).with(Device::Keyboard);
        assert!(d.shows(&format!("YOUR BEST {}", crate::ui::text::number(low))));
        if hinted {
            d.act(Action::Hint);
            d.until(|d| d.game().classic().unwrap().hints() == 1);
        }
        line.moves.iter().for_each(|&at| d.pop(at));
        let mut d = summed_up(d);
        assert_eq!([d.shows("Gold medal"), d.shows("A new best!"), d.shows("No medal")], [!hinted, !hinted, hinted]);
        d.enter();
        assert_eq!(d.shows("a new best!"), !hinted);
    }
}

#[test]
fn play_again_is_one_press_on_every_device_and_keeps_the_score() {
    for device in DEVICES {
        let mut d = Driver::new(Start::numbered(Mode::Classic, 3), SMALL).with(device);
        d.finish_game();
        d.act(Action::Restart);
        assert_eq!((d.screen(), d.session().moves().count(), d.game().board().width()), (Screen::Playing, 0, 4));
        assert_eq!(d.names_on_disk(), ["Player"]);
    }
}

#[test]
fn the_daily_and_classic_each_keep_their_own_game() {
    let mut d = classic();
    d.play_greedily(0.1, 2);
    let mut d = later(MONDAY, d);
    d.play(Slot::Daily);
    d.play_greedily(0.1, 3);
    let mut d = later(MONDAY, d);
    d.play(Slot::Daily);
    assert_eq!(d.session().moves().count(), 3);
    let d = d.quit_and_start(Start::Resume(Slot::Mode(Mode::Classic)));
    assert_eq!((d.session().setup().number.0, d.session().moves().count()), (42, 2));
}

#[test]
fn a_board_begun_on_its_day_counts_for_the_streak_and_no_other() {
    let (tuesday, wednesday) = (date(2027, 3, 2), date(2027, 3, 3));
    let mut d = on(MONDAY, Driver::new(Start::Menu, ""));
    d.play(Slot::Daily);
    d.finish_game();
    let mut d = later(tuesday, d);
    assert!(d.shows("1-day streak"), "today's may still be to come");
    d.play(Slot::Daily);
    d.play_greedily(0.1, 2);

    let mut d = later(wednesday, d);
    d.press_in(Slot::Daily, mode::Button::Calendar);
    d.press(daily::Button::Day(tuesday));
    assert!(d.shows("In progress"));
    d.press(daily::Button::Play);
    d.finish_game();
    assert!(d.shows("2-day streak"));
    let mut d = later(wednesday, d);
    d.play(Slot::Daily);
    d.finish_game();
    let mut d = later(wednesday, d);
    assert!(d.shows("3-day streak"));

    let (thursday, friday) = (date(2027, 3, 4), date(2027, 3, 5));
    let mut d = later(friday, d);
    d.press_in(Slot::Daily, mode::Button::Calendar);
    (0..2).for_each(|_| d.press(daily::Button::Day(thursday)));
    d.finish_game();
    let mut d = later(friday, d);
    assert!(!d.shows("-day streak"));
    d.press_in(Slot::Daily, mode::Button::Calendar);
    d.press(daily::Button::Day(thursday));
    assert!(d.shows("Played on a later day"));
}

#[test]
fn a_daily_result_stands_through_a_retry_and_is_copied_without_spoilers() {
    let mut d = on(SATURDAY, Driver::new(Start::Menu, ""));
    d.play(Slot::Daily);
    d.finish_game();
    let first = d.game().score();
    d.act(Action::TakeBack);
    d.wait(0.1);
    let mut d = on(SATURDAY, d.crash_and_start(Start::Menu));
    assert!(d.shows("1-day streak"));
    d.open(Slot::Daily);
    assert!(d.shows(&format!("Best {first}")));

    d.play(Slot::Daily);
    while d.game().classic().unwrap().moves().len() > 0 {
        d.act(Action::TakeBack);
    }
    clear_the_board(&mut d);
    d.until(|d| d.shows("coach") && !d.shows("is playing"));
    d.wait(1.0);
    d.app.shared.profile.given_name = Some(crate::store::Name::new("Ann"));
    d.press(game_over::Button::Share);
    let copied = d.app.take_text_to_copy().unwrap();
    assert!(!d.shows("Copied"));
    for (is_copied, notice) in [(false, "Not copied"), (true, "Copied")] {
        d.app.report_copy(is_copied);
        assert!(d.shows(notice));
    }
    let lines: Vec<&str> = copied.lines().collect();
    assert_eq!((lines.len(), lines[0]), (6, "Popfall daily 2027-03-06"));
    assert!(lines[1].contains(&format!("{} · ", crate::ui::text::number(d.game().score()))), "{copied}");
    assert_eq!((lines[2].chars().count(), lines[3]), (10, &*format!("Cleared · First try: {first}")));
    assert!(lines[4].chars().all(|it| "🔹🔷🔶💥".contains(it)) && lines[4].chars().count() > 4, "{copied}");
    assert!(lines[5].starts_with("Can you beat it? #c/"), "{copied}");
}

#[test]
fn the_first_releases_daily_result_and_games_are_kept() {
    let d = Driver::new(Start::Menu, "");
    std::fs::write(d.dir.path().join("scores.bin"), include_bytes!("../../../tests/golden/scores.bin")).unwrap();
    let mut d = later(date(2026, 3, 15), d);
    d.play(Slot::Daily);
    d.finish_game();
    let mut d = later(date(2026, 3, 15), d);
    assert!(d.shows("2-day streak"));
    d.open(Slot::Daily);
    d.open_tab(1);
    assert!(d.shows("LONGEST STREAK 2 days"), "{:?}", d.words());
    d.open(Slot::Mode(Mode::Classic));
    d.open_tab(1);
    assert!(d.shows("Normal Play") && d.shows("GAMES 2 "), "{:?}", d.words());
}

#[test]
fn a_daily_board_enters_the_top_ten_of_its_rules_and_the_week_shares_one_record() {
    let mut d = finished_classic();
    for day in [date(2027, 2, 28), MONDAY] {
        d = later(day, d);
        d.play(Slot::Daily);
        d.finish_game();
    }
    (0..2).for_each(|_| d.enter());
    assert!(d.shows("Daily board") && d.offers(mode::Button::Row(0)) && !d.offers(mode::Button::Row(1)));
    let mut d = later(MONDAY, d);
    for slot in [Slot::Daily, Slot::Mode(Mode::Classic)] {
        d.open(slot);
        d.open_tab(1);
        assert!(d.shows("GAMES 2 "), "{:?}", d.words());
    }
    (0..2).for_each(|_| d.press(mode::Button::Difficulty));
    assert!(d.shows("Daily · Monday"), "{:?}", d.words());
    let tables = d.tables_on_disk();
    let sizes: Vec<_> = tables.iter().map(|table| (table.difficulty.as_str(), table.entries.len())).collect();
    assert_eq!(sizes, [("normal", 2), ("monday", 1)]);
}

#[test]
fn records_count_a_game_once_however_often_it_ends() {
    let mut d = finished_classic();
    d.act(Action::TakeBack);
    d.finish_game();
    let mut d = d.quit_and_start(Start::numbered(Mode::Classic, 43));
    d.finish_game();
    let best = d.game().score().max(38);
    let mut d = d.quit_and_start(Start::Menu);
    d.open(Slot::Mode(Mode::Classic));
    d.open_tab(1);
    assert!(d.shows("GAMES 2 ") && d.shows(&format!("BEST SCORE {best} ")), "{:?}", d.words());
}

#[test]
fn an_entry_can_be_renamed_and_removed() {
    let mut d = finished_classic().quit_and_start(Start::Menu);
    d.open(Slot::Mode(Mode::Classic));
    d.press(mode::Button::Edit(0));
    d.type_text("Zoë");
    d.enter();
    assert!(d.shows("Zoë") && d.names_on_disk() == ["Zoë"]);
    for (answer, names) in [(confirm::Button::Cancel, 1), (confirm::Button::Proceed, 0)] {
        d.press(mode::Button::Edit(0));
        d.press(name_entry::Button::Remove);
        d.press(answer);
        assert_eq!((d.screen(), d.names_on_disk().len()), (Screen::Mode, names));
    }
}

#[test]
fn the_hud_counts_each_color_and_explains_the_first_pop_that_scores_nothing() {
    let mut d = on_board(Mode::Classic, &["11134", "22234"], "");
    assert!(d.shows("BLOCKS LEFT 10 3 3 2 2 "), "{:?}", d.words());
    for (col, explained) in [(0, false), (4, true), (3, false)] {
        d.pop(Pos::new(col, 0));
        assert_eq!(d.shows("+0: a pair scores nothing"), explained);
    }
}

#[test]
fn the_points_of_an_aimed_group_are_beside_it_in_the_field_and_hide_no_emblem() {
    let mut d = classic();
    while d.screen() == Screen::Playing {
        for group in d.game().board().groups() {
            d.aim(group.anchor());
            let (grid, tag) = (d.layout().grid, d.tag());
            let is_near = |pos: &Pos| !grid.cell_rect(*pos).grow(grid.cell / 4).clip(tag).is_empty();
            assert!(grid.rect.covers(tag) && group.blocks().iter().any(is_near), "{group:?}");
            let mut emblems = d.game().board().blocks().map(|(pos, _)| grid.cell_rect(pos).grow(-grid.cell / 4));
            assert!(emblems.all(|emblem| emblem.clip(tag).is_empty()), "{group:?}");
        }
        d.play_greedily(0.0, 1);
        d.wait(0.8);
    }
}

#[test]
fn a_daily_board_is_measured_against_its_own_day_and_leads_to_the_calendar() {
    let mut d = later(MONDAY, finished_classic());
    d.play(Slot::Daily);
    assert!(!d.shows("YOUR BEST"));
    d.finish_game();
    let first = d.game().score();
    assert!(!d.shows("new best"));
    (0..3).for_each(|_| d.enter());
    assert!(d.screen() == Screen::Daily && d.shows("Monday, March 1"));
    d.press(daily::Button::Play);
    assert!(d.shows(&format!("YOUR BEST {}", crate::ui::text::number(first))));
}

#[test]
fn the_name_of_one_who_gave_none_follows_the_language() {
    let mut d = finished_classic();
    d.set_language("de");
    (0..2).for_each(|_| d.enter());
    d.press(mode::Button::Edit(0));
    assert!(d.shows("Spieler"));
    d.enter();
    assert_eq!(d.names_on_disk(), ["Player"]);
}
