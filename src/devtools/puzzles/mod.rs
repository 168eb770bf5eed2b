//! Makes the shipped puzzles, and reports on them. See docs/puzzles.md.

mod climb;
mod idea;
#[cfg(test)]
mod tests;

use crate::puzzles::Chapter;
use crate::rules::{Board, ClassicRules, Pos};
use crate::store::shipped_chapters;
use anyhow::{Context, Result};
use idea::{Idea, Lines, Surprise};
use std::fmt::Write;
use std::ops::RangeInclusive;

/// Searches afresh for the boards of one chapter, and returns its pack. The names and the text stay as they are shipped.
pub fn generate(key: &str) -> Result<String> {
    let plan =
        PLANS.iter().find(|plan| plan.key == key).with_context(|| format!("`{key}` is not a generated chapter"))?;
    let (this, others): (Vec<_>, Vec<_>) = shipped_chapters().iter().partition(|chapter| chapter.key == key);
    let mut taken: Vec<_> = others.iter().flat_map(|it| &it.puzzles).map(|it| climb::likeness(&it.board)).collect();
    let (name, text) = this.first().map_or((key, ""), |chapter| (&chapter.name, &chapter.text));
    let mut pack = format!("name = {name:?}\ntext = {text:?}\n");
    for index in 0..PUZZLES_PER_CHAPTER {
        let board = climb::find(&plan.wish(index), |board| !taken.contains(&climb::likeness(board)));
        let board = board.with_context(|| format!("found no puzzle {} for `{key}`", index + 1))?;
        taken.push(climb::likeness(&board));
        let name = this.first().and_then(|chapter| chapter.puzzles.get(index)).map_or("", |puzzle| &puzzle.name);
        let par = searched(&board).survey.par.unwrap_or(0);
        write!(pack, "\n[[puzzle]]\nname = {name:?}\npar = {par}\nboard = \"\"\"\n{board}\n\"\"\"\n")?;
    }
    Ok(pack)
}

/// Where to click for the highest clearing score. None on an empty board. Any other must be clearable.
pub(crate) fn best_move(board: &Board) -> Option<Pos> {
    let points = |size| ClassicRules::default().points(size);
    let worth = |it: &idea::Move| it.par.map(|rest| i64::from(rest) + points(it.group.size()));
    searched(board).openings().into_iter().max_by_key(worth).map(|it| it.group.anchor())
}

/// The table in docs/puzzles.md.
pub fn report() -> String {
    let head =
        "| chapter | blocks | random play clears: median | easiest | hardest | surprise, bits | par by trial |\n";
    head.to_owned() + "|---|---|---|---|---|---|---|\n" + &shipped_chapters().iter().map(row).collect::<String>()
}

fn row(chapter: &Chapter) -> String {
    let mut all: Vec<Lines> = chapter.puzzles.iter().map(|puzzle| searched(&puzzle.board)).collect();
    let mut measure = |figure: fn(&mut Lines) -> f32| spread(all.iter_mut().map(figure).collect());
    let [fewest, _, most] = measure(|it| it.start.block_count() as f32);
    let [hardest, median, easiest] = measure(|it| it.survey.clear_chance).map(percent);
    let surprise = measure(|it| Surprise::of(it).peak)[1];
    let par = percent(measure(|it| it.survey.par_chance)[1]);
    format!("| {} | {fewest}–{most} | {median} | {easiest} | {hardest} | {surprise:.1} | {par} |\n", chapter.name)
}

/// The least, the median and the greatest.
fn spread(mut values: Vec<f32>) -> [f32; 3] {
    values.sort_by(f32::total_cmp);
    let last = values.len() - 1;
    [values[0], values[last / 2].midpoint(values[last.div_ceil(2)]), values[last]]
}

/// To two figures.
fn percent(share: f32) -> String {
    format!("{:.*}%", (-1.0 - share.log10().floor()).max(0.0) as usize, share * 100.0)
}

fn searched(board: &Board) -> Lines {
    Lines::of(board, usize::MAX).0.unwrap_or_else(|| panic!("{board:?} cannot be cleared"))
}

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
