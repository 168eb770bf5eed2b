//! What only Rush has on its field.

use super::blocks::{charge_sign, charged_block, scaled_block};
use super::marks::{countdown_bar, joined, labelled_tag};
use super::{Danger, ENTRY, Grid};
use crate::frame::{Art, Edge, Rect, Rgba};
use crate::rules::rush::{Charge, Clearing, Rush};
use crate::rules::{Board, Color, Engine, Pos};
use crate::ui::kit::Canvas;
use crate::ui::kit::style::{GOLD, RED, RIM, SHADOW};
use crate::ui::text;
use std::f32::consts::TAU;

/// The warning swells and fades once in this many ticks.
const HEARTBEAT: u64 = 60;

/// The next row, under a bar that fills until it comes. `arrived` fades it in.
pub fn draw_next_row(c: &mut Canvas, rush: &Rush, grid: Grid, arrived: f32, danger: Option<Danger>) {
    let lane = Rect { x: grid.rect.x, w: grid.rect.w, ..grid.between_cells(0.0, -ENTRY) };
    c.fill(lane, grid.cell / 5, RIM.faded(0.13));
    let gap = Rect { y: grid.rect.bottom(), h: lane.y - grid.rect.bottom(), ..lane };
    let bar = gap.centered(lane.w, (grid.cell / 7).max(1));
    let ticks_left = rush.countdown().0 as f32 - if rush.is_running() { c.into_tick } else { 0.0 };
    let waited = (1.0 - ticks_left / rush.wait().0 as f32).clamp(0.0, 1.0);
    countdown_bar(c, bar, waited, grid.cell, if danger.is_some() { RED } else { GOLD });
    for (col, &color) in rush.next_row().iter().enumerate() {
        scaled_block(c, grid.between_cells(col as f32, -ENTRY), color, 1.0, 0.5 * arrived);
    }
}

/// Turns what room is left red.
pub fn draw_warning(c: &mut Canvas, rush: &Rush, grid: Grid, danger: Danger) {
    let beat = if c.reduced_motion { 0.0 } else { (rush.time().0 % HEARTBEAT) as f32 / HEARTBEAT as f32 };
    // In steps, so that most frames need not draw it again.
    let swell = (3.0 + 3.0 * (beat * TAU).cos()).round() / 6.0;
    let strength = (0.5 - 0.12 * danger.room as f32) * (0.7 + 0.3 * swell);
    for col in 0..rush.board().width() {
        let free = i32::from(rush.board().height() - rush.board().column_height(col));
        let room = Rect { h: free * grid.cell, ..grid.column_rect(col) };
        c.shape(room, 0, Edge::Filled, Rgba::hex(0xff2040).faded(strength), Rgba::hex(0xff2040).faded(strength / 3.0));
    }
}

/// On the corner of the `cell` that is aimed at: the charge that a click would leave there.
pub fn draw_earned(c: &mut Canvas, cell: Rect, clearing: &Clearing) {
    if let Some((color, charge)) = earned(clearing) {
        let side = cell.w * 4 / 5;
        let badge = Rect::new(cell.right() - side * 2 / 3, cell.y - side / 3, side, side);
        // It lies on blocks of its own color.
        c.fill(badge.grow(side / 12), side, SHADOW);
        charge_sign(c, badge, color, charge);
    }
}

/// One line around all that a click takes. If charges go off, all but they turn pale as `lit` goes from 0 to 1.
/// `place` is where a block is just now.
pub fn draw_cleared(c: &mut Canvas, board: &Board, clearing: &Clearing, place: &dyn Fn(Pos) -> Rect, lit: f32) {
    let lit = if clearing.blasts.is_empty() { 0.0 } else { lit };
    for (pos, neighbors) in joined(|| clearing.popped().iter().copied().chain(clearing.hits())) {
        if lit < 1.0 {
            c.sprite(place(pos), Art::Outline(neighbors), 1.0);
        }
        if lit > 0.0 {
            c.sprite(place(pos), Art::BlastOutline(neighbors), lit);
        }
    }
    for blast in &clearing.blasts {
        board.get(blast.at).into_iter().for_each(|color| charged_block(c, place(blast.at), color, blast.charge));
    }
}

/// The charge that a click would leave.
fn earned(clearing: &Clearing) -> Option<(Color, Charge)> {
    clearing.group.as_ref().map(|group| group.color()).zip(clearing.earned)
}

/// The size and points of what a click would clear.
pub fn draw_tag(c: &mut Canvas, board: &Board, grid: Grid, clearing: &Clearing) {
    let size = text::clears((clearing.popped().len() + clearing.hits().count()) as u32, clearing.blasts.len());
    labelled_tag(c, grid, board, clearing.popped(), size, clearing.points, earned(clearing));
}
