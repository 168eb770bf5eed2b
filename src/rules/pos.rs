use serde::{Deserialize, Serialize};
use std::fmt;

/// A cell, counted from 0 at the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Pos {
    /// From the left.
    pub col: u8,
    /// From the bottom.
    pub row: u8,
}

impl Pos {
    /// The cell at `col,row`.
    pub const fn new(col: u8, row: u8) -> Pos {
        Pos { col, row }
    }

    /// The cell this far right and up. It may lie off any board.
    pub(crate) fn step(self, right: i8, up: i8) -> Pos {
        Pos::new(self.col.wrapping_add_signed(right), self.row.wrapping_add_signed(up))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.col, self.row)
    }
}
