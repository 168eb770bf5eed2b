//! The engine against the naive model, under random rules and random play.

use super::model::Model;
use crate::rules::rush::{Rush, RushOverride, RushRules};
use crate::rules::{Color, Command, Engine, Event, GameNumber, Pos, Rules, Ticks};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

prop_compose! {
    fn exception()(level in 1..5u32, colors in option::of(2..=10u8), interval_ms in option::of(10..3000u32)) -> RushOverride {
        RushOverride { level, colors, interval_ms }
    }
}

prop_compose! {
    fn rules()(
        (width, height, colors, max_colors) in (2..=7u8, 2..=8u8, 2..=3u8, 2..=10u8),
        (start_level, level_seconds, levels_per_color) in (prop_oneof![9 => 1..4u32, 1 => 996..=999u32], 1..5u32, 1..9u32),
        (interval_ms, speedup_percent, min_interval_ms) in (10..3000u32, 0..=50u8, 10..900u32),
        (last_chance_ms, refill_percent, opening_charges) in (0..900u32, 0..=75u8, 0..=10u32),
        (cross_size, bomb_size, nova_size, bomb_radius, blast_points) in (2..5u32, 3..7u32, 4..9u32, 1..4u8, 0..9u32),
        levels in vec(exception(), 0..3),
    ) -> RushRules {
        RushRules {
            width, height, start_level, level_seconds, colors, max_colors, levels_per_color, interval_ms,
            speedup_percent, min_interval_ms, last_chance_ms, refill_percent, blast_points, opening_charges, levels,
            charges: crate::rules::rush::ChargeRules { cross_size, bomb_size, nova_size, bomb_radius },
        }
    }
}

/// Waits and commands. Clicks lean to the bottom left, where every field has blocks.
fn play() -> impl Strategy<Value = Vec<(u64, Command)>> {
    let click = |(col, row)| Command::Click(Pos::new(col, row));
    let command = prop_oneof![
        8 => (0..4u8, 0..3u8).prop_map(click),
        8 => (0..8u8, 0..8u8).prop_map(click),
        1 => Just(Command::Send),
        1 => Just(Command::TakeBack),
    ];
    vec((prop_oneof![Just(0), 0..20u64], command), 0..150)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn agrees_with_the_model(rules in rules(), seed: u64, play in play()) {
        prop_assert_eq!(Rules::Rush(rules.clone()).validate(), Ok(()));
        let (mut game, mut model) = (Rush::start(rules.clone(), GameNumber(seed), None), Model::new(rules, seed));
        for (wait, command) in play {
            game.advance(Ticks(wait));
            (0..wait).for_each(|_| model.tick());
            prop_assert_eq!(game.apply(command).is_ok(), model.apply(command));
            let block = |(pos, color): (Pos, Color)| ((pos.col.into(), pos.row.into()), color.number(), game.field().charge(pos));
            prop_assert_eq!(game.board().blocks().map(block).collect::<Vec<_>>(), model.blocks());
            prop_assert_eq!(&game.next_row().iter().map(|color| color.number()).collect::<Vec<_>>(), &model.next_row);
            prop_assert_eq!(
                (game.score(), game.level().number, game.time().0, game.countdown().0, game.outcome().is_some()),
                (model.score, model.level(), model.ticks, model.countdown, model.over)
            );
        }
    }

    #[test]
    fn has_a_click_until_a_row_does_not_fit_and_its_events_tell_all(rules in rules(), seed: u64, play in play()) {
        let mut game = Rush::start(rules, GameNumber(seed), None);
        let mut told = game.field().clone();
        for (wait, command) in play {
            let mut events = game.advance(Ticks(wait));
            let before = game.clone();
            match game.apply(command) {
                Ok(more) => events.extend(more),
                Err(_) => prop_assert_eq!(&game, &before),
            }
            events.iter().for_each(|event| match event {
                Event::Cleared(clearing) => told.clear(clearing),
                Event::RowIn(row) => assert_eq!(&told.rise(row.colors.clone(), row.sent), row),
                _ => {}
            });
            prop_assert_eq!(&told, game.field());
            let clicks = game.field().clicks();
            prop_assert!(clicks.iter().all(|&at| game.preview(at).is_ok()));
            let is_sound = if game.is_running() { !clicks.is_empty() } else { game.field().spare_rows() == 0 };
            prop_assert!(is_sound);
        }
    }

    #[test]
    fn brings_the_same_rows_however_it_is_played(rules in rules(), seed: u64, one in play(), other in play()) {
        let rules = RushRules { max_colors: rules.colors, levels: Vec::new(), ..rules };
        let [one, other] = [one, other].map(|play| {
            let mut game = Rush::start(rules.clone(), GameNumber(seed), None);
            let turn = |(wait, command)| [game.advance(Ticks(wait)), game.apply(command).unwrap_or_default()].concat();
            let colors = |event| if let Event::RowIn(row) = event { Some(row.colors) } else { None };
            play.into_iter().flat_map(turn).filter_map(colors).collect::<Vec<_>>()
        });
        prop_assert!(one.starts_with(&other) || other.starts_with(&one));
    }
}

#[test]
fn the_longest_wait_that_any_rules_allow_brings_few_events() {
    let (interval_ms, min_interval_ms) = (3_600_000, 3_600_000);
    let slow = RushRules { interval_ms, min_interval_ms, level_seconds: 1, refill_percent: 0, ..RushRules::default() };
    let mut game = Rush::start(RushRules { width: 64, height: 64, ..slow }, GameNumber(1), None);
    let events = game.advance(Ticks(u64::MAX));
    assert_eq!((events.len(), game.is_running()), (998 + 63 + 1, false));
}
