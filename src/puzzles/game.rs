use crate::rules::Board;
use std::hash::Hash;

/// The rules, over some way to hold a board.
pub trait Game {
    type Position: Clone + Eq + Hash;

    fn position(&self, board: &Board) -> Self::Position;

    fn is_cleared(&self, position: &Self::Position) -> bool;

    /// Gives each group's size and what popping it leaves. That may be None where it is plainly lost.
    fn each_move(&self, position: &Self::Position, visit: impl FnMut(u32, Option<Self::Position>));
}

/// The engine's own board: slow, but of any size.
pub struct Plain;

impl Game for Plain {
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
