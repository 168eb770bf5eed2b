//! What playing Climb has opened. It follows from the records, so it merges as they do.

use super::Profile;
use crate::rules::Mode;
use crate::rules::climb::Perk;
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

    /// Any difficulty that is no tier is open.
    pub fn has(self, difficulty: &Difficulty) -> bool {
        difficulty.rules.mode() != Mode::Climb || !TIERS[self.tiers..].contains(&difficulty.name.as_str())
    }
}

impl Profile {
    /// By every finished run but `except`.
    pub fn opened(&self, except: Option<GameId>) -> Opened {
        let mut opened = Opened { stages_passed: 0, tiers: 1 };
        for (series, runs) in self.progress().games().iter().filter(|(series, _)| series.way == Mode::Climb.key()) {
            let tier = TIERS.iter().position(|&name| name == series.difficulty);
            for run in runs.iter().filter(|run| Some(run.id) != except) {
                let passed = run.level.saturating_sub(u32::from(!run.cleared));
                opened.stages_passed = opened.stages_passed.saturating_add(passed);
                opened.tiers = tier.filter(|_| run.cleared).map_or(1, |won| won + 2).clamp(opened.tiers, TIERS.len());
            }
        }
        opened
    }
}
