use crate::{click, picture};
use popfall::rules::{
    Arcade, ArcadeRules, Command, Engine, Event, GameNumber, Outcome, Phase, Refusal, Rules, Score, Ticks,
};

const INTERVAL: Ticks = Ticks(240);

fn calm() -> ArcadeRules {
    ArcadeRules { stray_percent: 0, ..ArcadeRules::default() }
}

fn game(rules: ArcadeRules, rows: &str) -> Arcade {
    Arcade::start(rules, GameNumber(1), Some(picture(rows)))
}

/// The field without its leftmost column, which is random.
fn right_part(game: &Arcade) -> Vec<String> {
    game.board().rows().iter().map(|row| row[1..].to_owned()).collect()
}

#[test]
fn a_level_starts_with_one_full_column_at_the_left() {
    let game = Arcade::start(ArcadeRules::default(), GameNumber(1), None);
    assert_eq!(right_part(&game), [".............."; 10]);
    assert_eq!((game.board().block_count(), game.columns_in(), game.countdown()), (10, 1, INTERVAL));
}

#[test]
fn only_the_columns_left_of_the_first_gap_move() {
    let mut game = game(
        calm(),
        "4..6..
         45.7.8",
    );
    assert_eq!(game.advance(INTERVAL - Ticks(1)), []);
    assert!(matches!(game.advance(Ticks(1))[..], [Event::ColumnIn { gap: 2, sent: false, .. }]));
    assert_eq!(right_part(&game), ["4.6..", "457.8"]);
    assert_eq!(game.board().block_count(), 8);
}

#[test]
fn columns_never_close() {
    let mut game = game(calm(), "123 123");
    game.apply(click(1, 0)).unwrap();
    assert_eq!(game.board(), &picture("1.3 1.3"));
    assert_eq!(game.apply(Command::TakeBack), Err(Refusal::NotNow));
}

#[test]
fn a_pop_scores_by_size_level_colors_and_color_and_every_click_costs_one() {
    let mut game = game(ArcadeRules { start_level: 4, ..calm() }, "31. 332");
    game.apply(click(2, 0)).unwrap();
    game.apply(click(2, 1)).unwrap();
    assert_eq!(game.score(), -2);
    game.apply(click(0, 0)).unwrap();
    assert_eq!(game.score(), -3 + 3 * (4 + 4) * 3);
}

#[test]
fn a_full_field_loses_even_with_the_last_column_in() {
    let mut game = game(ArcadeRules { columns: 1, ..calm() }, "... 123");
    assert_eq!(game.apply(Command::Send), Err(Refusal::NoRoom));
    assert_eq!(game.advance(INTERVAL), [Event::Over(Outcome::Overrun)]);
    assert_eq!(game.apply(click(0, 0)), Err(Refusal::GameOver));
}

#[test]
fn a_cleared_level_four_gives_6000_and_4000() {
    let rules = ArcadeRules { start_level: 4, columns: 1, columns_step: 0, ..calm() };
    let mut game = game(rules, "1.............. 1..............");
    game.apply(click(0, 0)).unwrap();
    let before = game.score();
    assert_eq!(
        game.apply(Command::Send).unwrap(),
        [Event::LevelEnd { column_bonus: 6000, clear_bonus: 4000, sent: true }]
    );
    assert_eq!(game.score() - before, 10_000);
}

#[test]
fn a_level_ends_with_nothing_moved_and_waits_for_the_next() {
    let mut game = game(ArcadeRules { columns: 1, stray_percent: 100, ..calm() }, "1.... 1.2..");
    assert_eq!(game.advance(Ticks(10_000)), [Event::LevelEnd { column_bonus: 300, clear_bonus: 0, sent: false }]);
    assert_eq!((game.board(), game.phase(), game.time()), (&picture("1.... 1.2.."), Phase::LevelComplete, INTERVAL));
    game.apply(Command::NextLevel).unwrap();
    assert_eq!((game.level().number, game.board().block_count(), game.countdown()), (2, 2, Ticks(237)));
}

#[test]
fn send_is_free_and_restarts_the_interval() {
    let mut game = Arcade::start(calm(), GameNumber(1), None);
    game.advance(Ticks(100));
    assert!(matches!(game.apply(Command::Send).unwrap()[..], [Event::ColumnIn { sent: true, .. }]));
    assert_eq!((game.score(), game.columns_in(), game.countdown()), (0, 2, INTERVAL));
}

#[test]
fn strays_come_at_their_rate_and_spare_the_bottom_row_and_the_right() {
    let mut strays = Vec::new();
    for number in 0..2000 {
        let events = Arcade::start(ArcadeRules::default(), GameNumber(number), None).advance(INTERVAL);
        strays
            .extend(events.iter().filter_map(|it| if let Event::Stray { from, .. } = it { Some(*from) } else { None }));
    }
    // Half are tried, and 11 of the 13 columns they aim at are still empty: 846 expected.
    assert!((780..910).contains(&strays.len()), "{}", strays.len());
    let span = |values: Vec<u8>| (values.iter().min().copied(), values.iter().max().copied());
    assert_eq!(span(strays.iter().map(|it| it.col).collect()), (Some(2), Some(12)));
    assert_eq!(span(strays.iter().map(|it| it.row).collect()), (Some(1), Some(9)));
}

#[test]
fn a_stray_never_fills_the_last_empty_column() {
    let rules = ArcadeRules { width: 3, stray_percent: 100, stray_spared_columns: 0, ..calm() };
    for number in 0..100 {
        let mut game = Arcade::start(rules.clone(), GameNumber(number), None);
        game.advance(INTERVAL);
        assert_eq!(game.board().empty_columns().collect::<Vec<_>>(), [2]);
    }
}

#[test]
fn scores_stop_at_the_top_under_the_most_extreme_rules() {
    let rules = ArcadeRules {
        width: 64,
        height: 2,
        start_level: 1_000_000,
        columns: 1,
        columns_step: 0,
        empty_column_bonus: 1_000_000_000,
        clear_bonus: 1_000_000_000,
        ..calm()
    };
    Rules::Arcade(rules.clone()).validate().unwrap();
    let mut game = Arcade::start(rules, GameNumber(1), None);
    for _ in 0..200 {
        let before = game.score();
        game.apply(Command::Send).unwrap();
        game.apply(Command::NextLevel).unwrap();
        assert!(game.score() >= before);
    }
    assert_eq!(game.score(), Score::MAX);
}
