//! Stand-ins for a player, to compare difficulties by, which click at a steady pace; and the rivals of Versus.

mod auto_send;
pub mod climb;
pub mod rival;

pub use auto_send::until_auto_send;
pub use rival::Rival;

use crate::replay::{Recorder, Setup};
use crate::rules::rush::{Charge, Clearing, Field, Rush, RushRules};
use crate::rules::{Command, Event, Game, Phase, Pos, Rng, Score, Ticks};
use climb::Picks;

/// Under gentle enough rules a game never ends.
pub const MAX_PLAY_TIME: Ticks = Ticks(3 * 3600 * Ticks::PER_SECOND);

pub struct Played {
    pub recorder: Recorder,
    /// Play time with nothing to click.
    pub idle: Ticks,
    /// Each click of Rush: when it came, the blocks that it cleared, and its points.
    pub clears: Vec<(Ticks, u32, Score)>,
}

/// Plays until the game is over, has lasted [`MAX_PLAY_TIME`], or fills a replay. Only Rush and Climb have a planner.
pub fn run(setup: Setup, bot: Bot, picks: Picks, clicks_per_second: f64, auto_send: bool) -> Played {
    // Its dice must not be the game's.
    let (max_steps, mut rng) = (setup.max_steps(), Rng::new(!setup.number.0));
    let mut played = Played { recorder: Recorder::new(setup), idle: Ticks::ZERO, clears: Vec::new() };
    // Each turn's tick is worked out from the start, so that rounding does not add up.
    let tick_of = |turn: u32| Ticks((f64::from(turn) * Ticks::PER_SECOND as f64 / clicks_per_second) as u64);
    for turn in 1.. {
        played.wait(tick_of(turn) - tick_of(turn - 1), auto_send);
        let recorder = &mut played.recorder;
        let game = recorder.game();
        if game.outcome().is_some() || game.time() >= MAX_PLAY_TIME || recorder.replay().steps.len() >= max_steps {
            break;
        }
        let Some(command) = choose(game, bot, picks, &mut rng) else { continue };
        let Ok(events) = recorder.apply(command) else { break };
        if let Some(Event::Cleared(clearing)) = events.first() {
            played.clears.push((recorder.game().time(), clearing.removed().count() as u32, clearing.points));
        }
    }
    played
}

/// A whole game by the default bot.
#[cfg(any(test, feature = "devtools"))]
pub fn play(setup: Setup, clicks_per_second: f64) -> Recorder {
    run(setup, Bot::default(), Picks::Random, clicks_per_second, false).recorder
}

impl Played {
    /// From event to event, as each may bring something to click.
    fn wait(&mut self, mut ticks: Ticks, auto_send: bool) {
        while ticks > Ticks::ZERO && self.recorder.game().is_running() {
            let has_room = self.recorder.replay().steps.len() < self.recorder.replay().setup.max_steps();
            let until_send = until_auto_send(&self.recorder).filter(|_| auto_send && has_room);
            if until_send == Some(Ticks::ZERO) && self.recorder.apply(Command::Send).is_ok() {
                continue;
            }
            let game = self.recorder.game();
            let step = game.until_next_event().into_iter().chain(until_send).fold(ticks, Ticks::min);
            if !game.has_click() {
                self.idle += step;
            }
            self.recorder.advance(step);
            ticks = ticks - step;
        }
    }
}

fn choose(game: &Game, bot: Bot, picks: Picks, rng: &mut Rng) -> Option<Command> {
    match game {
        Game::Arcade(arcade) if arcade.phase() == Phase::LevelComplete => Some(Command::NextLevel),
        Game::Classic(_) | Game::Arcade(_) => {
            let groups = game.board().groups();
            let chosen = match bot {
                Bot::Random => rng.pick(&groups),
                Bot::Largest | Bot::Planner => groups.iter().max_by_key(|group| (group.size(), game.points(group))),
            };
            Some(Command::Click(chosen?.anchor()))
        }
        Game::Rush(rush) => bot.choose(rush, rng).map(Command::Click),
        Game::Climb(run) if !run.offers().is_empty() => Some(picks.choose(run, rng)),
        Game::Climb(run) => Some(Command::Click(match (bot, run.field().clicks()) {
            (Bot::Random, clicks) => *rng.pick(&clicks)?,
            (Bot::Largest, _) => climb::best_click(run, 1)?.1,
            (Bot::Planner, _) => climb::best_click(run, 2)?.1,
        })),
        // A match needs two: see `rival::play_round`.
        Game::Versus(_) => None,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "desktop", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Bot {
    /// Clicks any group or charge
    Random,
    /// Makes the click that removes the most blocks, or in Climb pays most
    #[default]
    Largest,
    /// For Rush and Climb. Looks one move ahead: grows groups and saves charges for a chain, while there is room
    Planner,
}

/// The planner counts the points that a group would score at this share, since it may yet break up.
const GROUP_PERCENT: Score = 90;
/// With fewer spare rows than this the planner starts to pay for room.
const SAFE_ROWS: Score = 4;
/// What it pays, times the square of the blocks over that line, in hundredths of a point.
const CROWDING_COST: Score = 40;

impl Bot {
    pub fn choose(self, game: &Rush, rng: &mut Rng) -> Option<Pos> {
        let clicks = game.field().clicks();
        // Level 1 stands for any: it scales all points alike.
        let clearings = clicks.iter().filter_map(|&at| Clearing::of(game.field(), at, game.rules(), 1).ok());
        let best = match self {
            Bot::Random => return rng.pick(&clicks).copied(),
            Bot::Largest => clearings.max_by_key(|it| (it.removed().count(), it.points)),
            Bot::Planner => clearings.max_by_key(|it| {
                let mut field = game.field().clone();
                field.clear(it);
                it.points * 100 + promise(&field, game.rules())
            }),
        };
        best.map(|clearing| clearing.at)
    }
}

/// What a field is worth to the planner, in hundredths of a point.
fn promise(field: &Field, rules: &RushRules) -> Score {
    let groups: Score = field.board().groups().iter().map(|group| rules.pop_points(group.size(), 1)).sum();
    // About twice the blocks that it clears, since a saved charge may end up in a chain.
    let reach = |charge| match charge {
        Charge::Cross => 30,
        Charge::Bomb => 40,
        Charge::Nova => 60,
    };
    let blocks = field.charges().iter().map(|&(_, charge)| reach(charge)).sum();
    let charges = rules.chain_points(blocks, 1, 1);
    let safe = Score::from(field.cells()) - SAFE_ROWS * Score::from(field.board().width());
    let crowding = (Score::from(field.board().block_count()) - safe).max(0);
    groups * GROUP_PERCENT + charges * 100 - crowding.pow(2) * CROWDING_COST
}
