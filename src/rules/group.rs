use super::{Color, Pos};

/// Two or more joined blocks of one color.
#[derive(Clone, Debug, PartialEq, Eq)]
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
