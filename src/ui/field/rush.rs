//! What only Rush has on its field.

use super::blocks::{charge_sign, charged_block, scaled_block};
use super::marks::{clear_of_blocks, outline_cells, tag_box};
use super::{Danger, ENTRY, Grid};
use crate::frame::{Art, Edge, Rect, Rgba};
use crate::rules::rush::{Clearing, Rush};
use crate::rules::{Board, Engine};
use crate::ui::kit::Canvas;
use crate::ui::kit::style::{GOLD, LABEL, RED, RIM, SMALL_LABEL};
use crate::ui::text;
use std::f32::consts::TAU;

/// The warning swells and fades once in this many ticks.
const HEARTBEAT: u64 = 60;

/// The next row, under a bar that fills until it comes. `arrived` fades it in.
pub fn draw_next_row(c: &mut Canvas, rush: &Rush, grid: Grid, arrived: f32, danger: Option<Danger>) {
    let lane = Rect { x: grid.rect.x, w: grid.rect.w, ..grid.between_cells(0.0, -ENTRY) };
    c.fill(lane, grid.cell / 5, RIM.faded(0.13));
    let gap = Rect { y: grid.rect.bottom(), h: lane.y - grid.rect.bottom(), ..lane };
    let mut bar = gap.centered(lane.w, (grid.cell / 7).max(1));
    c.fill(bar, bar.h, RIM.faded(0.3));
    let ticks_left = rush.countdown().0 as f32 - if rush.is_running() { c.into_tick } else { 0.0 };
    let waited = (1.0 - ticks_left / rush.wait().0 as f32).clamp(0.0, 1.0);
    // In pieces, so that only the growing one is drawn again.
    let mut width = (bar.w as f32 * waited) as i32;
    while width > 0 {
        c.fill(bar.cut_left(width.min(grid.cell)), 0, if danger.is_some() { RED } else { GOLD });
        width -= grid.cell;
    }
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

/// What a click would clear and earn. `has_tag` adds its size and points.
pub fn draw_preview(c: &mut Canvas, rush: &Rush, grid: Grid, clearing: &Clearing, has_tag: bool) {
    draw_cleared(c, grid, rush.board(), clearing);
    if let Some(charge) = clearing.earned {
        let (cell, side) = (grid.cell_rect(clearing.at), grid.cell * 7 / 10);
        let badge = Rect::new(cell.right() - side * 2 / 3, cell.y - side / 3, side, side);
        charge_sign(c, badge, charge);
    }
    if has_tag {
        draw_tag(c, rush, grid, clearing);
    }
}

/// One line around all that a click takes, with what its charges hit hatched.
pub fn draw_cleared(c: &mut Canvas, grid: Grid, board: &Board, clearing: &Clearing) {
    let hits = || clearing.blasts.iter().flat_map(|blast| &blast.hits).copied();
    let art = if clearing.blasts.is_empty() { Art::Outline } else { Art::BlastOutline };
    outline_cells(c, grid, art, || clearing.popped().iter().copied().chain(hits()));
    for blast in &clearing.blasts {
        board
            .get(blast.at)
            .into_iter()
            .for_each(|color| charged_block(c, grid.cell_rect(blast.at), color, blast.charge));
    }
}

fn draw_tag(c: &mut Canvas, rush: &Rush, grid: Grid, clearing: &Clearing) {
    let hits: usize = clearing.blasts.iter().map(|blast| blast.hits.len()).sum();
    let size = text::clears((clearing.popped().len() + hits) as u32, clearing.blasts.len());
    let (points, points_style) = (text::gain(clearing.points), LABEL.colored(GOLD));
    let (pad, sign) = (c.px(9.0), clearing.earned.map_or(0, |_| c.px(22.0)));
    let size_width = c.measure(&size, SMALL_LABEL);
    let width = size_width + c.measure(&points, points_style) + sign + 3 * pad;
    let tag = clear_of_blocks(c, grid, rush.board(), clearing.popped(), width);
    tag_box(c, tag);
    let mut inside = tag.inset(pad, 0);
    c.text(inside.cut_left(size_width), size, SMALL_LABEL);
    if let Some(charge) = clearing.earned {
        charge_sign(c, inside.cut_right(sign).centered(sign, sign).shift(pad / 2, 0), charge);
    }
    c.text(inside, points, points_style.right());
}
