//! Works out what a click does, before anything moves. Previews, bots and the game all ask this.

use super::{Blast, Clearing, Field, RushRules};
use crate::rules::{Group, Pos, Refusal};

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
