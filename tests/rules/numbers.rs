//! The numbers that players' files and scripts depend on.

use popfall::rules::{Arcade, ArcadeRules, ClassicRules, Engine, GameNumber, LevelOverride, Ticks};

#[test]
fn the_level_table() {
    let levels = [1, 2, 3, 4, 8, 10, 27, 28, 50, 51, 60].map(|number| ArcadeRules::default().level(number));
    assert_eq!(levels.map(|it| it.columns), [15, 16, 17, 18, 22, 24, 41, 42, 64, 65, 74]);
    assert_eq!(levels.map(|it| it.colors), [3, 3, 3, 4, 5, 5, 9, 10, 10, 10, 10]);
    assert_eq!(levels.map(|it| it.interval_ms), [4000, 3950, 3900, 3850, 3650, 3550, 2700, 2650, 1550, 1500, 1500]);
}

#[test]
fn level_one_adds_no_color() {
    let rules = ArcadeRules { levels_per_color: 1, ..ArcadeRules::default() };
    assert_eq!([1, 2, 3].map(|number| rules.level(number).colors), [3, 4, 5]);
}

#[test]
fn an_override_changes_only_what_it_names_in_its_own_level() {
    let exception = LevelOverride { level: 2, interval_ms: Some(500), ..LevelOverride::default() };
    let rules = ArcadeRules { levels: vec![exception], ..ArcadeRules::default() };
    assert_eq!([1, 2, 3].map(|number| rules.level(number).interval_ms), [4000, 500, 3900]);
    assert_eq!(rules.level(2).columns, 16);
}

#[test]
fn the_last_level_that_can_be_counted_does_not_overflow() {
    let rules = ArcadeRules { columns_step: 1_000_000, interval_step_ms: 3_600_000, ..ArcadeRules::default() };
    let level = rules.level(u32::MAX);
    assert_eq!((level.columns, level.colors, level.interval_ms), (u32::MAX, 10, 1500));
}

#[test]
fn intervals_round_to_the_nearest_tick() {
    assert_eq!([4000, 3950, 1008, 1009].map(Ticks::from_millis), [240, 237, 60, 61].map(Ticks));
}

#[test]
fn game_numbers_keep_their_boards() {
    let rows = |number| ClassicRules::default().deal(GameNumber(number)).rows().join(" ");
    assert_eq!(
        rows(0),
        "11532324 12114323 13544341 33353321 45135212 22131445 43323331 51233154 14455244 14351455 11241415 45445312"
    );
    assert_eq!(
        rows(1),
        "31122143 21551152 32121251 15324134 11145413 43134113 15113154 11355125 14115544 51124112 12131311 32342414"
    );
    assert_eq!(
        rows(u64::MAX),
        "43511234 25343123 25523341 33151255 12115422 52242143 13132512 22425134 33343453 14332411 32214243 24122541"
    );
}

#[test]
fn game_numbers_keep_their_columns() {
    let game = Arcade::start(ArcadeRules::default(), GameNumber(1), None);
    let first: String = game.board().blocks().map(|(_, color)| color.symbol()).collect();
    let second: String = game.next_column().iter().map(|color| color.symbol()).collect();
    assert_eq!([first, second], ["3321333333", "1121322133"]);
}
