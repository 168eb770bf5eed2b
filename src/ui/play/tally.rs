//! How many blocks of each color are left.

use crate::frame::{Art, Rect};
use crate::rules::{Board, Color};
use crate::ui::kit::Canvas;
use crate::ui::kit::style::{CAPTION, INK, RED};

/// A color that is down to one block can never be cleared, and shows in red.
pub fn draw(c: &mut Canvas, area: Rect, board: &Board) {
    let mut counts = [0u32; Color::ALL.len()];
    board.blocks().for_each(|(_, color)| counts[color.index()] += 1);
    let left = || Color::ALL.into_iter().zip(counts).filter(|&(_, count)| count > 0);
    let colors = left().count();
    let row = area.centered(area.w.min(c.px(30.0) * colors as i32), area.h);
    for (index, (color, count)) in left().enumerate() {
        let mut slot = row.column(index, colors, 0);
        let side = c.px(16.0).min(slot.w);
        c.sprite(slot.cut_top(c.px(17.0)).centered(side, side), Art::Block(color), 1.0);
        c.text(slot, count, CAPTION.colored(if count == 1 { RED } else { INK }));
    }
}
