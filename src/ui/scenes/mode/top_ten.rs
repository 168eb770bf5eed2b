//! A top 10. A row leads to its replay, and its pencil to its name.

use crate::store::{Entry, GameId, Table};
use crate::ui::modes::Column;
use crate::ui::prelude::*;
use crate::ui::text;

/// `new` is the game that has just been entered.
pub fn draw<B: Copy + PartialEq>(
    c: &mut Canvas,
    ui: &mut Controls<B>,
    panel: Rect,
    (column, entries): (&Column, &[Entry]),
    new: Option<GameId>,
    [watch, edit]: [fn(usize) -> B; 2],
) {
    let inside = c.padded_panel(panel).inset(0, -c.px(5.0));
    let spans = [Span::Units(34.0), Span::REST, Span::Units(38.0), Span::Units(18.0)];
    let [header, rows, details, legend] = c.rows(inside, 2.0, spans);
    let with_pencil = |c: &Canvas, line| c.columns(line, 4.0, [Span::REST, Span::Units(40.0)]);
    let mut described = entries.iter().find(|entry| Some(entry.id) == new);
    draw_header(c, cells(c, with_pencil(c, header)[0]), column);
    for index in 0..Table::PLACES {
        let [row, pencil] = with_pencil(c, rows.row(index, Table::PLACES, 0));
        let face = row.inset(0, c.px(1.5));
        let Some(entry) = entries.get(index) else {
            c.fill(face, c.px(9.0), Rgba::WHITE.faded(0.02));
            c.text(cells(c, row)[0], index + 1, LABEL.colored(SOFT.faded(0.35)).right());
            continue;
        };
        ui.list_row(c, row, watch(index));
        if Some(entry.id) == new {
            c.fill(face, c.px(9.0), GOLD.faded(0.14));
            c.ring(face, c.px(9.0), c.px(1.5), GOLD);
        }
        draw_entry(c, cells(c, row), column, index, entry, ui.lit() == Some(watch(index)));
        ui.list_row(c, pencil, edit(index));
        c.icon(pencil, c.px(15.0), Icon::Edit, SOFT);
        if [Some(watch(index)), Some(edit(index))].contains(&ui.lit()) {
            described = Some(entry);
        }
    }
    match described.map(|entry| (text::game(entry.number), (column.remark)(entry.details))) {
        Some((game, Some(remark))) => _ = c.text(details, format_args!("{game} · {remark}"), NOTE.colored(INK)),
        Some((game, None)) => _ = c.text(details, game, NOTE.colored(INK)),
        None if entries.is_empty() => return c.paragraph(details, text::NO_SCORES, BODY),
        None => c.paragraph(details, text::PICK_A_ROW, NOTE),
    }
    for (index, &(icon, color, name)) in column.marks.iter().enumerate() {
        c.labelled(legend.column(index, column.marks.len(), 0), Some(icon), name, NOTE.colored(color));
    }
}

/// The lesser figures go on a second line.
fn cells(c: &Canvas, row: Rect) -> [Rect; 9] {
    let spans = [Span::Units(24.0), Span::Units(22.0), Span::REST, Span::Units(22.0)];
    let [rank, mark, rest, watch] = c.columns(row.inset(c.px(8.0), 0), 5.0, spans);
    let [first, second] = c.rows(rest.centered(rest.w, (rest.h - c.px(4.0)).min(c.px(46.0))), 0.0, [Span::REST; 2]);
    let [name, score] = c.columns(first, 6.0, [Span::Share(1.3), Span::REST]);
    let [progress, best_move, time, date] = c.columns(second, 4.0, [1.3, 2.05, 1.15, 2.9].map(Span::Share));
    [rank, mark, name, score, progress, best_move, time, date, watch]
}

fn draw_header(c: &mut Canvas, [_, _, name, figures @ .., _]: [Rect; 9], column: &Column) {
    c.text(name, text::NAME_CAPTION, CAPTION.left());
    let captions = [text::SCORE_CAPTION, column.caption, text::BEST_MOVE, text::TIME_CAPTION, text::DATE_CAPTION];
    for (cell, caption) in figures.into_iter().zip(captions) {
        c.text(cell, caption, CAPTION.right());
    }
}

fn draw_entry(c: &mut Canvas, cells: [Rect; 9], column: &Column, index: usize, entry: &Entry, is_lit: bool) {
    let [rank, mark, name, score, progress, best_move, time, date, watch] = cells;
    let (value, standing) = (column.value)(entry.details);
    standing.into_iter().for_each(|(icon, color, _)| c.icon(mark, c.px(18.0), icon, color));
    let color = standing.filter(|_| entry.details.is_cleared()).map_or(INK, |(_, color, _)| color);
    let (strong, plain) = (LABEL.colored(color), NOTE.right());
    c.text(rank, index + 1, LABEL.colored(SOFT).right());
    c.labelled(watch, Some(Icon::Play), "", NOTE.colored(if is_lit { GOLD } else { SOFT }).right());
    c.text(name, text::entered_name(&entry.name), strong.left());
    c.text(score, text::number(entry.score), strong.right());
    c.text(progress, value, plain);
    c.text(best_move, entry.best_move, plain);
    c.text(time, text::clock(entry.time), plain);
    c.text(date, text::date_and_time(entry.date), plain);
}
