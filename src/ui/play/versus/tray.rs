//! The blocks that wait over a field.

use super::face::tint;
use crate::frame::{Edge, Rect, Rgba};
use crate::rules::versus::{Side, Versus};
use crate::rules::{Engine, Ticks};
use crate::ui::kit::Canvas;
use crate::ui::kit::style::{GOLD, HEADING, INK, RED, SHADOW};

/// Blocks tremble for this long before they land.
const TREMBLING: Ticks = Ticks(50);

/// `blocks` leaves out those that are still in flight.
pub fn draw(c: &mut Canvas, tray: Rect, game: &Versus, side: Side, blocks: u32) {
    c.well(tray);
    if blocks == 0 {
        return;
    }
    let field = game.field(side).field();
    let is_fatal = blocks > field.cells() - field.board().block_count();
    let color = if is_fatal { RED } else { tint(side.other()) };
    c.ring(tray, c.px(10.0), c.px(2.0), color);
    let mut inside = tray.inset(c.px(7.0), c.px(4.0));
    c.text(inside.cut_left(c.px(36.0)), blocks, HEADING.colored(if is_fatal { RED } else { INK }));
    inside.cut_left(c.px(3.0));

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
