//! Choosing a game number whose board can be cleared.

use crate::rules::{ClassicRules, GameNumber, Pos, Rng};
use crate::solver::{Clock, Goal, Options, Verdict, solve};
use serde::{Deserialize, Serialize};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(90);
/// A board of up to this many cells is dealt in a few milliseconds.
const SMALL: u32 = 160;
/// Up to this many cells and colors, which takes in every shipped difficulty, a good share of boards is cleared at once.
const USUAL: (u32, u8) = (256, 5);
/// Tries that ignore the clock, so that a slow or busy machine deals fairly too: on usual boards, and on other small ones.
const SURE_TRIES: (u32, u32) = (100, 5);
/// The positions that a try may look at, for each cell.
const POSITIONS: u64 = 200;

/// A board to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub number: GameNumber,
    /// Moves that clear the board, if any are known.
    pub line: Option<Vec<Pos>>,
}

pub fn is_slow_to_deal(rules: &ClassicRules) -> bool {
    rules.clearable_deals && cells(rules) > SMALL
}

fn cells(rules: &ClassicRules) -> u32 {
    u32::from(rules.width) * u32::from(rules.height)
}

/// Tries game numbers drawn from `entropy` until the solver clears one. It gives up only under rules that make that
/// rare. With `clearable_deals` off it takes the first.
pub fn fair_deal(rules: &ClassicRules, entropy: u64, now: Clock) -> Deal {
    let (started, mut rng, cells) = (now(), Rng::new(entropy), cells(rules));
    let is_usual = cells <= USUAL.0 && rules.colors <= USUAL.1;
    let mut positions = POSITIONS * u64::from(cells.max(100));
    let mut sure_tries = if is_usual {
        SURE_TRIES.0
    } else if cells <= SMALL {
        SURE_TRIES.1
    } else {
        0
    };
    loop {
        let number = GameNumber::short(&mut rng);
        let time = if sure_tries > 0 { Duration::MAX } else { PATIENCE.saturating_sub(now() - started) };
        sure_tries = sure_tries.saturating_sub(1);
        if !rules.clearable_deals || time.is_zero() {
            return Deal { number, line: None };
        }
        let options =
            Options { goal: Goal::Clear, time, clock: Some(now), positions, memory: 8 << 20, ..Options::default() };
        let solution = solve(&rules.deal(number), rules, &options);
        if solution.verdict == Verdict::Cleared {
            return Deal { number, line: Some(solution.moves) };
        }
        if !is_usual {
            positions += positions / 4;
        }
    }
}
