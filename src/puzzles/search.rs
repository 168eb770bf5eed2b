//! Tries every line of a board, so what it says is exact.

use crate::rules::{Board, ClassicRules, Score};
use crate::solver::{self, Goal, Options, Verdict};
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::time::Duration;

/// Up to this many blocks, a board of any shape is searched to the end.
const ALWAYS_EXACT: u32 = 30;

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
    match Packed::of(board) {
        Some(packed) => Search::new(packed, limit).survey(board),
        None if few_blocks => Search::new(Plain, limit).survey(board),
        None => None,
    }
}

/// Remembers every position whole, so a second question about the same board costs nothing.
pub struct Search<G: Moves> {
    game: G,
    known: FxHashMap<G::Position, Survey>,
    limit: usize,
}

impl<G: Moves> Search<G> {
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

fn visit<G: Moves>(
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

/// The rules, over some way to hold a board.
pub trait Moves {
    type Position: Clone + Eq + Hash;

    fn position(&self, board: &Board) -> Self::Position;

    fn is_cleared(&self, position: &Self::Position) -> bool;

    /// Gives each group's size and what popping it leaves. That may be None where it is plainly lost.
    fn each_move(&self, position: &Self::Position, visit: impl FnMut(u32, Option<Self::Position>));
}

/// The engine's own board: slow, but of any size.
pub struct Plain;

impl Moves for Plain {
    type Position = Board;

    fn position(&self, board: &Board) -> Board {
        board.clone()
    }

    fn is_cleared(&self, board: &Board) -> bool {
        board.is_empty()
    }

    fn each_move(&self, board: &Board, mut visit: impl FnMut(u32, Option<Board>)) {
        for group in board.groups() {
            let mut next = board.clone();
            next.remove(&group);
            next.close_columns();
            visit(group.size(), Some(next));
        }
    }
}

/// A set of cells: column after column, each from the bottom.
type Cells = u128;

/// A small board, which is popped and hashed far faster than a [`Board`]: a word for each binary digit of the color
/// numbers. An empty cell is 0 in all of them.
pub type Bits = [Cells; 4];

/// Where the cells of one size of board lie in a word.
pub struct Packed {
    height: u32,
    floor: Cells,
    /// Indexed by cell: itself and the cells above it.
    upward: [Cells; Cells::BITS as usize],
}

impl Packed {
    /// None if the board has too many cells.
    pub fn of(board: &Board) -> Option<Packed> {
        let (width, height) = (u32::from(board.width()), u32::from(board.height()));
        let first_column: Cells = (1 << height) - 1;
        (width * height <= Cells::BITS).then(|| Packed {
            height,
            floor: (0..width).fold(0, |floor, col| floor | 1 << (col * height)),
            upward: std::array::from_fn(|cell| first_column >> (cell as u32 % height) << cell),
        })
    }

    fn pop(&self, mut bits: Bits, group: Cells) -> Bits {
        // From the top right, so that what is still to go stays where it is.
        let mut going = group;
        while let Some(cell) = going.checked_ilog2() {
            going ^= 1 << cell;
            let falling = self.upward[cell as usize];
            bits = bits.map(|word| word & !falling | word >> 1 & falling & falling >> 1);
        }
        let mut emptied = group & self.floor & !blocks(&bits);
        while let Some(cell) = emptied.checked_ilog2() {
            emptied ^= 1 << cell;
            let left = (1 << cell) - 1;
            bits = bits.map(|word| word & left | (word & !left) >> self.height);
        }
        bits
    }
}

impl Moves for Packed {
    type Position = Bits;

    fn position(&self, board: &Board) -> Bits {
        let mut bits = [0; 4];
        for (pos, color) in board.blocks() {
            for (digit, word) in bits.iter_mut().enumerate() {
                *word |=
                    Cells::from(color.number() >> digit & 1) << (u32::from(pos.col) * self.height + u32::from(pos.row));
            }
        }
        bits
    }

    fn is_cleared(&self, bits: &Bits) -> bool {
        blocks(bits) == 0
    }

    fn each_move(&self, bits: &Bits, mut visit: impl FnMut(u32, Option<Bits>)) {
        let (blocks, height) = (blocks(bits), self.height);
        let same_as_next = |step: u32| bits.iter().fold(blocks, |same, word| same & !(word ^ word >> step));
        let (joined_up, joined_right) = (same_as_next(1) & !(self.floor >> 1), same_as_next(height));
        let mut seeds = joined_up | joined_right;
        while seeds != 0 {
            let seed = seeds & seeds.wrapping_neg();
            let (mut group, mut known) = (seed, 0);
            while group != known {
                known = group;
                group |= (group & joined_up) << 1 | group >> 1 & joined_up;
                group |= (group & joined_right) << height | group >> height & joined_right;
            }
            seeds &= !group;
            let same_color = bits.iter().fold(blocks, |same, &word| same & if word & seed == 0 { !word } else { word });
            let strands = (same_color & !group).is_power_of_two();
            visit(group.count_ones(), (!strands).then(|| self.pop(*bits, group)));
        }
    }
}

fn blocks(bits: &Bits) -> Cells {
    bits.iter().fold(0, |all, word| all | word)
}
