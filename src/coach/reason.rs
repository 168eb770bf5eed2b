//! Why a move was worse than the coach's. Each reason is a fact about the position or about the lines found from it.

use super::review::{Grade, Review};
use super::tracked::{Tracked, pops};
use crate::rules::{Board, Color, Group, Pos};

/// Breaking up a group smaller than this explains little.
const SMALLEST_SPLIT: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It left a single block of this color.
    Stranded(Color),
    /// It left blocks, and no group.
    Stuck { left: u32 },
    /// After it, no line pops these blocks.
    Trapped { blocks: u32 },
    /// It broke in two a group that is part of the coach's largest pop. The larger part is first.
    Split { color: Color, parts: [u32; 2] },
    /// The coach keeps all of the `popped` blocks for one pop of `saved_for`.
    TooSoon { color: Color, popped: u32, saved_for: u32 },
    /// The coach's largest pop is of `before` blocks, and in its line after the move of only `after`.
    SmallerPop { color: Color, before: u32, after: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: Reason,
    /// The blocks that it speaks of, on the board before the move.
    pub blocks: Vec<Pos>,
}

/// None for a move that cost nothing, and where there is no simple reason.
pub fn explain(review: &Review, position: usize) -> Option<Explanation> {
    let (board, played) = (review.board(position), &review.played(position)?.group);
    let stuck = || stuck(review.board(position + 1));
    match review.grade(position) {
        Grade::Unknown | Grade::Best | Grade::LikelyLosing => None,
        Grade::Losing => stranded(board, played).or_else(stuck).or_else(|| {
            let (blocks, reason) = (review.trapped.clone(), Reason::Trapped { blocks: review.trapped.len() as u32 });
            (!blocks.is_empty()).then_some(Explanation { reason, blocks })
        }),
        Grade::Fair if !review.is_checked(position) => None,
        Grade::Fair | Grade::Costly => stuck().or_else(|| spoiled_pop(review, position, played)),
    }
}

fn stranded(board: &Board, played: &Group) -> Option<Explanation> {
    let others = board.blocks().filter(|&(pos, color)| color == played.color() && !played.contains(pos));
    let blocks: Vec<Pos> = others.map(|(pos, _)| pos).collect();
    (blocks.len() == 1).then_some(Explanation { reason: Reason::Stranded(played.color()), blocks })
}

fn stuck(after: &Board) -> Option<Explanation> {
    let reason = Reason::Stuck { left: after.block_count() };
    (!after.is_empty() && !after.has_group()).then_some(Explanation { reason, blocks: Vec::new() })
}

fn split(board: &Board, played: &Group, largest_pop: &[Pos]) -> Option<Explanation> {
    let mut after = Tracked::new(board);
    after.pop(played);
    let groups = board.groups().into_iter().filter(|group| group.size() >= SMALLEST_SPLIT && holds(largest_pop, group));
    let (parts, group) =
        groups.filter_map(|group| Some((two_parts(&group, &after)?, group))).max_by_key(|(_, group)| group.size())?;
    Some(Explanation { reason: Reason::Split { color: group.color(), parts }, blocks: group.blocks().to_vec() })
}

/// Their sizes, if a group is now in exactly two parts, and neither has gained a block.
fn two_parts(group: &Group, after: &Tracked) -> Option<[u32; 2]> {
    let mut rest: Vec<Pos> = group.blocks().iter().map(|&origin| after.find(origin)).collect::<Option<_>>()?;
    let mut take_part = || {
        let (first, before) = (*rest.first()?, rest.len());
        let part = after.board.group_at(first).map_or(vec![first], |part| part.blocks().to_vec());
        rest.retain(|pos| part.binary_search(pos).is_err());
        (before - rest.len() == part.len()).then_some(part.len() as u32)
    };
    let (one, other) = (take_part()?, take_part()?);
    rest.is_empty().then_some([one.max(other), one.min(other)])
}

/// What the move did to the coach's largest pop, if that makes up at least half of its cost.
fn spoiled_pop(review: &Review, position: usize, played: &Group) -> Option<Explanation> {
    let (board, rules) = (review.board(position), review.game().rules());
    let blocks = pops(board, &review.line(position).moves).into_iter().max_by_key(Vec::len)?;
    let (color, before) = (board.get(blocks[0])?, blocks.len() as u32);
    let later = pops(review.board(position + 1), &review.line(position + 1).moves);
    let after = later.iter().map(|pop| pop.len() as u32).fold(played.size(), u32::max);
    if after >= before || 2 * (rules.points(before) - rules.points(after)) < review.cost(position) {
        None
    } else if holds(&blocks, played) {
        Some(Explanation { reason: Reason::TooSoon { color, popped: played.size(), saved_for: before }, blocks })
    } else {
        split(board, played, &blocks)
            .or(Some(Explanation { reason: Reason::SmallerPop { color, before, after }, blocks }))
    }
}

fn holds(pop: &[Pos], group: &Group) -> bool {
    group.blocks().iter().all(|pos| pop.binary_search(pos).is_ok())
}
