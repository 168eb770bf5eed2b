//! A grid that hands out the places of figures in turn.

use crate::frame::Rect;
use crate::ui::kit::style::{CAPTION, Style};
use crate::ui::kit::{Canvas, Span};
use std::fmt::Display;

pub struct Tiles {
    area: Rect,
    rows: usize,
    count: usize,
    used: usize,
}

impl Tiles {
    /// Takes the top of `area`, and returns what is left.
    pub fn atop(c: &Canvas, area: Rect, rows: usize, count: usize) -> (Tiles, Rect) {
        let [area, rest] = c.rows(area, 10.0, [Span::Units(66.0 * rows as f32), Span::REST]);
        (Tiles { area, rows, count, used: 0 }, rest)
    }

    /// Returns the place for the value.
    pub fn next(&mut self, c: &mut Canvas, caption: impl Display) -> Rect {
        let tile = c.grid_cell(self.area, 8.0, self.count.div_ceil(self.rows), self.count, self.used);
        self.used += 1;
        c.well(tile);
        let [top, value] = c.rows(tile.centered(tile.w - c.px(10.0), c.px(46.0)), 0.0, [Span::Units(18.0), Span::REST]);
        c.text(top, caption, CAPTION);
        value
    }

    pub fn figure(&mut self, c: &mut Canvas, caption: impl Display, value: impl Display, style: Style) {
        let place = self.next(c, caption);
        c.text(place, value, style);
    }
}
