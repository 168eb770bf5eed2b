//! A board whose blocks may carry charges, and what clears it and fills it.

use crate::rules::{Board, Color, Group, Pos, Score};

/// What a large pop leaves on the block that was clicked. The weakest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Charge {
    /// Clears its row and its column.
    Cross,
    /// Clears a disc around it.
    Bomb,
    /// Clears its color, and sets off every other charge.
    Nova,
}

impl Charge {
    pub(crate) const ALL: [Charge; 3] = [Charge::Cross, Charge::Bomb, Charge::Nova];

    /// Its name in traces.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Charge::Cross => "cross",
            Charge::Bomb => "bomb",
            Charge::Nova => "nova",
        }
    }

    /// Whether, going off at `from`, it reaches the block at `to`.
    pub(super) fn reaches(self, from: Pos, to: Pos, is_charged: bool, board: &Board, bomb_radius: u8) -> bool {
        match self {
            Charge::Cross => from.col == to.col || from.row == to.row,
            Charge::Bomb => {
                let [across, up, radius] =
                    [from.col.abs_diff(to.col), from.row.abs_diff(to.row), bomb_radius].map(u32::from);
                across * across + up * up <= radius * (radius + 1)
            }
            Charge::Nova => is_charged || board.get(from) == board.get(to),
        }
    }
}

/// All that one click clears. Positions are those before anything falls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clearing {
    pub(crate) at: Pos,
    /// None for a charge that stands alone.
    pub(crate) group: Option<Group>,
    /// Left on the clicked block, which then stays whatever goes off around it.
    pub(crate) earned: Option<Charge>,
    /// The chain, each blast after the one that set it off.
    pub(crate) blasts: Vec<Blast>,
    /// The stones that break beside the pop, and that no blast reaches. They score nothing.
    pub(crate) broken: Vec<Pos>,
    pub(crate) points: Score,
}

/// One charge going off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blast {
    pub at: Pos,
    pub charge: Charge,
    /// The blocks that it is the first to reach.
    pub hits: Vec<Pos>,
}

impl Clearing {
    /// The blocks that the click itself takes: the group, or the lone charge.
    pub(crate) fn popped(&self) -> &[Pos] {
        self.group.as_ref().map_or(std::slice::from_ref(&self.at), Group::blocks)
    }

    /// 0 for a charge that stands alone.
    pub(crate) fn group_size(&self) -> u32 {
        self.group.as_ref().map_or(0, Group::size)
    }

    /// The blocks that its charges take.
    pub(crate) fn hits(&self) -> impl Iterator<Item = Pos> + '_ {
        self.blasts.iter().flat_map(|blast| &blast.hits).copied()
    }

    /// Every block that leaves the field.
    pub(crate) fn removed(&self) -> impl Iterator<Item = Pos> + '_ {
        let popped = self.popped().iter().filter(|&&pos| pos != self.at || self.earned.is_none());
        popped.copied().chain(self.hits()).chain(self.broken.iter().copied())
    }

    /// Where the block at `pos` comes to rest. None if it is removed.
    pub(crate) fn follow(&self, pos: Pos) -> Option<Pos> {
        let mut below = self.removed().filter(|gone| gone.col == pos.col && gone.row <= pos.row);
        below.try_fold(pos, |rest, gone| (gone != pos).then(|| rest.step(0, -1)))
    }
}

/// A board, and the charges that its blocks carry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    board: Board,
    /// By column and then by row.
    charges: Vec<(Pos, Charge)>,
    /// Those of a rival outlast blasts, or one chain would undo any attack.
    has_hard_stones: bool,
}

/// A row that came in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// From the left.
    pub(crate) colors: Vec<Color>,
    /// Each column that was too full to rise, from the left, and where its block landed instead.
    pub(crate) spills: Vec<(u8, Pos)>,
    /// Whether Send brought it.
    pub(crate) sent: bool,
}

impl Row {
    /// Where it moved the block at `pos`.
    pub(crate) fn follow(&self, pos: Pos) -> Pos {
        if self.spills.iter().any(|&(col, _)| col == pos.col) { pos } else { pos.step(0, 1) }
    }
}

impl Field {
    pub fn new(board: Board) -> Field {
        Field { board, charges: Vec::new(), has_hard_stones: false }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// By column and then by row.
    pub fn charges(&self) -> &[(Pos, Charge)] {
        &self.charges
    }

    pub fn charge(&self, pos: Pos) -> Option<Charge> {
        self.charges.binary_search_by_key(&pos, |&(at, _)| at).ok().map(|index| self.charges[index].1)
    }

    /// A stone is a block of [`Color::STONE`]: [`Field::stack`] and [`Field::rise`] bring them in.
    pub fn stones(&self) -> impl Iterator<Item = Pos> + '_ {
        self.board.blocks().filter(|&(_, color)| color == Color::STONE).map(|(pos, _)| pos)
    }

