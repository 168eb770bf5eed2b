//! Rows and columns. A screen cuts up the window with these, and so fits any window and any length of text.

use super::Canvas;
use super::style::TITLE;
use crate::frame::Rect;
use std::fmt::Display;

/// The most room that a menu takes, lying down and upright. Past that it would only look sparse.
const LANDSCAPE_CONTENT: (f32, f32) = (900.0, 680.0);
const PORTRAIT_CONTENT: (f32, f32) = (700.0, 1120.0);
pub(super) const BUTTON_HEIGHT: f32 = 44.0;
const MARGIN: f32 = 14.0;
const TITLE_HEIGHT: f32 = 50.0;
const PANEL_PADDING: f32 = 14.0;

/// The height of a row, or the width of a column.
#[derive(Clone, Copy, Debug)]
pub enum Span {
    Units(f32),
    /// For something that was measured.
    Pixels(i32),
    /// This many parts of what the others leave.
    Share(f32),
}

impl Span {
    pub const REST: Span = Span::Share(1.0);
    pub const BUTTON: Span = Span::Units(BUTTON_HEIGHT);
}

impl Canvas {
    /// The strip for prompts and notices.
    pub fn footer(&self) -> Rect {
        self.window().cut_bottom(self.unit.footer()).inset(self.px(6.0), 0)
    }

    /// Where a menu goes.
    pub fn content(&self) -> Rect {
        let mut room = self.window().inset(self.px(MARGIN), 0);
        room.cut_top(self.px(10.0));
        room.cut_bottom(self.unit.footer() + self.px(4.0));
        let (width, height) = if self.unit.is_portrait { PORTRAIT_CONTENT } else { LANDSCAPE_CONTENT };
        room.centered(room.w.min(self.px(width)), room.h.min(self.px(height)))
    }

    /// Draws a title, and returns the places for a body at most `width` units wide and for a row of buttons.
    pub fn page(&mut self, title: impl Display, width: f32) -> [Rect; 2] {
        let spans = [Span::Units(TITLE_HEIGHT), Span::REST, Span::BUTTON];
        let [top, body, buttons] = self.rows(self.narrowed(self.content(), width), 10.0, spans);
        self.text(top, title, TITLE);
        [body, buttons]
    }

    /// Draws a panel in the middle of the window, around rows of fixed heights, and returns those.
    pub fn dialog<const N: usize>(&mut self, width: f32, gap: f32, spans: [Span; N]) -> [Rect; N] {
        let height = spans.iter().map(|&span| self.fixed(span) + self.px(gap)).sum::<i32>() - self.px(gap);
        let inside = self.content().centered(self.dialog_width(width), height);
        self.panel(inside.grow(2 * self.px(PANEL_PADDING)));
        self.rows(inside, gap, spans)
    }

    /// The width inside a [`Canvas::dialog`], for measuring its text.
    pub fn dialog_width(&self, width: f32) -> i32 {
        self.narrowed(self.content(), width).w - 4 * self.px(PANEL_PADDING)
    }

    /// Draws a panel, and returns the room inside it.
    pub fn padded_panel(&mut self, rect: Rect) -> Rect {
        self.panel(rect);
        rect.grow(-self.px(PANEL_PADDING))
    }

    /// The middle `width` units of `area`. An upright window has none to spare, and keeps it all.
    pub fn narrowed(&self, area: Rect, width: f32) -> Rect {
        if self.unit.is_portrait { area } else { area.centered(area.w.min(self.px(width)), area.h) }
    }

    pub fn rows<const N: usize>(&self, mut area: Rect, gap: f32, spans: [Span; N]) -> [Rect; N] {
        self.lengths(area.h, gap, spans).map(|height| (area.cut_top(height), area.cut_top(self.px(gap))).0)
    }

    pub fn columns<const N: usize>(&self, mut area: Rect, gap: f32, spans: [Span; N]) -> [Rect; N] {
        self.lengths(area.w, gap, spans).map(|width| (area.cut_left(width), area.cut_left(self.px(gap))).0)
    }

    /// Columns in a window that lies down, and rows in an upright one.
    pub fn lengthwise<const N: usize>(&self, area: Rect, gap: f32, spans: [Span; N]) -> [Rect; N] {
        if self.unit.is_portrait { self.rows(area, gap, spans) } else { self.columns(area, gap, spans) }
    }

    /// One of `count` equal cells, `columns` to a row. Those of a last row that is short share its width.
    pub fn grid_cell(&self, area: Rect, gap: f32, columns: usize, count: usize, index: usize) -> Rect {
        let (row, gap) = (index / columns, self.px(gap));
        area.row(row, count.div_ceil(columns), gap).column(index % columns, columns.min(count - row * columns), gap)
    }

    fn lengths<const N: usize>(&self, total: i32, gap: f32, spans: [Span; N]) -> [i32; N] {
        let share = |span| if let Span::Share(parts) = span { parts } else { 0.0 };
        let mut parts: f32 = spans.into_iter().map(share).sum();
        let taken: i32 = spans.into_iter().map(|span| self.fixed(span) + self.px(gap)).sum();
        let mut rest = (total + self.px(gap) - taken).max(0);
        spans.map(|span| {
            let extra = if share(span) > 0.0 { (rest as f32 * share(span) / parts).round() as i32 } else { 0 };
            (rest, parts) = (rest - extra, parts - share(span));
            self.fixed(span) + extra
        })
    }

    fn fixed(&self, span: Span) -> i32 {
        match span {
            Span::Units(units) => self.px(units),
            Span::Pixels(pixels) => pixels,
            Span::Share(_) => 0,
        }
    }
}
