//! Works out what a click does, before anything moves. Previews, bots and the game all ask this.

use super::{Charge, Field, RushRules};
use crate::rules::{Group, Pos, Refusal, Score};

impl Clearing {
    pub(crate) fn of(field: &Field, at: Pos, rules: &RushRules, level: u32) -> Result<Clearing, Refusal> {
        let board = field.board();
        if board.get(at).is_none() {
            return Err(if board.contains(at) { Refusal::EmptyCell } else { Refusal::OffBoard });
        }
        let group = board.group_at(at);
        if group.is_none() && field.charge(at).is_none() {
            return Err(Refusal::LoneBlock);
        }
        let size = group.as_ref().map_or(0, Group::size);
        let blasts = chain(field, group.as_ref().map_or(&[at], Group::blocks), rules.bomb_radius);
        let blasted = blasts.iter().map(|blast| blast.hits.len() as u32).sum();
        let points = rules.pop_points(size, level) + rules.chain_points(blasted, blasts.len() as u32, level);
        Ok(Clearing { at, group, earned: rules.charge_for(size), blasts, points })
    }
}

/// The blasts that follow from popping some blocks, breadth first.
fn chain(field: &Field, popped: &[Pos], bomb_radius: u8) -> Vec<Blast> {
    let set_off = |cells: &[Pos], cause| -> Vec<Blast> {
        cells.iter().filter_map(|&at| Some(Blast { at, charge: field.charge(at)?, cause, hits: Vec::new() })).collect()
    };
    let mut blasts = set_off(popped, None);
    if blasts.is_empty() {
        return blasts;
    }
    let board = field.board();
    let mut standing: Vec<Pos> =
        board.blocks().map(|(pos, _)| pos).filter(|pos| popped.binary_search(pos).is_err()).collect();
    let mut link = 0;
    while let Some(&Blast { at, charge, .. }) = blasts.get(link) {
        let reached = |pos: &mut Pos| charge.reaches(at, *pos, field.charge(*pos).is_some(), board, bomb_radius);
        let hits: Vec<Pos> = standing.extract_if(.., reached).collect();
        blasts.extend(set_off(&hits, Some(link)));
        blasts[link].hits = hits;
        link += 1;
    }
    blasts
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
