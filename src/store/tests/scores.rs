use super::{NOON, ann, finished, ids, normal, rising, saved};
use crate::bots;
use crate::replay::{Recorder, Setup};
use crate::rules::{ArcadeRules, ClassicRules, Command, GameNumber, Mode, Rules};
use crate::store::scores::DailyResult;
use crate::store::{Details, GameId, Name, SavedGame, Scores};
use jiff::civil::date;

fn played(id: u64, rules: Rules) -> SavedGame {
    saved(id, &bots::play(Setup::new(rules, GameNumber(id)), 2.0))
}

#[test]
fn a_table_keeps_the_best_ten_in_order() {
    let (games, mut scores) = (rising(12), Scores::default());
    for game in &games[1..] {
        assert_eq!(scores.rank_for(game), Some(0));
        assert_eq!(scores.record(game, ann(), NOON), Some(0));
    }
    assert_eq!(ids(&scores), games[2..].iter().rev().map(|game| game.id).collect::<Vec<_>>());
    assert_eq!(scores.rank_for(&games[0]), None);
    let level_with_tenth = SavedGame { id: GameId(999), ..games[2].clone() };
    assert_eq!(scores.rank_for(&level_with_tenth), None);
}

#[test]
fn a_tie_ranks_below_the_older_entry() {
    let mut scores = Scores::default();
    scores.record(&finished(1), ann(), NOON);
    assert_eq!(scores.record(&SavedGame { id: GameId(2), ..finished(1) }, ann(), NOON), Some(1));
}

#[test]
fn a_game_enters_once_even_if_it_goes_on_to_score_more() {
    let (games, mut scores) = (rising(2), Scores::default());
    scores.record(&games[0], ann(), NOON);
    let before = scores.clone();
    for game in &games {
        assert_eq!(scores.record(&SavedGame { id: games[0].id, ..game.clone() }, Name::new("Bo"), NOON), None);
    }
    assert_eq!(scores, before);
}

#[test]
fn no_points_a_loaded_board_or_a_false_score_enter_nothing() {
    let loaded = Setup { board: Some(ClassicRules::default().deal(GameNumber(1))), ..normal(1) };
    let mut liar = finished(3);
    liar.replay.score += 1;
    let mut scores = Scores::default();
    for game in [saved(1, &Recorder::new(normal(1))), saved(2, &bots::play(loaded, 2.0)), liar] {
        assert_eq!(scores.record(&game, ann(), NOON), None);
    }
    assert_eq!(scores, Scores::default());
}

#[test]
fn each_set_of_rule_values_has_its_own_table() {
    let tweaked = Rules::Classic(ClassicRules { clear_bonus: 999, ..ClassicRules::default() });
    let mut scores = Scores::default();
    for game in [played(1, Rules::Arcade(ArcadeRules::default())), finished(2), played(3, tweaked.clone())] {
        assert_eq!(scores.record(&game, ann(), NOON), Some(0));
    }
    let modes: Vec<Mode> = scores.tables().iter().map(|table| table.rules.mode()).collect();
    assert_eq!(modes, [Mode::Classic, Mode::Classic, Mode::Arcade]);
    assert_eq!(scores.table(&tweaked).unwrap().entries[0].id, GameId(3));
}

#[test]
fn an_entry_tells_how_the_game_went() {
    let mut game = bots::play(normal(5), 2.0);
    for command in [Command::TakeBack, Command::Hint, Command::Hint, Command::Redo] {
        game.apply(command).unwrap();
    }
    let mut scores = Scores::default();
    assert_eq!(scores.last_name().as_str(), "Player");
    scores.record(&saved(9, &game), ann(), NOON);
    let (entry, game) = (&scores.tables()[0].entries[0], game.game());
    assert_eq!((entry.score, entry.time, entry.best_move), (game.score(), game.time(), game.best_move()));
    assert_eq!((&entry.name, entry.date, entry.number, scores.last_name()), (&ann(), NOON, GameNumber(5), &ann()));
    let left = game.board().block_count();
    assert_eq!(entry.details, Details::Classic { left, take_backs: 1, hints: 2, unaided: false });
}

#[test]
fn the_daily_best_is_kept_outside_the_top_ten_too() {
    let (games, mut scores, day) = (rising(12), Scores::default(), NOON.date());
    for game in &games[2..] {
        scores.record(game, ann(), NOON);
    }
    assert_eq!(scores.daily.get(&day).copied(), None);
    for game in [&games[1], &games[0]] {
        assert_eq!(scores.record(&SavedGame { daily: Some(day), ..game.clone() }, ann(), NOON), None);
    }
    assert_eq!(scores.daily.get(&day).copied(), Some(DailyResult { score: games[1].replay.score, cleared: false }));
}

#[test]
fn only_a_daily_board_finished_on_its_day_is_kept_with_the_scores() {
    let mut scores = Scores::default();
    for day in [date(2026, 3, 13), date(2026, 3, 14)] {
        scores.record(&SavedGame { daily: Some(day), ..finished(1) }, ann(), NOON);
    }
    let unfinished = SavedGame { daily: Some(date(2026, 3, 15)), ..saved(2, &Recorder::new(normal(2))) };
    scores.record(&unfinished, ann(), date(2026, 3, 15).at(9, 0, 0, 0));
    assert_eq!(scores.daily.keys().copied().collect::<Vec<_>>(), [NOON.date()]);
}

#[test]
fn names_are_short_plain_text_of_any_script() {
    for (typed, kept) in [
        ("  Zoë \"Z\" O'Neil ", "Zoë \"Z\" O'Neil"),
        ("\u{1b}[2JAnn\r\n\u{9b}\u{7f}\u{202e}\u{2028}", "[2JAnn"),
        ("一二三四五六七八九十一二三四五六七", "一二三四五六七八九十一二三四五六"),
        ("می\u{200c}خواهم", "می\u{200c}خواهم"),
        (" \t\0", "Player"),
    ] {
        assert_eq!(Name::new(typed).as_str(), kept);
    }
}

#[test]
fn a_name_that_shows_nothing_is_no_name() {
    for blank in ["\u{200b}\u{200b}", " \u{2060}\u{200d} ", "\u{3164}", "\u{2800}", "\u{ad}\u{fe0f}", "\u{3000}"] {
        assert_eq!(Name::new(blank), Name::default(), "{blank:?}");
    }
    assert_eq!(Name::new(&("\u{200b}".repeat(16) + "Ann")).as_str(), "Ann");
    for name in ["👩\u{200d}🚀", "Zoe\u{308}", "❤\u{fe0f}"] {
        assert_eq!(Name::new(name).as_str(), name);
    }
}
