//! A board of blocks, and its text.

use super::{Color, GameNumber, Group, Pos, Rng};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;

/// A grid in which every block rests on the floor or on another block.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Board {
    width: u8,
    height: u8,
    /// Column after column, each from the bottom.
    cells: Vec<Option<Color>>,
}

impl Board {
    /// The allowed widths and heights.
    pub const SIDES: RangeInclusive<u8> = 2..=64;

    /// A board with no blocks. Sides outside [`Board::SIDES`] are clamped.
    pub(crate) fn empty(width: u8, height: u8) -> Board {
        let [width, height] = [width, height].map(|side| side.clamp(*Self::SIDES.start(), *Self::SIDES.end()));
        Board { width, height, cells: vec![None; usize::from(width) * usize::from(height)] }
    }

    /// The full, uniformly random board of a game number.
    pub(crate) fn deal(width: u8, height: u8, colors: u8, number: GameNumber) -> Board {
        let mut rng = Rng::new(number.0);
        let mut board = Board::empty(width, height);
        board.cells.fill_with(|| Some(rng.color(colors)));
        board
    }

    /// Columns, full or empty.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// Rows, full or empty.
    pub fn height(&self) -> u8 {
        self.height
    }

    /// Whether `pos` is a cell of this board.
    pub(crate) fn contains(&self, pos: Pos) -> bool {
        pos.col < self.width && pos.row < self.height
    }

    /// The block at `pos`. None for an empty cell, or off the board.
    pub fn get(&self, pos: Pos) -> Option<Color> {
        self.contains(pos).then(|| self.cells[self.index(pos)]).flatten()
    }

    /// Every block, by column and then by row.
    pub fn blocks(&self) -> impl Iterator<Item = (Pos, Color)> + '_ {
        (0..self.width).flat_map(move |col| {
            (0..).zip(self.column(col)).map_while(move |(row, cell)| Some((Pos::new(col, row), (*cell)?)))
        })
    }

    /// How many blocks are left.
    pub fn block_count(&self) -> u32 {
        self.cells.iter().flatten().count() as u32
    }

    /// Whether no block is left.
    pub fn is_empty(&self) -> bool {
        self.empty_columns().count() == usize::from(self.width)
    }

    /// The columns with no block, from the left.
    pub fn empty_columns(&self) -> impl Iterator<Item = u8> + '_ {
        (0..self.width).filter(|&col| self.column(col)[0].is_none())
    }

    /// The group that `pos` is in. None for an empty cell or a lone block.
    pub fn group_at(&self, pos: Pos) -> Option<Group> {
        self.flood(pos, &mut [0; 64])
    }

    /// Every group, ordered by [`Group::anchor`].
    pub fn groups(&self) -> Vec<Group> {
        let mut seen = [0; 64];
        self.blocks().filter_map(|(pos, _)| self.flood(pos, &mut seen)).collect()
    }

    /// Where the scripted players of the tests and benchmarks click.
    #[cfg(any(test, feature = "devtools"))]
    pub(crate) fn largest_group(&self) -> Option<Pos> {
        self.groups().iter().max_by_key(|group| group.size()).map(Group::anchor)
    }

    /// Whether anything can be popped.
    pub fn has_group(&self) -> bool {
        self.blocks()
            .filter(|&(_, color)| color != Color::STONE)
            .any(|(pos, color)| [pos.step(1, 0), pos.step(0, 1)].iter().any(|&next| self.get(next) == Some(color)))
    }

    /// Removes a group and lets the blocks above it fall.
    pub(crate) fn remove(&mut self, group: &Group) {
        self.remove_blocks(group.blocks().iter().copied());
    }

    /// Removes any blocks and lets those above them fall.
    pub(crate) fn remove_blocks(&mut self, blocks: impl Iterator<Item = Pos>) {
        let (mut left, mut right) = (self.width, 0);
        for pos in blocks {
            let index = self.index(pos);
            self.cells[index] = None;
            (left, right) = (left.min(pos.col), right.max(pos.col));
        }
        for col in left..=right {
            let column = self.column_mut(col);
            let mut floor = 0;
            for row in 0..column.len() {
                if column[row].is_some() {
                    column.swap(floor, row);
                    floor += 1;
                }
            }
        }
    }

    /// Moves columns left over the empty ones. Returns where the gaps that closed were.
    pub(crate) fn close_columns(&mut self) -> Vec<u8> {
        let last_used = (0..self.width).rfind(|&col| self.column(col)[0].is_some()).unwrap_or(0);
        let gaps: Vec<u8> = self.empty_columns().filter(|&col| col < last_used).collect();
        for &gap in gaps.iter().rev() {
            let start = self.index(Pos::new(gap, 0));
            self.cells[start..].rotate_left(self.height.into());
        }
        gaps
    }

    /// Moves the columns left of the empty column `gap` into it, and puts `column` at the far left.
    pub(crate) fn push_column(&mut self, gap: u8, column: &[Color]) {
        let end = self.index(Pos::new(gap + 1, 0));
        self.cells[..end].rotate_right(self.height.into());
        for (cell, &color) in self.column_mut(0).iter_mut().zip(column) {
            *cell = Some(color);
        }
    }

    /// Lands a block on a column, unless it is full.
    pub(crate) fn stack(&mut self, col: u8, color: Color) -> Option<Pos> {
        let column = self.column_mut(col);
        let row = column.iter().position(Option::is_none)?;
        column[row] = Some(color);
        Some(Pos::new(col, row as u8))
    }

    /// Pushes a block in under a column, unless it is full. Returns whether it did.
    pub(crate) fn raise(&mut self, col: u8, color: Color) -> bool {
        let column = self.column_mut(col);
        let has_room = column.last() == Some(&None);
        if has_room {
            column.rotate_right(1);
            column[0] = Some(color);
        }
        has_room
    }

    /// How many blocks a column has.
    pub(crate) fn column_height(&self, col: u8) -> u8 {
        self.column(col).partition_point(Option::is_some) as u8
    }

    /// `seen` has a word per column and a bit per row.
    fn flood(&self, start: Pos, seen: &mut [u64; 64]) -> Option<Group> {
        let color = self.get(start).filter(|&color| color != Color::STONE)?;
        let mut blocks = Vec::new();
        let mut visit = |pos: Pos, blocks: &mut Vec<Pos>| {
            if self.get(pos) == Some(color) && seen[usize::from(pos.col)] >> pos.row & 1 == 0 {
                seen[usize::from(pos.col)] |= 1 << pos.row;
                blocks.push(pos);
            }
        };
        visit(start, &mut blocks);
        let mut done = 0;
        while let Some(&pos) = blocks.get(done) {
            for (right, up) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                visit(pos.step(right, up), &mut blocks);
            }
            done += 1;
        }
        Group::new(color, blocks)
    }

    fn index(&self, pos: Pos) -> usize {
        usize::from(pos.col) * usize::from(self.height) + usize::from(pos.row)
    }

    fn column(&self, col: u8) -> &[Option<Color>] {
        &self.cells[self.index(Pos::new(col, 0))..][..self.height.into()]
    }

    fn column_mut(&mut self, col: u8) -> &mut [Option<Color>] {
        let start = self.index(Pos::new(col, 0));
        &mut self.cells[start..][..self.height.into()]
    }
}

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
