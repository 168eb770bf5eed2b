//! One board on screen, in any rectangle. The rules resolve at once; this plays their events out, and never holds
//! them back.

mod beside;
mod blocks;
mod burst;
mod callouts;
mod celebrations;
mod chain;
mod marks;
pub mod sparks;
mod state;
mod tiles;
mod timing;
pub mod tones;

pub use blocks::{BORDER, Danger, Grid, charge_sign, charged_block, frame, picture, scaled_block, still};
pub use callouts::ribbon;
pub use celebrations::{celebrate, confetti};
pub use marks::{
    aim, countdown_bar, cursor, draw_cleared, draw_earned, draw_tag, hint_badge, light_up, mark_column, outline, tag,
};
pub use state::Field;
pub use tiles::ENTRY;

use crate::rules::climb::Pay;
use crate::rules::rush::{Charge, Clearing};
use crate::rules::{Color, Engine, Group, Pos};
use crate::ui::kit::{Canvas, cycle};

/// The game on one board. A match has two. Each file of `modes` answers for its own.
pub trait Playfield: Engine {
    /// The room that it needs left of its cells and under them, in cells.
    fn lanes(&self) -> (f32, f32) {
        (0.0, 0.0)
    }

    /// What comes next, and any warning, behind the blocks. `arrived` goes from 0 to 1 as the last row rises.
    fn draw_behind(&self, _c: &mut Canvas, _grid: Grid, _arrived: f32) {}

    fn danger(&self) -> Option<Danger> {
        None
    }

    fn current_level(&self) -> Option<Level> {
        None
    }

    /// Whether its blocks rise. The cursor is then drawn where its block is, and not on the cell.
    fn rises(&self) -> bool {
        false
    }

    /// In the order of their cells.
    fn charges(&self) -> &[(Pos, Charge)] {
        &[]
    }

    fn bomb_radius(&self) -> u8 {
        0
    }

    /// All that a click would do, where that can be more than to pop a group.
    fn clearing_at(&self, _at: Pos) -> Option<Clearing> {
        None
    }

    /// What Climb's perks would make of that.
    fn pay_at(&self, _at: Pos) -> Option<Pay> {
        None
    }

    /// Where Next group or Previous group takes the cursor.
    fn next_target(&self, from: Pos, step: i8, _is_first_press: bool) -> Option<Pos> {
        let groups = self.board().groups();
        let index = match groups.iter().position(|group| group.contains(from)) {
            Some(current) => cycle(current, step, groups.len()),
            None => cycle(groups.partition_point(|group| group.anchor() < from), step.min(0), groups.len()),
        };
        groups.get(index).map(Group::anchor)
    }

    /// The color of a charge of that kind, if the field has one.
    fn color_of(&self, charge: Charge) -> Option<Color> {
        self.board().get(self.charges().iter().find(|&&(_, it)| it == charge)?.0)
    }
}

pub struct Level {
    pub number: u32,
    /// The one that the game began at.
    pub first: u32,
    /// How many the level before has, and this one.
    pub colors: [u8; 2],
}
