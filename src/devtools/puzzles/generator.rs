//! The plan of each generated chapter, and the search for a puzzle that fits it: a random board is changed a block at a
//! time, and what is better is kept.

use super::idea::{Idea, Lines, Surprise, blocks_of};
use crate::devtools::players::lone_blocks;
use crate::rules::{Board, Color, Rng};
use std::ops::RangeInclusive;

pub const PUZZLES_PER_CHAPTER: usize = 12;

/// What is asked of a chapter.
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

pub const PLANS: [Plan; 10] = [
    Plan { key: "fall", idea: Idea::Falling, chance: 0.5, blocks: 10..=22, colors: 2..=3, effort: 400, seed: 1 },
    Plan { key: "close", idea: Idea::Closing, chance: 0.33, blocks: 10..=25, colors: 2..=4, effort: 500, seed: 2 },
    Plan { key: "order", idea: Idea::Order, chance: 0.22, blocks: 11..=26, colors: 3..=4, effort: 700, seed: 3 },
    Plan { key: "strand", idea: Idea::Stranding, chance: 0.14, blocks: 12..=28, colors: 3..=4, effort: 900, seed: 4 },
    Plan { key: "wait", idea: Idea::Waiting, chance: 0.08, blocks: 15..=30, colors: 3..=4, effort: 1200, seed: 5 },
    Plan { key: "save", idea: Idea::Saving, chance: 0.045, blocks: 17..=33, colors: 3..=4, effort: 2000, seed: 6 },
    Plan { key: "meet", idea: Idea::Meeting, chance: 0.025, blocks: 18..=35, colors: 3..=5, effort: 2000, seed: 7 },
    Plan { key: "break", idea: Idea::Breaking, chance: 0.012, blocks: 20..=38, colors: 3..=5, effort: 3000, seed: 8 },
    Plan { key: "key", idea: Idea::Opening, chance: 0.005, blocks: 26..=42, colors: 4..=5, effort: 4000, seed: 9 },
    Plan { key: "master", idea: Idea::Mastery, chance: 0.002, blocks: 33..=49, colors: 4..=5, effort: 9000, seed: 10 },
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

/// A board with more positions than this is passed over, so that more boards are tried and every par is quick to prove.
const MOST_POSITIONS: usize = 30_000;

/// Each column from the bottom.
type Columns = Vec<Vec<Color>>;

/// The best board found that has the idea and that `is_new` lets through.
pub fn find(wish: &Wish, is_new: impl Fn(&Board) -> bool) -> Option<Board> {
    /// Changes in a row that bring nothing, before it starts again from another board.
    const PATIENCE: u32 = 400;
    /// What judging a board costs besides the search, in positions.
    const OVERHEAD: usize = 60;
    /// How much worse a change may be and still be kept, so as to get off a small hill.
    const SLACK: f32 = 0.15;

    let mut rng = Rng::new(wish.seed);
    let (heights, palette) = (outline(wish.blocks, &mut rng), palette(wish.colors, &mut rng));
    let mut best: Option<(f32, Board)> = None;
    let mut current: Option<((bool, f32), Columns)> = None;
    let (mut spent, mut idle, mut is_near) = (0, 0, false);
    while spent < wish.positions || !is_near && spent < 4 * wish.positions {
        let columns = match &current {
            Some((_, columns)) => changed(columns, &palette, &mut rng),
            None => heights.iter().map(|&height| (0..height).map(|_| pick(&palette, &mut rng)).collect()).collect(),
        };
        let board = board_of(&columns);
        spent += 1;
        if palette.iter().any(|&color| blocks_of(&board, color).len() < 2) || !wish.idea.may_hold(&board) {
            continue;
        }
        let (lines, positions) = Lines::of(&board, MOST_POSITIONS);
        (spent, idle) = (spent + positions + OVERHEAD, idle + 1);
        let Some(mut lines) = lines else { continue };
        let merit = merit(wish, &mut lines);
        let bar = current.as_ref().map_or((false, f32::MIN), |&((has_idea, merit), _)| (has_idea, merit - SLACK));
        if (true, merit) > bar {
            let has_idea = wish.idea.holds(&mut lines);
            if has_idea && best.as_ref().is_none_or(|best| merit > best.0) && is_new(&board) {
                (best, idle, is_near) = (Some((merit, board)), 0, miss(wish, &lines) < 0.5);
            }
            if (has_idea, merit) > bar {
                // Until it has the idea it wanders freely.
                current = Some(((has_idea, if has_idea { merit } else { merit - 2.0 }), columns));
            }
        }
        if idle > PATIENCE {
            (current, idle) = (None, 0);
        }
    }
    best.map(|(_, board)| board)
}

/// One surprising move counts for a board, and more hard moves count against it. So do missing the wished difficulty,
/// a speckled look, and a par that any clearing line would make.
fn merit(wish: &Wish, lines: &mut Lines) -> f32 {
    let (surprise, survey) = (Surprise::of(lines), lines.survey);
    let speckle = lone_blocks(&lines.start) as f32 / wish.blocks as f32;
    let hidden_par = -survey.par_chance.log2();
    let challenge = match wish.idea {
        Idea::Mastery => 0.5 * hidden_par.min(13.0),
        _ if wish.chance == 1.0 => -hidden_par,
        _ => 0.4 * hidden_par.min(2.0) - 0.4 * surprise.rest,
    };
    surprise.peak.min(5.0) + challenge - 4.0 * miss(wish, lines) - 3.0 * speckle
}

/// By how many doublings its chance of a random clear differs from the wish.
fn miss(wish: &Wish, lines: &Lines) -> f32 {
    (lines.survey.clear_chance / wish.chance).log2().abs()
}

/// The heights of the columns: a block, a hill, a valley, stairs or battlements, with about this many blocks.
fn outline(blocks: u32, rng: &mut Rng) -> Vec<u32> {
    let side = (blocks as f32).sqrt();
    loop {
        let width = side.round() as u32 + rng.below(3) as u32;
        let (shape, base) = (rng.below(8), 1 + rng.below(8) as u32);
        let height = |col: u32| {
            let from_edge = col.min(width - 1 - col);
            base + match shape {
                0 => from_edge,
                1 => (width - 1) / 2 - from_edge,
                2 => col * 2 / 3,
                3 => (width - 1 - col) * 2 / 3,
                4 => (from_edge + 1) % 2,
                5 => from_edge.min(1),
                _ => 0,
            }
        };
        let heights: Vec<u32> = (0..width).map(height).collect();
        if heights.iter().sum::<u32>().abs_diff(blocks) <= blocks / 14 && heights.iter().any(|&height| height > 1) {
            return heights;
        }
    }
}

/// From the first five colors, which are the easiest to tell apart.
fn palette(colors: u32, rng: &mut Rng) -> Vec<Color> {
    let mut palette: Vec<Color> = Color::ALL[..5].iter().rev().copied().collect();
    while palette.len() > colors as usize {
        palette.remove(rng.below(palette.len() as u64) as usize);
    }
    palette
}

/// With one block recolored, or two swapped.
fn changed(columns: &Columns, palette: &[Color], rng: &mut Rng) -> Columns {
    let mut cell = || {
        let col = rng.below(columns.len() as u64) as usize;
        (col, rng.below(columns[col].len() as u64) as usize)
    };
    let (one, other) = (cell(), cell());
    let mut changed = columns.clone();
    if rng.below(3) == 0 {
        (changed[one.0][one.1], changed[other.0][other.1]) = (columns[other.0][other.1], columns[one.0][one.1]);
    } else {
        changed[one.0][one.1] = pick(palette, rng);
    }
    if changed == *columns { self::changed(columns, palette, rng) } else { changed }
}

fn pick(palette: &[Color], rng: &mut Rng) -> Color {
    *rng.pick(palette).expect("a color")
}

fn board_of(columns: &Columns) -> Board {
    let mut board = Board::empty(columns.len() as u8, columns.iter().map(Vec::len).max().unwrap_or(0) as u8);
    for (col, column) in (0..).zip(columns) {
        for &color in column {
            board.stack(col, color);
        }
    }
    board
}

/// The same for two boards that differ only in their colors, or as mirror images.
pub fn likeness(board: &Board) -> Vec<Vec<usize>> {
    let mut columns: Columns = vec![Vec::new(); board.width().into()];
    board.blocks().for_each(|(pos, color)| columns[usize::from(pos.col)].push(color));
    columns.retain(|column| !column.is_empty());
    let renumbered = |columns: &Columns| -> Vec<Vec<usize>> {
        let first_seen = |color: &Color| columns.iter().flatten().take_while(|&it| it != color).count();
        columns.iter().map(|column| column.iter().map(first_seen).collect()).collect()
    };
    renumbered(&columns).min(renumbered(&columns.iter().rev().cloned().collect()))
}
