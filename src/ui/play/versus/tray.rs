//! The blocks that wait over a field.

use super::face::tint;
use crate::frame::{Edge, Rect, Rgba};
use crate::rules::versus::{Side, Versus};
use crate::rules::{Engine, Ticks};
use crate::ui::kit::style::{GOLD, HEADING, INK, RED, SHADOW};
use crate::ui::kit::{Canvas, Span};

/// Blocks tremble for this long before they land.
const TREMBLING: Ticks = Ticks(50);

/// The places of its count, and of its blocks.
pub fn parts(c: &Canvas, tray: Rect) -> [Rect; 2] {
    c.columns(tray.inset(c.px(7.0), c.px(4.0)), 3.0, [Span::Units(36.0), Span::REST])
}

fn is_fatal(game: &Versus, side: Side, blocks: u32) -> bool {
    let field = game.field(side).field();
    blocks > field.cells() - field.board().block_count()
}

pub fn draw_count(c: &mut Canvas, tray: Rect, game: &Versus, side: Side, blocks: u32) {
    if blocks > 0 {
        let color = if is_fatal(game, side, blocks) { RED } else { INK };
        c.text(parts(c, tray)[0], blocks, HEADING.colored(color).with_halo());
    }
}

/// All but its count. `blocks` leaves out those that are still in flight.
pub fn draw(c: &mut Canvas, tray: Rect, game: &Versus, side: Side, blocks: u32) {
    c.well(tray);
    if blocks == 0 {
        return;
    }
    let color = if is_fatal(game, side, blocks) { RED } else { tint(side.other()) };
    c.ring(tray, c.px(10.0), c.px(2.0), color);
    let [_, mut inside] = parts(c, tray);

    let left = game.waiting(side).due().map(|due| due - game.time()).filter(|_| game.is_running());
    let fuse = inside.cut_bottom(c.px(3.0));
    if let Some(left) = left {
        c.meter(fuse, left.0 as f32 / Ticks::from_millis(game.rules().warning_ms).0 as f32, GOLD);
    }
    inside.cut_bottom(c.px(1.5));

    // One row of large blocks for as long as they fit, and then two of small ones.
    let rows = if blocks as i32 <= inside.w / inside.h.max(1) { 1 } else { 2 };
    let size = (inside.h / rows).max(1);
    let trembles = left.is_some_and(|left| left < TREMBLING) && !c.reduced_motion;
    for index in 0..blocks.min((rows * (inside.w / size)).max(0) as u32) as i32 {
        let is_next = (index as u32) < game.rules().landing_blocks;
        let shake = if trembles && is_next { c.px(1.0) * ((game.time().0 as i32 / 3 + index) % 3 - 1) } else { 0 };
        let cell = Rect::new(inside.x + index / rows * size, inside.y + index % rows * size + shake, size, size);
        block(c, cell.grow(-(size / 14).max(1)), color);
    }
}

/// A block of an attack. It gets its color only as it lands.
pub fn block(c: &mut Canvas, rect: Rect, color: Rgba) {
    c.shape(rect, rect.w / 4, Edge::Filled, color.mix(Rgba::WHITE, 0.45), color.mix(SHADOW, 0.2));
}
