//! What the two sides share: the round, its clock, and how strong attacks have grown.

use crate::frame::Rect;
use crate::rules::versus::Versus;
use crate::ui::kit::motion::arch;
use crate::ui::kit::style::{CAPTION, GOLD, HEADING, INK};
use crate::ui::kit::{Canvas, Moment};
use crate::ui::play::figures::{LINES, rule_slot};
use crate::ui::text;
use std::fmt::Display;

const SURGE: f32 = 1.4;

/// `surged` is when attacks last grew.
pub fn draw(c: &mut Canvas, panel: Rect, game: &Versus, surged: Moment) {
    let columns = if panel.h > c.px(3.0 * LINES) { 1 } else { 3 };
    c.panel(panel);
    let strength = game.rules().strength_percent(game.level());
    let figures: [(_, &dyn Display, _); 3] = [
        (text::ROUND_CAPTION, &game.round(), INK),
        (text::TIME_CAPTION, &text::clock(game.round_time()), INK),
        (text::ATTACKS_CAPTION, &text::times(strength), if strength > 100 { GOLD } else { INK }),
    ];
    for (index, (caption, value, color)) in figures.into_iter().enumerate() {
        let slot = c.grid_cell(panel, 0.0, columns, 3, index);
        let glow = if index == 2 { arch(c.progress(surged, SURGE)) } else { 0.0 };
        if glow > 0.0 {
            c.fill(slot.grow(-c.px(4.0)), c.px(12.0), GOLD.faded(0.45 * glow));
        }
        let [top, under] = rule_slot(c, slot, columns, index);
        c.text(top, caption, CAPTION);
        c.text(under, value, HEADING.colored(color));
    }
}
