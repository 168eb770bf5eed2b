//! What only Arcade has on its field.

use super::blocks::scaled_block;
use super::marks::{countdown_bar, mark_column};
use super::{ENTRY, Grid};
use crate::frame::{Icon, Rect};
use crate::rules::{Arcade, Board, Phase};
use crate::ui::kit::Canvas;
use crate::ui::kit::motion::ease_out;
use crate::ui::kit::style::{GOLD, GREEN, RED, RIM};

/// The countdown: the next column builds up from the floor, beside a bar that fills with it.
pub fn draw_next_column(c: &mut Canvas, arcade: &Arcade, grid: Grid) {
    let lane = Rect { h: grid.rect.h, y: grid.rect.y, ..grid.between_cells(-ENTRY, 0.0) };
    let ticks_left = arcade.countdown().0 as f32 - c.into_tick;
    let built = if arcade.phase() == Phase::LevelComplete {
        0.0
    } else {
        1.0 - ticks_left / arcade.level().interval().0 as f32
    };
    c.fill(lane, grid.cell / 5, RIM.faded(0.13));
    let gap = Rect { x: lane.right(), w: grid.rect.x - lane.right(), ..lane };
    countdown_bar(c, gap.centered((grid.cell / 8).max(1), lane.h), built, grid.cell, GOLD);
    let blocks_built = built * arcade.next_column().len() as f32;
    for (row, &color) in arcade.next_column().iter().enumerate() {
        let grown = (blocks_built - row as f32).clamp(0.0, 1.0);
        scaled_block(
            c,
            grid.between_cells(-ENTRY, row as f32),
            color,
            if c.reduced_motion { grown.ceil() } else { ease_out(grown * 1.5) },
            0.62,
        );
    }
    if arcade.next_column().is_empty() && arcade.phase() != Phase::Over {
        c.icon(lane, grid.cell * 2 / 3, Icon::Check, GREEN);
    }
}

/// Marks the empty columns. With none left it marks the lowest, which look like room and are none.
pub fn draw_warning(c: &mut Canvas, board: &Board, grid: Grid) {
    let lowest = (0..board.width()).map(|col| board.column_height(col)).min().unwrap_or(0);
    let above = Grid { rect: Rect { h: grid.rect.h - i32::from(lowest) * grid.cell, ..grid.rect }, ..grid };
    for col in (0..board.width()).filter(|&col| board.column_height(col) == lowest && lowest < board.height()) {
        mark_column(c, above, col, if lowest == 0 { Icon::Warning } else { Icon::Down }, RED);
    }
}
