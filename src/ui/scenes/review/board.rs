//! The position before a move, with the player's choice and the coach's marked on it.

use super::signs::Mover;
use crate::coach::{Explanation, Reason, Review};
use crate::frame::{Art, Icon, Rect};
use crate::rules::{Group, Pos};
use crate::ui::field::{self, BORDER, Grid};
use crate::ui::kit::Canvas;
use crate::ui::kit::style::{GOLD, RED, SHADOW};

/// The opacity of blocks that neither move nor the sentence is about.
const BYSTANDER: f32 = 0.6;

pub fn draw(c: &mut Canvas, area: Rect, review: &Review, shown: usize, explanation: Option<&Explanation>) {
    let board = review.board(shown);
    let grid = Grid::fit(board, area.grow(-c.px(BORDER)));
    field::frame(c, grid.rect, None);
    let Some(played) = review.played(shown).map(|pop| &pop.group) else { return };
    let coachs = review.choice(shown).filter(|_| review.progress() > 0.0);
    let spoken_of = explanation.map_or(&[][..], |it| &it.blocks);
    for (pos, color) in board.blocks() {
        let is_chosen = played.contains(pos) || coachs.as_ref().is_some_and(|group| group.contains(pos));
        let matters = is_chosen || spoken_of.binary_search(&pos).is_ok();
        c.sprite(grid.cell_rect(pos), Art::Block(color), if matters { 1.0 } else { BYSTANDER });
    }
    field::outline(c, grid, played);
    if let Some(group) = coachs.as_ref().filter(|&group| group != played) {
        draw_dashes(c, grid, group);
    }
    let are_doomed = explanation.is_some_and(|it| matches!(it.reason, Reason::Stranded(_) | Reason::Trapped { .. }));
    for &pos in spoken_of.iter().filter(|_| are_doomed) {
        let badge = badge_on(c, grid, pos);
        c.fill(badge, badge.w, RED);
        c.icon(badge, badge.w * 2 / 3, Icon::Cross, SHADOW);
    }
    let badge = badge_on(c, grid, played.anchor());
    Mover::Player.draw_badge(c, badge);
    if let Some(&at) = coachs.as_ref().and_then(|group| group.blocks().last()) {
        let badge = badge_on(c, grid, at);
        Mover::Coach.draw_badge(c, badge);
    }
}

/// Draws the shadow of a badge that lies within a block, if blocks are large enough, and returns its place.
fn badge_on(c: &mut Canvas, grid: Grid, at: Pos) -> Rect {
    let side = (grid.cell * 3 / 5).clamp(c.px(15.0), c.px(34.0));
    let badge = grid.cell_rect(at).centered(side, side);
    c.glow(badge, side / 3, c.px(4.0), SHADOW);
    badge
}

/// A broken line around a group, where the player's has a solid one.
fn draw_dashes(c: &mut Canvas, grid: Grid, group: &Group) {
    let (thickness, length) = ((grid.cell / 9).max(2), grid.cell * 3 / 10);
    for &pos in group.blocks() {
        let cell = grid.cell_rect(pos);
        for (right, up) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            if group.contains(pos.step(right, up)) {
                continue;
            }
            let (right, down, out) = (i32::from(right), -i32::from(up), (grid.cell - thickness) / 2);
            let dash = if right == 0 { cell.centered(length, thickness) } else { cell.centered(thickness, length) };
            for along in [-grid.cell / 4, grid.cell / 4] {
                let dash = dash.shift(right * out + down * along, down * out + right * along);
                c.fill(dash.grow((thickness / 2).max(1)), thickness, SHADOW);
                c.fill(dash, thickness, GOLD);
            }
        }
    }
}
