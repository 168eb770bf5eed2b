//! Stand-ins for a player, to compare difficulties by, which click at a steady pace; and the rivals of Versus.

pub mod duel;
mod rival;
mod rush;

pub use rival::Rival;
pub use rush::Bot;

use crate::replay::{Recorder, Setup};
use crate::rules::{Command, Game, Phase, Rng, Ticks};

/// Under gentle enough rules a game never ends.
pub const MAX_PLAY_TIME: Ticks = Ticks(3 * 3600 * Ticks::PER_SECOND);

pub struct Played {
    pub recorder: Recorder,
    /// Play time with nothing to click.
    pub idle: Ticks,
}

/// Plays until the game is over, has lasted [`MAX_PLAY_TIME`], or fills a replay. Only Rush has a planner.
pub fn run(setup: Setup, bot: Bot, clicks_per_second: f64) -> Played {
    // Its dice must not be the game's.
    let (max_steps, mut rng) = (setup.max_steps(), Rng::new(!setup.number.0));
    let mut played = Played { recorder: Recorder::new(setup), idle: Ticks::ZERO };
    // Each turn's tick is worked out from the start, so that rounding does not add up.
    let tick_of = |turn: u32| Ticks((f64::from(turn) * Ticks::PER_SECOND as f64 / clicks_per_second) as u64);
    for turn in 1.. {
        played.wait(tick_of(turn) - tick_of(turn - 1));
        let recorder = &mut played.recorder;
        let game = recorder.game();
        if game.outcome().is_some() || game.time() >= MAX_PLAY_TIME || recorder.replay().steps.len() >= max_steps {
            break;
        }
        if choose(game, bot, &mut rng).is_some_and(|command| recorder.apply(command).is_err()) {
            break;
        }
    }
    played
}

/// A whole game by the default bot.
#[cfg(any(test, feature = "devtools"))]
pub fn play(setup: Setup, clicks_per_second: f64) -> Recorder {
    run(setup, Bot::default(), clicks_per_second).recorder
}

impl Played {
    /// From event to event, as each may bring something to click.
    fn wait(&mut self, mut ticks: Ticks) {
        while ticks > Ticks::ZERO && self.recorder.game().is_running() {
            let game = self.recorder.game();
            let step = game.until_next_event().map_or(ticks, |next| next.min(ticks));
            if !game.has_click() {
                self.idle += step;
            }
            self.recorder.advance(step);
            ticks = ticks - step;
        }
    }
}

fn choose(game: &Game, bot: Bot, rng: &mut Rng) -> Option<Command> {
    match game {
        Game::Arcade(arcade) if arcade.phase() == Phase::LevelComplete => Some(Command::NextLevel),
        Game::Classic(_) | Game::Arcade(_) => {
            let groups = game.board().groups();
            let chosen = match bot {
                Bot::Random => groups.get(rng.below(groups.len().max(1) as u64) as usize),
                Bot::Largest | Bot::Planner => groups.iter().max_by_key(|group| (group.size(), game.points(group))),
            };
            Some(Command::Click(chosen?.anchor()))
        }
        Game::Rush(rush) => bot.choose(rush, rng).map(Command::Click),
        // A match needs two: see `duel`.
        Game::Versus(_) => None,
    }
}
