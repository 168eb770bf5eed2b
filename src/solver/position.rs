//! One position of any size, as a word per column and color. This is the general path.

use crate::rules::{Board, Pos};

const MAX_WIDTH: usize = *Board::SIDES.end() as usize;

/// A set of cells: a word per column, a bit per row.
type Cells = [u64; MAX_WIDTH];

/// A position with no empty column. Its colors are numbered from 0, skipping those that the board lacked.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Column after column, a word for each color.
    words: Vec<u64>,
    counts: Vec<u32>,
}

impl Clone for Position {
    fn clone(&self) -> Position {
        Position { words: self.words.clone(), counts: self.counts.clone() }
    }

    fn clone_from(&mut self, source: &Position) {
        self.words.clone_from(&source.words);
        self.counts.clone_from(&source.counts);
    }
}

impl Position {
    pub fn new(board: &Board) -> Position {
        let mut colors: Vec<_> = board.blocks().map(|(_, color)| color).collect();
        colors.sort_unstable();
        colors.dedup();
        let mut position = Position { words: Vec::new(), counts: vec![0; colors.len().max(1)] };
        for (pos, color) in board.blocks() {
            if pos.row == 0 {
                position.words.resize(position.words.len() + position.colors(), 0);
            }
            let color = colors.partition_point(|&other| other < color);
            let index = position.words.len() - position.colors() + color;
            position.words[index] |= 1 << pos.row;
            position.counts[color] += 1;
        }
        position
    }

    pub fn colors(&self) -> usize {
        self.counts.len()
    }

    /// The blocks of each color.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    pub fn left(&self) -> u32 {
        self.counts.iter().sum()
    }

    pub fn width(&self) -> usize {
        self.words.len() / self.colors()
    }

    /// Of the tallest column.
    pub fn height(&self) -> u32 {
        self.words.iter().fold(0, |all, word| all | word).count_ones()
    }

    /// Every column, with a word for each color.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The rows of a column that hold `color`. None beyond either edge.
    pub fn column(&self, col: usize, color: usize) -> u64 {
        self.words.get(col.saturating_mul(self.colors()).saturating_add(color)).copied().unwrap_or(0)
    }

    /// The rows of a column that hold `color` and are part of a group.
    pub fn grouped(&self, col: usize, color: usize) -> u64 {
        let here = self.column(col, color);
        here & (here << 1 | here >> 1 | self.column(col.wrapping_sub(1), color) | self.column(col + 1, color))
    }

    /// The rows of a column that hold any block.
    pub fn blocks(&self, col: usize) -> u64 {
        (0..self.colors()).fold(0, |all, color| all | self.column(col, color))
    }

    /// Whether some color is down to one block, which nothing can pop.
    pub fn is_doomed(&self) -> bool {
        self.counts.contains(&1)
    }

    /// Appends the lowest block of the leftmost column of every group.
    pub fn list_moves(&self, moves: &mut Vec<Pos>) {
        for color in (0..self.colors()).filter(|&color| self.counts[color] > 1) {
            let mut seen = [0; MAX_WIDTH];
            for col in 0..self.width() {
                let grouped = self.grouped(col, color);
                while grouped & !seen[col] != 0 {
                    let row = (grouped & !seen[col]).trailing_zeros();
                    self.flood(col, 1 << row, color, &mut seen);
                    moves.push(Pos::new(col as u8, row as u8));
                }
            }
        }
    }

    /// Pops the group at `at` and returns its size. Anywhere else it changes nothing.
    pub fn pop(&mut self, at: Pos) -> Option<u32> {
        let (col, seed) = (usize::from(at.col), 1u64.checked_shl(at.row.into())?);
        let colors = self.colors();
        let color = (0..colors).find(|&color| self.grouped(col, color) & seed != 0)?;
        let mut group = [0; MAX_WIDTH];
        self.flood(col, seed, color, &mut group);
        let first = (0..col).rfind(|&col| group[col] == 0).map_or(0, |col| col + 1);
        let end = (col..self.width()).find(|&col| group[col] == 0).unwrap_or(self.width());
        let mut size = 0;
        for col in (first..end).rev() {
            let column = &mut self.words[col * colors..][..colors];
            while let Some(row) = group[col].checked_ilog2() {
                group[col] ^= 1 << row;
                size += 1;
                let below = (1 << row) - 1;
                column.iter_mut().for_each(|word| *word = *word & below | *word >> 1 & !below);
            }
            if column.iter().all(|&word| word == 0) {
                self.words.drain(col * colors..(col + 1) * colors);
            }
        }
        self.counts[color] -= size;
        Some(size)
    }

    /// Adds to `found` all that is joined to the rows `seeds` of `col`.
    fn flood(&self, col: usize, seeds: u64, color: usize, found: &mut Cells) {
        found[col] |= seeds;
        let mut pending = 1u64 << col;
        while pending != 0 {
            let col = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            let column = self.column(col, color);
            loop {
                let grown = (found[col] << 1 | found[col] >> 1) & column & !found[col];
                if grown == 0 {
                    break;
                }
                found[col] |= grown;
            }
            for next in [col.wrapping_sub(1), col + 1] {
                let reached = self.column(next, color) & found[col];
                if reached != 0 && reached & !found[next] != 0 {
                    found[next] |= reached;
                    pending |= 1 << next;
                }
            }
        }
    }
}
