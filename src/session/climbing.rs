//! What playing has opened: rivals, tiers and perks. It follows from the records, so it merges as they do.

use super::Profile;
use crate::rules::Mode;
use crate::rules::climb::Perk;
use crate::rules::versus::Skill;
use crate::store::{Difficulty, GameId};

/// The names of the difficulties that are tiers, easiest first.
pub const TIERS: [&str; 6] = [Difficulty::NORMAL, "tier-2", "tier-3", "tier-4", "tier-5", "tier-6"];
/// How many stages, passed in all runs together, open each set of perks.
const PRICES: [u32; Perk::SETS] = [2, 8, 16, 26, 38, 52];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opened {
    pub stages_passed: u32,
    /// From 1. A win opens the tier after its own.
    pub tiers: usize,
}

impl Opened {
    pub fn closed_sets(self) -> usize {
        PRICES.iter().filter(|&&price| price > self.stages_passed).count()
    }

    pub fn perks(self) -> &'static [Perk] {
        Perk::without_sets(self.closed_sets())
    }

    /// None once every perk is open.
    pub fn stages_to_next_set(self) -> Option<u32> {
        PRICES.iter().find(|&&price| price > self.stages_passed).map(|price| price - self.stages_passed)
    }
}

/// The difficulties that open one after another, easiest first.
fn ladder(mode: Mode) -> Vec<&'static str> {
    match mode {
        Mode::Versus => Skill::ALL.map(Skill::key).into(),
        Mode::Climb => TIERS.into(),
        Mode::Classic | Mode::Arcade | Mode::Rush => Vec::new(),
    }
}

impl Profile {
    /// How many steps of the mode's ladder are open: up to the one above the highest that a game but `except` has won.
    pub fn steps_open(&self, mode: Mode, except: Option<GameId>) -> usize {
        let ladder = ladder(mode);
        let is_won = |&step: &&str| self.games(mode, step).any(|game| game.cleared && Some(game.id) != except);
        ladder.iter().rposition(is_won).map_or(1, |won| won + 2).min(ladder.len())
    }

    /// A difficulty that is on no ladder always is.
    pub fn is_open(&self, mode: Mode, difficulty: &str) -> bool {
        !ladder(mode)[self.steps_open(mode, None)..].contains(&difficulty)
    }

    /// By every finished run but `except`.
    pub fn opened(&self, except: Option<GameId>) -> Opened {
        let series = self.progress().games().iter().filter(|(series, _)| series.way == Mode::Climb.key());
        let runs = series.flat_map(|(_, runs)| runs).filter(|run| Some(run.id) != except);
        let passed = runs.map(|run| run.level.saturating_sub(u32::from(!run.cleared)));
        Opened { stages_passed: passed.fold(0, u32::saturating_add), tiers: self.steps_open(Mode::Climb, except) }
    }
}
