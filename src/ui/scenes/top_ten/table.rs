//! The rows and columns of a top 10.

use crate::frame::{Icon, Rect, Rgba};
use crate::rules::Mode;
use crate::store::{Details, Entry};
use crate::ui::kit::style::{CAPTION, GOLD, GREEN, INK, LABEL, NOTE, SMALL_LABEL, SOFT};
use crate::ui::kit::{Canvas, Span};
use crate::ui::text;

/// How a game of Classic went: a mark, a color and a name for each way.
const STANDINGS: [(Icon, Rgba, text::Message); 3] = [
    (Icon::Dash, SOFT, text::NOT_CLEARED),
    (Icon::Check, GREEN, text::CLEARED),
    (Icon::Star, GOLD, text::CLEARED_UNAIDED),
];

struct Cells {
    rank: Rect,
    mark: Rect,
    name: Rect,
    score: Rect,
    progress: Rect,
    best_move: Rect,
    time: Rect,
    date: Rect,
    watch: Rect,
}

/// The width of the figures after the score, in units.
#[derive(Clone, Copy)]
pub struct Spacing(f32);

impl Spacing {
    /// They close up only for a name or a score that needs the room.
    pub fn of(c: &mut Canvas, row: Rect, entries: &[Entry]) -> Spacing {
        let (roomy, tight) = (Spacing(370.0), Spacing(280.0));
        let Cells { name, score, .. } = Cells::of(c, row, roomy);
        let fits = |entry: &Entry| {
            c.measure(text::entered_name(&entry.name), SMALL_LABEL) <= name.w
                && c.measure(text::number(entry.score), SMALL_LABEL) <= score.w
        };
        if entries.iter().all(fits) { roomy } else { tight }
    }
}

impl Cells {
    /// In an upright window the lesser figures go on a second line.
    fn of(c: &Canvas, row: Rect, spacing: Spacing) -> Cells {
        let [rank, mark, rest, watch] = c.columns(
            row.inset(c.px(8.0), 0),
            5.0,
            [Span::Units(24.0), Span::Units(22.0), Span::REST, Span::Units(22.0)],
        );
        let [first, second] = if c.unit.is_portrait {
            c.rows(rest.centered(rest.w, rest.h.min(c.px(46.0))), 0.0, [Span::REST; 2])
        } else {
            c.columns(rest, 6.0, [Span::REST, Span::Units(spacing.0)])
        };
        let [name, score] = c.columns(first, 6.0, [Span::Share(1.3), Span::REST]);
        let lesser = [1.3, 2.05, 1.15, 2.9].map(Span::Share);
        let [progress, best_move, time, date] = c.columns(second, 4.0, lesser);
        Cells { rank, mark, name, score, progress, best_move, time, date, watch }
    }
}

pub fn header_height(c: &Canvas) -> Span {
    Span::Units(if c.unit.is_portrait { 34.0 } else { 18.0 })
}

pub fn draw_header(c: &mut Canvas, row: Rect, spacing: Spacing, mode: Mode) {
    let cells = Cells::of(c, row, spacing);
    let progress = match mode {
        Mode::Classic => text::LEFT_CAPTION,
        Mode::Arcade | Mode::Rush | Mode::Versus => text::LEVEL_CAPTION,
    };
    c.text(cells.name, text::NAME_CAPTION, CAPTION.left());
    let rest = [cells.score, cells.progress, cells.best_move, cells.time, cells.date];
    for (cell, heading) in
        rest.into_iter().zip([text::SCORE_CAPTION, progress, text::BEST_MOVE, text::TIME_CAPTION, text::DATE_CAPTION])
    {
        c.text(cell, heading, CAPTION.right());
    }
}

pub fn draw_entry(c: &mut Canvas, row: Rect, spacing: Spacing, index: usize, entry: &Entry, is_lit: bool) {
    let cells = Cells::of(c, row, spacing);
    let (progress, color) = match entry.details {
        Details::Classic { left, unaided, .. } => {
            let (icon, color, _) = STANDINGS[if left > 0 { 0 } else { 1 + usize::from(unaided) }];
            c.icon(cells.mark, c.px(18.0), icon, color);
            (left, if left > 0 { INK } else { color })
        }
        Details::Arcade { level } | Details::Rush { level, .. } => (level, INK),
    };
    let (strong, plain, date) = (LABEL.colored(color), NOTE.colored(INK).right(), entry.date);
    c.text(cells.rank, index + 1, LABEL.colored(SOFT).right());
    c.labelled(cells.watch, Some(Icon::Play), "", NOTE.colored(if is_lit { GOLD } else { SOFT }).right());
    c.text(cells.name, text::entered_name(&entry.name), strong.left());
    c.text(cells.score, text::number(entry.score), strong.right());
    c.text(cells.progress, progress, plain);
    c.text(cells.best_move, entry.best_move, plain);
    c.text(cells.time, text::clock(entry.time), plain);
    c.text(cells.date, text::date_and_time(date), NOTE.right());
}

pub fn draw_vacancy(c: &mut Canvas, row: Rect, spacing: Spacing, index: usize) {
    c.fill(row.inset(0, c.px(1.5)), c.px(9.0), Rgba::WHITE.faded(0.02));
    c.text(Cells::of(c, row, spacing).rank, index + 1, LABEL.colored(SOFT.faded(0.35)).right());
}

pub fn draw_legend(c: &mut Canvas, area: Rect, mode: Mode) {
    if mode == Mode::Classic {
        for (index, (icon, color, name)) in STANDINGS.into_iter().enumerate() {
            c.labelled(
                c.narrowed(area, 460.0).column(index, STANDINGS.len(), 0),
                Some(icon),
                name,
                NOTE.colored(color),
            );
        }
    }
}
