//! A stand-in for a player, to compare difficulties by: it pops the largest group, at a steady pace.

use crate::game::{Game, Recorder, Setup};
use crate::rules::{Command, Phase, Ticks};

/// Under gentle enough rules a game never ends.
pub const MAX_PLAY_TIME: Ticks = Ticks(3 * 3600 * Ticks::PER_SECOND);

/// Plays until the game is over, has lasted [`MAX_PLAY_TIME`], or fills a replay.
pub fn play(setup: Setup, clicks_per_second: f64) -> Recorder {
    let max_steps = setup.max_steps();
    let mut recorder = Recorder::new(setup);
    // Each turn's tick is worked out from the start, so that rounding does not add up.
    let tick_of = |turn: u32| Ticks((f64::from(turn) * Ticks::PER_SECOND as f64 / clicks_per_second) as u64);
    for turn in 1.. {
        recorder.advance(tick_of(turn) - tick_of(turn - 1));
        let game = recorder.game();
        if game.outcome().is_some() || game.time() >= MAX_PLAY_TIME || recorder.replay().steps.len() >= max_steps {
            break;
        }
        if choose(game).is_some_and(|command| recorder.apply(command).is_err()) {
            break;
        }
    }
    recorder
}

fn choose(game: &Game) -> Option<Command> {
    if game.arcade().is_some_and(|arcade| arcade.phase() == Phase::LevelComplete) {
        return Some(Command::NextLevel);
    }
    let largest = game.board().groups().into_iter().max_by_key(|group| (group.size(), game.points(group)))?;
    Some(Command::Click(largest.anchor()))
}
