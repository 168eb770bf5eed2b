//! A top 10. A row leads to its replay, and its pencil to its name.

use crate::store::{Entry, GameId, Table};
use crate::ui::modes::Column;
use crate::ui::prelude::*;
use crate::ui::text;

/// `chosen` is ringed, and described while no other is pointed at. A secret entry shows only its name, and comes last,
/// since its rank would hint at its score.
pub fn draw<B: Copy + PartialEq>(
    c: &mut Canvas,
    ui: &mut Controls<B>,
    panel: Rect,
    (column, entries): (&Column, &[Entry]),
    chosen: Option<GameId>,
    is_secret: impl Fn(&Entry) -> bool,
    [watch, edit]: [fn(usize) -> B; 2],
) {
    let inside = c.padded_panel(panel).inset(0, -c.px(5.0));
    let spans = [Span::Units(22.0), Span::REST, Span::Units(38.0), Span::Units(18.0)];
    let [header, rows, details, legend] = c.rows(inside, 2.0, spans);
    let with_pencil = |c: &Canvas, line| c.columns(line, 4.0, [Span::REST, Span::Units(40.0)]);
    // Only a player's own rules make a score of a million millions.
    let score_width = if entries.iter().any(|entry| entry.score >= 10i64.pow(12)) { 140.0 } else { 104.0 };
    let mark_width = if column.marks.is_empty() { 0.0 } else { 24.0 };
    let [rank, mark, figure, score, play] = [20.0, mark_width, 64.0, score_width, 16.0].map(Span::Units);
    let cells =
        |c: &Canvas, row: Rect| c.columns(row.inset(c.px(6.0), 0), 5.0, [rank, mark, Span::REST, figure, score, play]);
    let (secret, open): (Vec<_>, Vec<_>) = entries.iter().enumerate().partition(|(_, entry)| is_secret(entry));
    let mut described = None;
    let [_, _, name, figure, score, _] = cells(c, with_pencil(c, header)[0]);
    c.text(name, text::NAME_CAPTION, CAPTION.left());
    c.text(figure, column.caption, CAPTION.right());
    c.text(score, text::SCORE_CAPTION, CAPTION.right());
    for place in 0..Table::PLACES {
        let [row, pencil] = with_pencil(c, rows.row(place, Table::PLACES, 0));
        let [rank, mark, name, figure, score, play] = cells(c, row);
        let face = row.inset(0, c.px(1.5));
        let Some(&(index, entry)) = open.get(place) else {
            c.fill(face, c.px(9.0), Rgba::WHITE.faded(0.02));
            if let Some((_, entry)) = secret.get(place - open.len()) {
                c.icon(mark, c.px(18.0), Icon::Lock, SOFT);
                c.text(name, text::entered_name(&entry.name), LABEL.colored(SOFT).left());
                c.text(Rect { w: play.right() - figure.x, ..figure }, text::PLAY_DAILY_FIRST, NOTE.right());
            } else {
                c.text(rank, place + 1, LABEL.colored(SOFT.faded(0.35)).right());
            }
            continue;
        };
        ui.list_row(c, row, watch(index));
        if Some(entry.id) == chosen {
            c.fill(face, c.px(9.0), GOLD.faded(0.14));
            c.ring(face, c.px(9.0), c.px(1.5), GOLD);
            described = described.or(Some(entry));
        }
        let (value, standing) = (column.value)(entry.details);
        standing.into_iter().for_each(|(icon, color, _)| c.icon(mark, c.px(18.0), icon, color));
        let color = standing.filter(|_| entry.details.is_cleared()).map_or(INK, |(_, color, _)| color);
        c.text(rank, place + 1, LABEL.colored(SOFT).right());
        c.text(name, text::entered_name(&entry.name), LABEL.colored(color).left());
        c.text(figure, value, BODY.colored(SOFT).right());
        c.text(score, text::number(entry.score), LABEL.colored(color).right());
        c.icon(play, c.px(15.0), Icon::Play, if ui.lit() == Some(watch(index)) { GOLD } else { SOFT });
        ui.list_row(c, pencil, edit(index));
        c.icon(pencil, c.px(15.0), Icon::Edit, SOFT);
        if [Some(watch(index)), Some(edit(index))].contains(&ui.lit()) {
            described = Some(entry);
        }
    }
    match described {
        Some(entry) => draw_details(c, details, column, entry),
        None if entries.is_empty() => return c.paragraph(details, text::NO_SCORES, BODY),
        None => c.paragraph(details, text::PICK_A_ROW, NOTE),
    }
    for (index, &(icon, color, name)) in column.marks.iter().enumerate() {
        c.labelled(legend.column(index, column.marks.len(), 0), Some(icon), name, NOTE.colored(color));
    }
}

fn draw_details(c: &mut Canvas, area: Rect, column: &Column, entry: &Entry) {
    let (date, time) = (text::date_and_time(entry.date), text::clock(entry.time));
    let remark = (column.remark)(entry.details).map_or(String::new(), |remark| format!(" · {remark}"));
    let style = NOTE.colored(INK);
    c.text(area.row(0, 2, 0), format_args!("{date} · {time} · {}", text::largest_pop(entry.best_move)), style);
    c.text(area.row(1, 2, 0), format_args!("{}{remark}", text::game(entry.number)), style);
}
