//! The small signs that the review's board, card and plot share. Each has a shape as well as a color.

use crate::coach::Grade;
use crate::frame::{Icon, Rect, Rgba};
use crate::ui::kit::Canvas;
use crate::ui::kit::style::{BROWN, GOLD, GREEN, INK, RED, SOFT, WELL};

const ORANGE: Rgba = Rgba::hex(0xffa24a);

#[derive(Clone, Copy)]
pub enum Mover {
    Player,
    Coach,
}

impl Mover {
    pub fn color(self) -> Rgba {
        match self {
            Mover::Player => INK,
            Mover::Coach => GOLD,
        }
    }

    /// The coach's is the bulb that hints have.
    pub fn draw_badge(self, c: &mut Canvas, badge: Rect) {
        let (icon, ink, radius) = match self {
            Mover::Player => (Icon::Pointer, WELL, badge.w / 5),
            Mover::Coach => (Icon::Hint, BROWN, badge.w),
        };
        c.fill(badge, radius, self.color());
        c.icon(badge, badge.w * 3 / 4, icon, ink);
    }
}

pub fn of_grade(grade: Grade) -> (Option<Icon>, Rgba) {
    match grade {
        Grade::Unknown => (None, SOFT),
        Grade::Best => (Some(Icon::Check), GREEN),
        Grade::Fair => (Some(Icon::Dash), SOFT),
        Grade::Costly => (Some(Icon::Warning), ORANGE),
        Grade::LikelyLosing => (Some(Icon::Question), RED),
        Grade::Losing => (Some(Icon::Cross), RED),
    }
}
