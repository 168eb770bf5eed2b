//! What each chapter teaches, as something that can be proved of a board.

use super::lines::{Lines, Move, blocks_of, lone_blocks};
use crate::rules::{Board, Color, Pos};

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
