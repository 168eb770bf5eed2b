//! What the two sides share: the round, its clock, and how strong attacks have grown.

use crate::frame::Rect;
use crate::rules::versus::Versus;
use crate::ui::kit::motion::arch;
use crate::ui::kit::style::{CAPTION, GOLD, HEADING, INK, RIM};
use crate::ui::kit::{Canvas, Moment, Span};
use crate::ui::text;
use std::fmt::Display;

const SURGE: f32 = 1.4;
/// The height of a caption and its value.
const LINES: f32 = 45.0;

/// `surged` is when attacks last grew.
pub fn draw(c: &mut Canvas, panel: Rect, game: &Versus, surged: Moment) {
    let is_column = panel.h > c.px(3.0 * LINES);
    c.panel(panel);
    let strength = game.rules().strength_percent(game.level());
    let figures: [(_, &dyn Display, _); 3] = [
        (text::ROUND, &game.round(), INK),
        (text::TIME, &text::clock(game.round_time()), INK),
        (text::ATTACKS, &text::times(strength), if strength > 100 { GOLD } else { INK }),
    ];
    for (index, (caption, value, color)) in figures.into_iter().enumerate() {
        let slot = if is_column { panel.row(index, 3, 0) } else { panel.column(index, 3, 0) };
        if index > 0 && is_column {
            c.fill(Rect { h: c.px(1.0), ..slot.inset(c.px(12.0), 0) }, 0, RIM.faded(0.22));
        }
        let glow = if index == 2 { arch(c.progress(surged, SURGE)) } else { 0.0 };
        if glow > 0.0 {
            c.fill(slot.grow(-c.px(4.0)), c.px(12.0), GOLD.faded(0.45 * glow));
        }
        let lines = slot.centered(slot.w - c.px(8.0), c.px(LINES));
        let [top, under] = c.rows(lines, 0.0, [Span::Units(16.0), Span::REST]);
        c.text(top, caption, CAPTION);
        c.text(under, value, HEADING.colored(color));
    }
}