    /// The blocks that a blast can take.
    pub(crate) fn blastable(&self) -> impl Iterator<Item = Pos> + '_ {
        self.board.blocks().filter(|&(_, color)| color != Color::STONE || !self.has_hard_stones).map(|(pos, _)| pos)
    }

    /// Those that popping `group` breaks, less any that `blasts` take.
    pub(crate) fn stones_beside(&self, group: Option<&Group>, blasts: &[Blast]) -> Vec<Pos> {
        let beside = |pos: &Pos| [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(right, up)| pos.step(right, up));
        let mut stones: Vec<Pos> = group.into_iter().flat_map(Group::blocks).flat_map(beside).collect();
        stones.retain(|pos| {
            self.board.get(*pos) == Some(Color::STONE) && blasts.iter().all(|it| it.hits.binary_search(pos).is_err())
        });
        stones.sort_unstable();
        stones.dedup();
        stones
    }

    pub fn cells(&self) -> u32 {
        u32::from(self.board.width()) * u32::from(self.board.height())
    }

    /// How many more whole rows fit.
    pub fn spare_rows(&self) -> u32 {
        (self.cells() - self.board.block_count()) / u32::from(self.board.width())
    }

    pub fn has_click(&self) -> bool {
        !self.charges.is_empty() || self.board.has_group()
    }

    /// One cell for each thing that can be clicked: every group, and every charge that stands alone.
    pub fn clicks(&self) -> Vec<Pos> {
        let lone_charges = self.charges.iter().map(|&(pos, _)| pos).filter(|&pos| self.board.group_at(pos).is_none());
        self.board.groups().iter().map(Group::anchor).chain(lone_charges).collect()
    }

    /// Carries out a clearing that was worked out on this field.
    pub fn clear(&mut self, clearing: &Clearing) {
        self.charges.retain(|&(pos, _)| pos != clearing.at);
        self.charges.extend(clearing.earned.map(|charge| (clearing.at, charge)));
        self.charges.retain_mut(|(pos, _)| clearing.follow(*pos).map(|rest| *pos = rest).is_some());
        self.charges.sort();
        self.board.remove_blocks(clearing.removed());
    }

    /// Brings in a row from below. There must be [room](Field::spare_rows) for it.
    pub fn rise(&mut self, colors: Vec<Color>, sent: bool) -> Row {
        let blocked: Vec<(u8, Color)> =
            (0..).zip(colors.iter().copied()).filter(|&(col, color)| !self.board.raise(col, color)).collect();
        let spill = |(col, color)| Some((col, self.stack(self.lowest_column(), color)?));
        let row = Row { spills: blocked.into_iter().filter_map(spill).collect(), colors, sent };
        for (pos, _) in &mut self.charges {
            *pos = row.follow(*pos);
        }
        row
    }

    /// Lands a block on the lowest column, in the first color from `first` on that makes no group. There are `colors`
    /// to choose from. None if the field is full.
    pub fn land(&mut self, first: u8, colors: u8) -> Option<(Pos, Color)> {
        let col = self.lowest_column();
        let at = Pos::new(col, self.board.column_height(col));
        let neighbors = [(-1, 0), (1, 0), (0, -1)].map(|(right, up)| self.board.get(at.step(right, up)));
        let color = |offset: u8| Color::ALL[usize::from((first % colors + offset) % colors)];
        let color = (0..colors).map(color).find(|&color| !neighbors.contains(&Some(color))).unwrap_or(color(0));
        Some((self.stack(col, color)?, color))
    }

    /// Lands a rival's stone on the lowest column. None if the field is full.
    pub fn land_stone(&mut self) -> Option<(Pos, Color)> {
        self.has_hard_stones = true;
        Some((self.stack(self.lowest_column(), Color::STONE)?, Color::STONE))
    }

    /// Puts a block on a column, unless it is full.
    pub fn stack(&mut self, col: u8, color: Color) -> Option<Pos> {
        self.board.stack(col, color)
    }

    /// Spreads crosses and bombs in turn along one row of a level field, so that the first sets off all.
    pub(super) fn charge_middle_row(&mut self, count: u32) {
        let (width, row) = (u32::from(self.board.width()), self.board.column_height(0) / 2);
        let count = count.min(width);
        let place = |index| Pos::new(((index + 1) * width / (count + 1)) as u8, row);
        self.charges.extend((0..count).map(place).zip([Charge::Cross, Charge::Bomb].into_iter().cycle()));
    }

    /// `at` must be a block with no charge.
    pub fn put_charge(&mut self, at: Pos, charge: Charge) {
        self.charges.push((at, charge));
        self.charges.sort();
    }

    /// Each charge must be on a block.
    pub fn with_charges(board: Board, mut charges: Vec<(Pos, Charge)>) -> Field {
        charges.sort();
        Field { charges, ..Field::new(board) }
    }

    /// The leftmost of the lowest.
    fn lowest_column(&self) -> u8 {
        (0..self.board.width()).min_by_key(|&col| self.board.column_height(col)).unwrap_or(0)
    }
}
