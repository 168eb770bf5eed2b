//! Choosing a game number whose board can be cleared.

use crate::rules::{ClassicRules, GameNumber, Pos, Rng};
use crate::solver::{Goal, Options, Verdict, solve};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(90);
/// On boards up to [`SMALL`] cells these tries ignore the clock, so that a slow or busy machine deals fairly too.
const SURE_TRIES: u32 = 5;
const SMALL: u32 = 160;

/// A board to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub number: GameNumber,
    /// Moves that clear the board, if any are known.
    pub line: Option<Vec<Pos>>,
}

/// Tries game numbers drawn from `entropy` until the solver clears one, and gives up in about a tenth of a second.
/// With `clearable_deals` off it takes the first.
pub fn fair_deal(rules: &ClassicRules, entropy: u64) -> Deal {
    let started = Instant::now();
    let mut rng = Rng::new(entropy);
    let cells = u32::from(rules.width) * u32::from(rules.height);
    let mut positions = 200 * u64::from(cells.max(100));
    let mut sure_tries = if cells <= SMALL { SURE_TRIES } else { 0 };
    loop {
        let number = GameNumber::short(&mut rng);
        let time = if sure_tries > 0 { Duration::MAX } else { PATIENCE.saturating_sub(started.elapsed()) };
        sure_tries = sure_tries.saturating_sub(1);
        if !rules.clearable_deals || time.is_zero() {
            return Deal { number, line: None };
        }
        let options = Options { goal: Goal::Clear, time, positions, memory: 8 << 20, ..Options::default() };
        let solution = solve(&rules.deal(number), rules, &options);
        if solution.verdict == Verdict::Cleared {
            return Deal { number, line: Some(solution.moves) };
        }
        positions += positions / 4;
    }
}
