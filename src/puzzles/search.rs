//! Tries every line of a board, so what it says is exact.

use crate::rules::{Board, ClassicRules, Score};
use crate::solver::position::Position;
use crate::solver::{self, Goal, Options, Verdict};
use rustc_hash::FxHashMap;
use std::time::Duration;

/// Up to this many blocks, a board of any shape is searched to the end.
const ALWAYS_EXACT: u32 = 30;

/// What all the lines from a position come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Survey {
    /// The highest score of a line that clears, with the bonus. None if no line does.
    pub par: Option<u32>,
    /// The chance of clearing, for a player who pops any group as readily as another.
    pub clear_chance: f32,
    /// The chance of par for the same player, if they take back every move that loses.
    pub par_chance: f32,
}

/// Remembers every position whole, so a second question about the same board costs nothing.
#[derive(Default)]
pub struct Search {
    pub known: FxHashMap<Key, Survey>,
}

impl Search {
    /// None if the board has too many cells, or takes more than `limit` positions in all.
    pub fn survey(&mut self, board: &Board, limit: usize) -> Option<Survey> {
        let cells = u32::from(board.width()) * u32::from(board.height());
        (cells <= u128::BITS || board.block_count() <= ALWAYS_EXACT)
            .then(|| self.visit(&Position::new(board), limit))?
    }

    fn visit(&mut self, position: &Position, limit: usize) -> Option<Survey> {
        let rules = ClassicRules::default();
        if position.is_doomed() {
            return Some(Survey::default());
        } else if position.left() == 0 {
            return Some(Survey { par: Some(rules.clear_bonus), clear_chance: 1.0, par_chance: 1.0 });
        }
        let key = key(position);
        if let Some(&survey) = self.known.get(&key) {
            return Some(survey);
        }
        let (mut all, mut moves, mut sound_moves, mut next) =
            (Survey::default(), Vec::new(), 0u16, Position::default());
        position.list_moves(&mut moves);
        // The chances must not depend on how the colors are numbered, and a sum of floats depends on its order.
        moves.sort_unstable();
        for &at in &moves {
            next.clone_from(position);
            let size = next.pop(at)?;
            let after = self.visit(&next, limit)?;
            let Some(rest) = after.par else { continue };
            let score = Some((Score::from(rest) + rules.points(size)) as u32);
            sound_moves += 1;
            all.clear_chance += after.clear_chance;
            if score > all.par {
                (all.par, all.par_chance) = (score, 0.0);
            }
            if score == all.par {
                all.par_chance += after.par_chance;
            }
        }
        all.clear_chance /= moves.len().max(1) as f32;
        all.par_chance /= f32::from(sound_moves.max(1));
        (self.known.len() < limit).then(|| *self.known.entry(key).or_insert(all))
    }
}

/// A bit for each block, column after column: a word for each binary digit of its color, and one that marks the columns' tops.
type Key = [u128; 5];

fn key(position: &Position) -> Key {
    let mut key = [0; 5];
    for column in position.words().chunks(position.colors()) {
        let height = column.iter().fold(0, |all, rows| all | rows).count_ones();
        let digit =
            |digit: u32| column.iter().zip(0u64..).fold(0, |all, (rows, color)| all | (rows * (color >> digit & 1)));
        let words: [u64; 5] = [digit(0), digit(1), digit(2), digit(3), 1 << (height - 1)];
        key = std::array::from_fn(|index| key[index] << height | u128::from(words[index]));
    }
    key
}

/// For the exact search. They take about 40 MiB and a second.
const EXACT_POSITIONS: usize = 200_000;
/// For the solver. No clock limits it, so a slow machine finds the same par.
const SOLVER_POSITIONS: u64 = 1_000_000;
const SOLVER_MEMORY: usize = 40 << 20;

/// What a search makes of a board as a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Grade {
    /// Every line was tried, and this is the best of those that clear.
    Exact(Score, Survey),
    /// It has too many lines for that, and this is the best that the solver found.
    BestKnown(Score),
    /// Proved.
    Impossible,
    /// No clearing line was found, though there may be one.
    Unknown,
}

impl Grade {
    /// Can take seconds. `board` has no gap between its columns.
    pub fn of(board: &Board) -> Grade {
        let limit = if board.block_count() <= ALWAYS_EXACT { usize::MAX } else { EXACT_POSITIONS };
        if let Some(survey) = Search::default().survey(board, limit) {
            return survey.par.map_or(Grade::Impossible, |par| Grade::Exact(par.into(), survey));
        }
        let search = |goal, known: &[_]| {
            let (time, positions, memory) = (Duration::MAX, SOLVER_POSITIONS, SOLVER_MEMORY);
            let options = Options { goal, time, positions, memory, ..Options::default() };
            solver::improve(board, &ClassicRules::default(), &options, known)
        };
        let first = search(Goal::Clear, &[]);
        match first.verdict {
            Verdict::Cleared => Grade::BestKnown(search(Goal::Score, &first.moves).score),
            Verdict::Impossible => Grade::Impossible,
            Verdict::Unknown => Grade::Unknown,
        }
    }
}
