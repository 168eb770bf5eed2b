//! Tries every line of a board, so what it says is exact.

use super::bits::Layout;
use super::game::{Game, Plain};
use crate::rules::{Board, ClassicRules, Score};
use crate::solver;
use crate::solver::{Goal, Options, Verdict};
use rustc_hash::FxHashMap;
use std::time::Duration;

/// Up to this many blocks, a board of any shape is searched to the end.
pub const ALWAYS_EXACT: u32 = 30;

/// What all the lines from a position come to.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Survey {
    /// The highest score of a line that clears, with the bonus. None if no line does.
    pub par: Option<u32>,
    /// The chance of clearing, for a player who pops any group as readily as another.
    pub clear_chance: f32,
    /// The chance of par for the same player, if they take back every move that loses.
    pub par_chance: f32,
}

impl Survey {
    const LOST: Survey = Survey { par: None, clear_chance: 0.0, par_chance: 0.0 };
}

/// Surveys `board`, which has no gap between its columns. None if that takes more than `limit` positions.
pub fn survey(board: &Board, limit: usize) -> Option<Survey> {
    let few_blocks = board.block_count() <= ALWAYS_EXACT;
    let limit = if few_blocks { usize::MAX } else { limit };
    match Layout::of(board) {
        Some(layout) => Search::new(layout, limit).survey(board),
        None if few_blocks => Search::new(Plain, limit).survey(board),
        None => None,
    }
}

/// Remembers every position whole, so a second question about the same board costs nothing.
pub struct Search<G: Game> {
    game: G,
    known: FxHashMap<G::Position, Survey>,
    limit: usize,
}

impl<G: Game> Search<G> {
    pub fn new(game: G, limit: usize) -> Search<G> {
        Search { game, known: FxHashMap::default(), limit }
    }

    /// None if that takes more positions than the limit.
    pub fn survey(&mut self, board: &Board) -> Option<Survey> {
        visit(&self.game, &mut self.known, self.limit, self.game.position(board))
    }

    #[cfg(any(test, feature = "devtools"))]
    pub fn positions(&self) -> usize {
        self.known.len()
    }
}

fn visit<G: Game>(
    game: &G,
    known: &mut FxHashMap<G::Position, Survey>,
    limit: usize,
    position: G::Position,
) -> Option<Survey> {
    let rules = ClassicRules::default();
    if game.is_cleared(&position) {
        return Some(Survey { par: Some(rules.clear_bonus), clear_chance: 1.0, par_chance: 1.0 });
    }
    if let Some(&survey) = known.get(&position) {
        return Some(survey);
    }
    let (mut all, mut moves, mut sound_moves) = (Survey::LOST, 0u16, 0u16);
    game.each_move(&position, |size, next| {
        moves += 1;
        let Some(next) = next.filter(|_| known.len() < limit) else { return };
        let Some(Survey { par: Some(rest), clear_chance, par_chance }) = visit(game, known, limit, next) else {
            return;
        };
        let score = Some((Score::from(rest) + rules.points(size)) as u32);
        sound_moves += 1;
        all.clear_chance += clear_chance;
        if score > all.par {
            (all.par, all.par_chance) = (score, 0.0);
        }
        if score == all.par {
            all.par_chance += par_chance;
        }
    });
    if known.len() >= limit {
        return None;
    }
    all.clear_chance /= f32::from(moves.max(1));
    all.par_chance /= f32::from(sound_moves.max(1));
    known.insert(position, all);
    Some(all)
}

/// For the exact search. They take about 40 MiB and a third of a second.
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
        if let Some(survey) = survey(board, EXACT_POSITIONS) {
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
