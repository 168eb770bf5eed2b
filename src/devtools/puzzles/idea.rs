//! What each chapter teaches, as something that can be proved of a board.

use crate::devtools::players::lone_blocks;
use crate::puzzles::{Search, Survey};
use crate::rules::{Board, Color, Group, Pos};
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Some block starts alone, and a line clears the board with no column closing.
    Falling,
    /// Every clearing line closes a column so that blocks of one color meet across it.
    Closing,
    /// Of two groups at the start, one loses if it is popped first, and is right straight after the other.
    Order,
    /// Every clearing line passes up a largest group, of three or more, that would leave one block of its color.
    Stranding,
    /// In every clearing line the largest group at the start waits three moves or more, though it strands nothing.
    Waiting,
    /// Every clearing line takes all of one color, six blocks or more, in one pop. Some could be popped at the start.
    Saving,
    /// A color has just two blocks, in the first and last columns and in different rows.
    Meeting,
    /// No clearing line pops the largest group at the start, of four or more, in one piece.
    Breaking,
    /// Of five or more first moves, just one clears.
    Opening,
    /// Random play that takes back every losing move still makes par at most one time in fifty.
    Mastery,
}

impl Idea {
    /// False where a glance shows that it cannot hold, which saves the search.
    pub fn may_hold(self, board: &Board) -> bool {
        self != Idea::Meeting || has_far_pair(board)
    }

    pub fn holds(self, lines: &mut Lines) -> bool {
        let (start, openings) = (lines.start.clone(), lines.openings());
        match self {
            Idea::Falling => lone_blocks(&start) > 0 && !lines.all_have(|it, _| !it.closed.is_empty()),
            Idea::Closing => lines.all_have(|it, _| joins_across(it)),
            Idea::Order => openings.iter().filter(|first| first.is_sound()).any(|first| {
                let seconds = lines.moves(&first.after);
                openings.iter().filter(|early| !early.is_sound() && !early.strands()).any(|early| {
                    let carried: Vec<Pos> = early.group.blocks().iter().map(|&block| first.carry(block)).collect();
                    seconds.iter().any(|second| second.is_sound() && second.group.blocks() == carried)
                })
            }),
            Idea::Stranding => {
                lines.all_have(|_, all| largest(all).is_some_and(|it| it.group.size() >= 3 && it.strands()))
            }
            Idea::Waiting => largest(&openings)
                .is_some_and(|it| !it.strands() && lines.all_first_take(it.group.blocks(), |_, _, made| made >= 3)),
            Idea::Saving => Color::ALL.into_iter().any(|color| {
                let blocks = blocks_of(&start, color);
                let tempts = |it: &Move| it.group.color() == color && it.group.size() as usize + 2 <= blocks.len();
                blocks.len() >= 6
                    && openings.iter().any(tempts)
                    && lines.all_first_take(&blocks, |group, all, _| group.size() as usize == all.len())
            }),
            Idea::Meeting => has_far_pair(&start),
            Idea::Breaking => largest(&openings).is_some_and(|it| {
                it.group.size() >= 4
                    && lines
                        .all_first_take(it.group.blocks(), |group, all, _| !all.iter().all(|&it| group.contains(it)))
            }),
            Idea::Opening => openings.len() >= 5 && openings.iter().filter(|it| it.is_sound()).count() == 1,
            Idea::Mastery => lines.survey.par_chance <= 0.02,
        }
    }
}

/// None if two are as large.
fn largest(moves: &[Move]) -> Option<&Move> {
    let largest = moves.iter().max_by_key(|it| it.group.size())?;
    (moves.iter().filter(|it| it.group.size() == largest.group.size()).count() == 1).then_some(largest)
}

fn has_far_pair(board: &Board) -> bool {
    let is_far =
        |color| matches!(blocks_of(board, color)[..], [a, b] if b.col - a.col == board.width() - 1 && a.row != b.row);
    Color::ALL.into_iter().any(is_far)
}

fn joins_across(it: &Move) -> bool {
    it.closed.first().is_some_and(|&gap| {
        let meets = |(pos, color): (Pos, Color)| pos.col == gap && it.after.get(pos.step(-1, 0)) == Some(color);
        it.after.blocks().any(meets)
    })
}

/// One pop, and where it leads.
pub struct Move {
    pub group: Group,
    /// The columns that closed.
    pub closed: Vec<u8>,
    pub after: Board,
    /// Of the board that it leaves. None if that cannot be cleared.
    pub par: Option<u32>,
}

impl Move {
    /// Whether the board can still be cleared.
    pub fn is_sound(&self) -> bool {
        self.par.is_some()
    }

