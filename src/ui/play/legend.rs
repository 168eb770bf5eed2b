//! The pop that earns each charge, beside a game of Rush.

use crate::frame::Rect;
use crate::rules::Color;
use crate::rules::rush::{Charge, Rush};
use crate::ui::kit::style::{LABEL, NOTE};
use crate::ui::kit::{Canvas, Span};
use crate::ui::{field, text};

const ROW_HEIGHT: f32 = 58.0;

/// The color of a charge of that kind, if the field has one.
pub fn color_on(rush: &Rush, charge: Charge) -> Option<Color> {
    let &(at, _) = rush.field().charges().iter().find(|&&(_, it)| it == charge)?;
    rush.field().board().get(at)
}

/// At the top of `sidebar`. Each charge looks like one on the field, or else is blue.
pub fn draw(c: &mut Canvas, sidebar: Rect, rush: &Rush) {
    let panel = Rect { h: c.px(ROW_HEIGHT * Charge::ALL.len() as f32 + 12.0), ..sidebar };
    c.panel(panel);
    let rows = c.rows(panel.inset(c.px(12.0), c.px(6.0)), 0.0, [Span::REST; Charge::ALL.len()]);
    for (row, charge) in rows.into_iter().zip(Charge::ALL) {
        let row = row.centered(row.w, c.px(42.0));
        let [sign, words] = c.columns(row, 10.0, [Span::Pixels(row.h), Span::REST]);
        let [name, size] = c.rows(words, 0.0, [Span::REST; 2]);
        field::charge_sign(c, sign, color_on(rush, charge).unwrap_or(Color::ALL[2]), charge);
        c.text(name, text::charge(charge), LABEL.left());
        c.text(size, text::pop_at_least(rush.rules().size_for(charge)), NOTE.left());
    }
}
