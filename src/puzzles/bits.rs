//! A small board as four words, which the exact search pops and hashes far faster than a [`Board`].

use super::game::Game;
use crate::rules::Board;

/// A set of cells: column after column, each from the bottom.
type Cells = u128;

/// A word for each binary digit of the color numbers. An empty cell is 0 in all of them.
pub type Bits = [Cells; 4];

/// Where the cells of one size of board lie in a word.
pub struct Layout {
    height: u32,
    floor: Cells,
    /// Indexed by cell: itself and the cells above it.
    upward: [Cells; Cells::BITS as usize],
}

impl Layout {
    /// None if the board has too many cells.
    pub fn of(board: &Board) -> Option<Layout> {
        let (width, height) = (u32::from(board.width()), u32::from(board.height()));
        let first_column: Cells = (1 << height) - 1;
        (width * height <= Cells::BITS).then(|| Layout {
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

impl Game for Layout {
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
