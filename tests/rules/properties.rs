//! The engine against the naive model, under random rules and random play.

use crate::click;
use crate::model::{ArcadeModel, ClassicModel};
use popfall::replay::{Recorder, Setup};
use popfall::rules::{ArcadeRules, Classic, ClassicRules, Command, Engine, GameNumber, Rules, Ticks};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn classic_rules() -> impl Strategy<Value = ClassicRules> {
    (2..=6u8, 2..=5u8, prop_oneof![4 => 2..=4u8, 1 => 5..=10u8], 0..=2u8, 0..2000u32).prop_map(
        |(width, height, colors, score_offset, clear_bonus)| ClassicRules {
            width,
            height,
            colors,
            score_offset,
            clear_bonus,
            clearable_deals: false,
        },
    )
}

prop_compose! {
    fn arcade_rules()(
        (width, height, colors, max_colors) in (2..=7u8, 2..=4u8, 2..=3u8, 2..=10u8),
        (start_level, columns, columns_step, levels_per_color) in (1..9u32, 1..6u32, 0..2u32, 1..5u32),
        (interval_ms, interval_step_ms, min_interval_ms) in (10..3000u32, 0..300u32, 10..900u32),
        (stray_percent, stray_spared_columns) in (0..=100u8, 0..4u8),
        (click_cost, empty_column_bonus, clear_bonus) in (0..9u32, 0..200u32, 0..2000u32),
    ) -> ArcadeRules {
        ArcadeRules {
            width, height, start_level, columns, columns_step, colors, max_colors, levels_per_color, interval_ms,
            interval_step_ms, min_interval_ms, stray_percent, stray_spared_columns, click_cost, empty_column_bonus,
            clear_bonus, levels: Vec::new(),
        }
    }
}

/// Waits and commands of either mode. Clicks lean to the bottom left, where the blocks are.
fn play() -> impl Strategy<Value = Vec<(u64, Command)>> {
    let command = prop_oneof![
        8 => (0..3u8, 0..2u8).prop_map(|(col, row)| click(col, row)),
        8 => (0..8u8, 0..6u8).prop_map(|(col, row)| click(col, row)),
        2 => Just(Command::TakeBack),
        1 => Just(Command::Redo),
        1 => Just(Command::Send),
        3 => Just(Command::NextLevel),
    ];
    vec((prop_oneof![Just(0), 0..20u64], command), 0..150)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn classic_agrees_with_the_model_and_ends_exactly_when_no_group_is_left(
        rules in classic_rules(), seed: u64, play in play(),
    ) {
        let (mut game, mut model) = (Classic::new(rules, rules.deal(GameNumber(seed))), ClassicModel::new(rules, seed));
        for (_, command) in play {
            prop_assert_eq!(game.apply(command).is_ok(), model.apply(command));
            let (field, score, best_move) = model.state();
            prop_assert_eq!(game.board().rows(), field.rows(rules.width, rules.height));
            prop_assert_eq!((game.score(), i64::from(game.best_move())), (score, best_move));
            prop_assert_eq!(game.outcome().is_none(), field.has_group());
        }
    }

    #[test]
    fn taking_back_then_redoing_changes_only_the_count(rules in classic_rules(), seed: u64, play in play()) {
        let mut game = Classic::new(rules, rules.deal(GameNumber(seed)));
        let state = |game: &Classic| (game.board().clone(), game.score(), game.outcome(), game.best_move(), game.can_redo());
        for (wait, command) in play {
            game.apply(command).ok();
            let (before, counted, depth) = (state(&game), game.take_backs(), game.moves().len().min(wait as usize));
            for command in [Command::TakeBack, Command::Redo] {
                (0..depth).try_for_each(|_| game.apply(command).map(drop))?;
            }
            prop_assert_eq!((state(&game), game.take_backs()), (before, counted + depth as u32));
        }
    }

    #[test]
    fn arcade_agrees_with_the_model(rules in arcade_rules(), seed: u64, play in play()) {
        let mut game = Setup::new(Rules::Arcade(rules.clone()), GameNumber(seed)).start();
        let mut model = ArcadeModel::new(rules.clone(), seed);
        for (wait, command) in play {
            game.advance(Ticks(wait));
            (0..wait).for_each(|_| model.tick());
            prop_assert_eq!(game.apply(command).is_ok(), model.apply(command));
            prop_assert_eq!(game.board().rows(), model.field.rows(rules.width, rules.height));
            prop_assert_eq!(
                (game.score(), game.arcade().unwrap().level().number, game.time().0, game.outcome().is_some()),
                (model.score, model.level, model.time, model.is_over)
            );
        }
    }

    #[test]
    fn a_recording_cut_anywhere_resumes_as_the_same_game(
        rules in prop_oneof![classic_rules().prop_map(Rules::Classic), arcade_rules().prop_map(Rules::Arcade)],
        seed: u64, play in play(),
    ) {
        let mut live = Recorder::new(Setup::new(rules, GameNumber(seed)));
        for (wait, command) in play.into_iter().take(60) {
            live.apply(command).ok();
            live.advance(Ticks(wait));
            let resumed = Recorder::resume(live.replay().clone())?;
            prop_assert_eq!(resumed.game(), live.game());
        }
    }
}
