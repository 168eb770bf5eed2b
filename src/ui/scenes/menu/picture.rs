//! The little board on each card.

use crate::frame::{Art, Rect};
use crate::rules::rush::Charge;
use crate::rules::versus::Skill;
use crate::rules::{Board, Mode, Pos};
use crate::store::Slot;
use crate::ui::field::{self, Grid};
use crate::ui::kit::Canvas;
use crate::ui::play::versus::{Face, Mood};

pub struct Picture {
    slot: Slot,
    /// As wide as the widest card. A narrower one shows its left part.
    board: Board,
}

impl Picture {
    pub fn of(slot: Slot) -> Picture {
        Picture { slot, board: field::picture(&rows(slot)) }
    }

    pub fn draw(&self, c: &mut Canvas, well: Rect) {
        c.well(well);
        let inside = well.grow(-c.px(4.0));
        let rows = i32::from(self.board.height());
        let cell = (inside.h / rows).min(inside.w / 4).clamp(1, c.px(44.0));
        let columns = (inside.w / cell).min(self.board.width().into());
        let grid = Grid { rect: { inside }.cut_bottom(cell * rows).centered(cell * columns, cell * rows), cell };
        for (pos, color) in self.board.blocks().filter(|(pos, _)| i32::from(pos.col) < columns) {
            c.sprite(grid.cell_rect(pos), Art::Block(color), 1.0);
        }
        if self.slot == Slot::Mode(Mode::Versus) {
            let faces = { grid.rect }.cut_top(cell * (rows - 1));
            let faces = faces.centered(faces.w.min(cell * 7), faces.h);
            Face::LEFT.draw(c, faces.column(0, 2, 0), Mood::Fierce);
            Face::of_rival(Skill::Normal).draw(c, faces.column(1, 2, 0), Mood::Calm);
        }
        if self.slot == Slot::Mode(Mode::Rush) {
            for (col, charge) in [(1, Charge::Bomb), (3, Charge::Cross), (8, Charge::Nova)] {
                let pos = Pos::new(col, 1);
                if let Some(color) = self.board.get(pos).filter(|_| i32::from(col) < columns) {
                    field::charged_block(c, grid.cell_rect(pos), color, charge);
                }
            }
        }
    }
}

fn rows(slot: Slot) -> [&'static str; 4] {
    match slot {
        Slot::Mode(Mode::Classic) => ["2.......44......", "13.5..2.34.1..2.", "1332521431415322", "4415523225413342"],
        Slot::Mode(Mode::Arcade) => ["1...............", "31......2.......", "21.3..3.13......", "2133.21.11.32..."],
        Slot::Mode(Mode::Rush) => ["3.....1....2...1", "32.1.211.3.22.31", "1221332133312331", "1133212312113122"],
        Slot::Mode(Mode::Versus) => ["................", "................", "................", "1332212331123321"],
        Slot::Puzzle => ["11.11...2...4.4.", "11111..222..444.", "31113.55255.434.", "33133.55555.333."],
        Slot::Daily => [".22.....5....4..", "2222.3..55..44.1", "2222133155414411", "3225143321415532"],
    }
}
