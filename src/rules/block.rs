//! Where a block is, its color, and the group that it is in.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::num::NonZeroU8;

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

/// A block's color, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Color(#[serde(deserialize_with = "color_number")] NonZeroU8);

fn color_number<'de, D: serde::Deserializer<'de>>(input: D) -> Result<NonZeroU8, D::Error> {
    Color::new(u8::deserialize(input)?).map(|color| color.0).ok_or_else(|| serde::de::Error::custom("no such color"))
}

impl Color {
    /// The highest color number.
    pub const MAX: u8 = 10;

    /// What a stone has for a color. It is in no group, and no file holds one.
    pub(crate) const STONE: Color = Color(NonZeroU8::MIN.saturating_add(Color::MAX));

    /// Every color, in order.
    pub(crate) const ALL: [Color; Color::MAX as usize] = {
        let mut all = [Color(NonZeroU8::MIN); Color::MAX as usize];
        let mut index = 0;
        while index < all.len() {
            all[index] = Color(NonZeroU8::MIN.saturating_add(index as u8));
            index += 1;
        }
        all
    };

    /// The color with this number, if it is 1 to 10.
    pub fn new(number: u8) -> Option<Color> {
        NonZeroU8::new(number).filter(|_| number <= Color::MAX).map(Color)
    }

    /// 1 to 10.
    pub fn number(self) -> u8 {
        self.0.get()
    }

    /// 0 to 9, for tables. A stone has 10.
    pub(crate) fn index(self) -> usize {
        usize::from(self.number() - 1)
    }

    /// `1` to `9` or `A`, as in board text.
    pub fn symbol(self) -> char {
        char::from(b"123456789A#"[self.index()])
    }
}

/// Two or more joined blocks of one color.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    color: Color,
    blocks: Vec<Pos>,
}

impl Group {
    /// None for fewer than two blocks.
    pub(super) fn new(color: Color, mut blocks: Vec<Pos>) -> Option<Group> {
        blocks.sort_unstable();
        (blocks.len() >= 2).then_some(Group { color, blocks })
    }

    /// The color of every block in it.
    pub fn color(&self) -> Color {
        self.color
    }

    /// Its blocks, by column and then by row.
    pub fn blocks(&self) -> &[Pos] {
        &self.blocks
    }

    /// How many blocks it has.
    pub fn size(&self) -> u32 {
        self.blocks.len() as u32
    }

    /// The lowest block of its leftmost column: one name for the group.
    pub fn anchor(&self) -> Pos {
        self.blocks[0]
    }

    /// Whether `pos` is one of its blocks.
    pub fn contains(&self, pos: Pos) -> bool {
        self.blocks.binary_search(&pos).is_ok()
    }
}
