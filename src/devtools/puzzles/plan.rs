//! What is asked of each generated chapter.

use super::idea::Idea;
use std::ops::RangeInclusive;

pub const PUZZLES_PER_CHAPTER: usize = 12;

pub struct Plan {
    /// The name of its file.
    pub key: &'static str,
    pub idea: Idea,
    /// How often random play should clear the median puzzle.
    pub chance: f32,
    /// In the first puzzle and in the last.
    pub blocks: RangeInclusive<u32>,
    pub colors: RangeInclusive<u32>,
    /// How many thousand positions to look at for each puzzle.
    pub effort: usize,
    pub seed: u64,
}

const fn plan(
    key: &'static str,
    idea: Idea,
    chance: f32,
    blocks: RangeInclusive<u32>,
    colors: RangeInclusive<u32>,
    effort: usize,
    seed: u64,
) -> Plan {
    Plan { key, idea, chance, blocks, colors, effort, seed }
}

pub const PLANS: [Plan; 10] = [
    plan("fall", Idea::Falling, 0.5, 10..=22, 2..=3, 400, 1),
    plan("close", Idea::Closing, 0.33, 10..=25, 2..=4, 500, 2),
    plan("order", Idea::Order, 0.22, 11..=26, 3..=4, 700, 3),
    plan("strand", Idea::Stranding, 0.14, 12..=28, 3..=4, 900, 4),
    plan("wait", Idea::Waiting, 0.08, 15..=30, 3..=4, 1200, 5),
    plan("save", Idea::Saving, 0.045, 17..=33, 3..=4, 2000, 6),
    plan("meet", Idea::Meeting, 0.025, 18..=35, 3..=5, 2000, 7),
    plan("break", Idea::Breaking, 0.012, 20..=38, 3..=5, 3000, 8),
    plan("key", Idea::Opening, 0.005, 26..=42, 4..=5, 4000, 9),
    plan("master", Idea::Mastery, 0.002, 33..=49, 4..=5, 9000, 10),
];

/// What is asked of one puzzle.
pub struct Wish {
    pub idea: Idea,
    pub chance: f32,
    pub blocks: u32,
    pub colors: u32,
    pub positions: usize,
    pub seed: u64,
}

impl Plan {
    /// Through a chapter, boards grow and luck helps less. The first is easier still, to show the idea.
    pub fn wish(&self, index: usize) -> Wish {
        const SPREAD: f32 = 4.0;
        const FIRST: f32 = 1.5;
        let share = index as f32 / (PUZZLES_PER_CHAPTER - 1) as f32;
        let along = |range: &RangeInclusive<u32>, share: f32| {
            range.start() + ((range.end() - range.start()) as f32 * share).round() as u32
        };
        Wish {
            idea: self.idea,
            chance: (self.chance * SPREAD.powf(0.5 - share) * if index == 0 { FIRST } else { 1.0 }).min(1.0),
            blocks: along(&self.blocks, share.powf(0.8)),
            colors: along(&self.colors, share.sqrt()),
            positions: (self.effort as f32 * 1000.0 * (0.5 + share)) as usize,
            seed: self.seed * 1000 + index as u64,
        }
    }
}
