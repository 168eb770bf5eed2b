use super::Charge;
use crate::rules::{Group, Pos, Score};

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
    pub(crate) points: Score,
}

/// One charge going off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blast {
    pub at: Pos,
    pub charge: Charge,
    /// Which blast of the chain set it off. None if the click did.
    pub cause: Option<usize>,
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
        popped.copied().chain(self.hits())
    }

    /// Where the block at `pos` comes to rest. None if it is removed.
    pub(crate) fn follow(&self, pos: Pos) -> Option<Pos> {
        let mut below = self.removed().filter(|gone| gone.col == pos.col && gone.row <= pos.row);
        below.try_fold(pos, |rest, gone| (gone != pos).then(|| rest.step(0, -1)))
    }
}
