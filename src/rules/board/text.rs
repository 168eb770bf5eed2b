//! A board as rows of text.

use super::{Board, Color, Pos};
use std::fmt;

/// Why some cells make no board. Rows are counted from 1 at the top, as they are written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum BoardError {
    #[error("the board is {width} wide and {height} tall, but sides run from 2 to 64")]
    Size { width: usize, height: usize },
    #[error("row {row} has {found} cells, but the first row has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("row {row} has {symbol:?}, which is not 1 to 9, A or a dot")]
    Symbol { row: usize, symbol: char },
    #[error("cell {cell} of row {row} floats above an empty cell")]
    Floating { row: usize, cell: usize },
}

impl Board {
    /// Reads strict board text: top row first, `1`–`9` and `A` for colors, `.` for empty.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Board, BoardError> {
        let height = rows.len();
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let side = |length| u8::try_from(length).ok().filter(|side| Self::SIDES.contains(side));
        let mut board = match (side(width), side(height)) {
            (Some(width), Some(height)) => Board::empty(width, height),
            _ => return Err(BoardError::Size { width, height }),
        };
        for (above, text) in rows.iter().enumerate() {
            let row = above + 1;
            let found = text.as_ref().chars().count();
            if found != width {
                return Err(BoardError::Ragged { row, found, expected: width });
            }
            for (col, symbol) in text.as_ref().chars().enumerate() {
                let index = col * height + height - row;
                let color = Color::ALL.into_iter().find(|color| color.symbol() == symbol);
                if color.is_none() && symbol != '.' {
                    return Err(BoardError::Symbol { row, symbol });
                }
                if color.is_none() && above > 0 && board.cells[index + 1].is_some() {
                    return Err(BoardError::Floating { row: above, cell: col + 1 });
                }
                board.cells[index] = color;
            }
        }
        Ok(board)
    }

    /// Board text, top row first.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |col, row| self.get(Pos::new(col, row)).map_or('.', Color::symbol);
        (0..self.height).rev().map(|row| (0..self.width).map(|col| symbol(col, row)).collect()).collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().fmt(f)
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Vec<String> {
        board.rows()
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = BoardError;
    fn try_from(rows: Vec<String>) -> Result<Board, BoardError> {
        Board::from_rows(&rows)
    }
}