    /// Where a block that it does not pop ends up.
    pub fn carry(&self, block: Pos) -> Pos {
        let fallen = self.group.blocks().iter().filter(|gone| gone.col == block.col && gone.row < block.row).count();
        let shifted = self.closed.iter().filter(|&&gap| gap < block.col).count();
        Pos::new(block.col - shifted as u8, block.row - fallen as u8)
    }

    /// Whether it leaves exactly one block of its color.
    pub fn strands(&self) -> bool {
        blocks_of(&self.after, self.group.color()).len() == 1
    }
}

/// A board that can be cleared, searched to the end.
pub struct Lines {
    pub start: Board,
    pub survey: Survey,
    search: Search,
}

impl Lines {
    /// Also says how many positions it looked at, which is at most `limit`.
    pub fn of(board: &Board, limit: usize) -> (Option<Lines>, usize) {
        let mut search = Search::default();
        let survey = search.survey(board, limit).filter(|survey| survey.par.is_some());
        let positions = search.known.len();
        (survey.map(|survey| Lines { start: board.clone(), survey, search }), positions)
    }

    pub fn moves(&mut self, board: &Board) -> Vec<Move> {
        let play = |group: Group| {
            let mut after = board.clone();
            after.remove(&group);
            let closed = after.close_columns();
            let par = self.search.survey(&after, usize::MAX).and_then(|it| it.par);
            Move { group, closed, after, par }
        };
        board.groups().into_iter().map(play).collect()
    }

    pub fn openings(&mut self) -> Vec<Move> {
        self.moves(&self.start.clone())
    }

    /// Whether every clearing line has a move that passes `test`, which is also given all the moves on offer.
    pub fn all_have(&mut self, test: impl Fn(&Move, &[Move]) -> bool) -> bool {
        let (mut open, mut seen) = (vec![self.start.clone()], FxHashSet::default());
        while let Some(board) = open.pop() {
            if board.is_empty() {
                return false;
            }
            let moves = self.moves(&board);
            let others = moves.iter().filter(|it| it.is_sound() && !test(it, &moves));
            open.extend(others.map(|it| it.after.clone()).filter(|after| seen.insert(after.clone())));
        }
        true
    }

    /// Whether, in every clearing line, the first pop to take any of `blocks` passes `test`. That is given the pop, where
    /// the blocks are by then, and how many moves came before.
    pub fn all_first_take(&mut self, blocks: &[Pos], test: impl Fn(&Group, &[Pos], usize) -> bool) -> bool {
        let (mut open, mut seen) = (vec![(self.start.clone(), blocks.to_vec(), 0)], FxHashSet::default());
        while let Some((board, blocks, made)) = open.pop() {
            for it in self.moves(&board).into_iter().filter(Move::is_sound) {
                if !blocks.iter().any(|&block| it.group.contains(block)) {
                    let carried: Vec<Pos> = blocks.iter().map(|&block| it.carry(block)).collect();
                    open.extend(Some((it.after, carried, made + 1)).filter(|next| seen.insert(next.clone())));
                } else if !test(&it.group, &blocks, made) {
                    return false;
                }
            }
        }
        true
    }
}

pub fn blocks_of(board: &Board, color: Color) -> Vec<Pos> {
    board.blocks().filter(|&(_, it)| it == color).map(|(pos, _)| pos).collect()
}

/// In bits: at 3, one player in eight would choose a move that still clears.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surprise {
    /// At the hardest move of the most natural clearing line.
    pub peak: f32,
    /// At all its other moves together.
    pub rest: f32,
}

impl Surprise {
    pub fn of(lines: &mut Lines) -> Surprise {
        let (mut board, mut peak, mut total) = (lines.start.clone(), 0f32, 0.0);
        loop {
            let moves: Vec<(f32, Move)> = lines.moves(&board).into_iter().map(|it| (appeal(&it), it)).collect();
            let sound = || moves.iter().filter(|(_, it)| it.is_sound());
            let Some((_, chosen)) = sound().max_by(|a, b| a.0.total_cmp(&b.0)) else {
                return Surprise { peak, rest: total - peak };
            };
            let bits = (moves.iter().map(|it| it.0).sum::<f32>() / sound().map(|it| it.0).sum::<f32>()).log2();
            (peak, total) = (peak.max(bits), total + bits);
            board = chosen.after.clone();
        }
    }
}

/// A player likes a large group, and a move that leaves few blocks alone. They often see that one strands a block.
fn appeal(it: &Move) -> f32 {
    const PER_LONE_BLOCK: f32 = 0.7;
    const STRANDING: f32 = 0.4;
    it.group.size() as f32
        * PER_LONE_BLOCK.powi(lone_blocks(&it.after) as i32)
        * if it.strands() { STRANDING } else { 1.0 }
}
