//! What is drawn on blocks to point them out.

use super::beside::beside;
use super::blocks::{charge_sign, charged_block};
use super::{Grid, Playfield};
use crate::frame::{Art, Edge, Icon, Neighbors, Rect, Rgba, Size};
use crate::rules::rush::{Charge, Clearing};
use crate::rules::{Board, Color, Group, Pos, Score};
use crate::ui::kit::style::{GOLD, INK, LABEL, RIM, SHADOW, SMALL_LABEL, WELL};
use crate::ui::kit::{Canvas, style};
use crate::ui::text;
use std::fmt::Display;

/// Low enough to lie between the emblems of two rows.
const TAG_HEIGHT: f32 = 19.0;

/// One line around the whole group.
pub fn outline(c: &mut Canvas, grid: Grid, group: &Group) {
    for (pos, neighbors) in joined(|| group.blocks().iter().copied()) {
        c.sprite(grid.cell_rect(pos), Art::Outline(neighbors), 1.0);
    }
}

/// Turns it pale, which no aim at a group does.
pub fn light_up(c: &mut Canvas, grid: Grid, group: &Group) {
    for (pos, neighbors) in joined(|| group.blocks().iter().copied()) {
        c.sprite(grid.cell_rect(pos), Art::BlastOutline(neighbors), 0.8);
    }
}

/// Each of the cells, with those of its neighbors that are among them.
fn joined<I: Iterator<Item = Pos>>(cells: impl Fn() -> I) -> impl Iterator<Item = (Pos, Neighbors)> {
    // A bit for each cell, since searching a group of thousands eight times a block would cost a frame.
    let mut columns = [0u64; *Board::SIDES.end() as usize];
    cells().for_each(|pos| columns[usize::from(pos.col)] |= 1 << pos.row);
    let holds = move |pos: Pos| {
        columns
            .get(usize::from(pos.col))
            .and_then(|rows| rows.checked_shr(pos.row.into()))
            .is_some_and(|rows| rows & 1 == 1)
    };
    cells().map(move |pos| (pos, Neighbors::from_fn(|right, down| holds(pos.step(right, -down)))))
}

/// Points out the group that the coach would pop.
pub fn hint_badge(c: &mut Canvas, grid: Grid, at: Pos) {
    let side = (grid.cell * 3 / 5).clamp(c.px(22.0), c.px(36.0));
    let cell = grid.cell_rect(at);
    let badge = Rect::new(cell.right() - side * 3 / 5, cell.bottom() - side * 3 / 5, side, side).nudge_into(c.window());
    c.glow(badge, side / 2, c.px(5.0), SHADOW);
    c.fill(badge, side, GOLD);
    c.icon(badge, side * 3 / 4, Icon::Hint, style::BROWN);
}

/// Shows what a click at `at` would do.
pub fn aim(c: &mut Canvas, grid: Grid, game: &dyn Playfield, at: Pos, group: Option<&Group>) {
    let cell = grid.cell_rect(at);
    match group {
        Some(group) => outline(c, grid, group),
        None if game.board().get(at).is_some() => c.fill(cell, grid.cell / 5, Rgba::WHITE.faded(0.14)),
        None => {}
    }
}

/// For the keyboard and the gamepad.
pub fn cursor(c: &mut Canvas, cell: Rect, tint: Rgba) {
    let side = cell.w + 2 * (cell.w / 9).min(c.px(7.0)).max(3);
    c.icon(cell, side + 2 * c.px(2.0), Icon::Cursor, SHADOW);
    c.icon(cell, side - 2 * c.px(2.0), Icon::Cursor, SHADOW);
    c.icon(cell, side, Icon::Cursor, tint);
}

/// The group's size and points.
pub fn tag(c: &mut Canvas, grid: Grid, game: &dyn Playfield, group: &Group) {
    labelled_tag(c, grid, game.board(), group.blocks(), text::blocks(group.size()), game.points(group), None);
}

/// Beside `blocks`: what they are, their points, and any charge that they earn.
fn labelled_tag(
    c: &mut Canvas,
    grid: Grid,
    board: &Board,
    blocks: &[Pos],
    label: impl Display,
    points: Score,
    earned: Option<(Color, Charge)>,
) {
    let (points, points_style) = (text::gain(points), LABEL.colored(GOLD));
    let (pad, sign) = (c.px(9.0), earned.map_or(0, |_| c.px(22.0)));
    let label_width = c.measure(&label, SMALL_LABEL);
    let width = label_width + c.measure(&points, points_style) + sign + 3 * pad;
    // Beside a very narrow field it would lie on the buttons.
    if width > 2 * grid.rect.w {
        return;
    }
    let tag = beside(c, grid, board, blocks, Size::new(width, c.px(TAG_HEIGHT)));
    c.fill(tag, tag.h, WELL.faded(0.92));
    c.ring(tag, tag.h, c.px(1.3), INK.faded(0.8));
    let mut inside = tag.inset(pad, 0);
    c.text(inside.cut_left(label_width), label, SMALL_LABEL);
    if let Some((color, charge)) = earned {
        charge_sign(c, inside.cut_right(sign).centered(sign, sign).shift(pad / 2, 0), color, charge);
    }
    c.text(inside, points, points_style.right());
}

/// Lights an empty column from below.
pub fn mark_column(c: &mut Canvas, grid: Grid, col: u8, icon: Icon, color: Rgba) {
    let mut column = grid.column_rect(col).inset(grid.cell / 20, 0);
    c.shape(column, grid.cell / 5, Edge::Filled, color.faded(0.03), color.faded(0.38));
    c.icon(column.cut_bottom(grid.cell), grid.cell * 3 / 5, icon, color);
}

/// It fills rightward, or if it stands, upward: in pieces, so that only the growing one is drawn again.
pub fn countdown_bar(c: &mut Canvas, mut bar: Rect, share: f32, piece: i32, color: Rgba) {
    c.fill(bar, bar.w.min(bar.h), RIM.faded(0.3));
    let (stands, filled) = (bar.h > bar.w, (bar.w.max(bar.h) as f32 * share) as i32);
    for start in (0..filled).step_by(piece as usize) {
        let length = piece.min(filled - start);
        c.fill(if stands { bar.cut_bottom(length) } else { bar.cut_left(length) }, 0, color);
    }
}

/// On the corner of the `cell` that is aimed at: the charge that a click would leave there.
pub fn draw_earned(c: &mut Canvas, cell: Rect, clearing: &Clearing) {
    if let Some((color, charge)) = earned(clearing) {
        let side = cell.w * 4 / 5;
        let badge = Rect::new(cell.right() - side * 2 / 3, cell.y - side / 3, side, side);
        // It lies on blocks of its own color.
        c.fill(badge.grow(side / 12), side, SHADOW);
        charge_sign(c, badge, color, charge);
    }
}

/// One line around all that a click takes. If charges go off, all but they turn pale as `lit` goes from 0 to 1.
/// `place` is where a block is just now.
pub fn draw_cleared(c: &mut Canvas, board: &Board, clearing: &Clearing, place: &dyn Fn(Pos) -> Rect, lit: f32) {
    let lit = if clearing.blasts.is_empty() { 0.0 } else { lit };
    for (pos, neighbors) in joined(|| clearing.popped().iter().copied().chain(clearing.hits())) {
        if lit < 1.0 {
            c.sprite(place(pos), Art::Outline(neighbors), 1.0);
        }
        if lit > 0.0 {
            c.sprite(place(pos), Art::BlastOutline(neighbors), lit);
        }
    }
    for &stone in &clearing.broken {
        c.sprite(place(stone), Art::BlastOutline(Neighbors::NONE), 0.6);
    }
    for blast in &clearing.blasts {
        board.get(blast.at).into_iter().for_each(|color| charged_block(c, place(blast.at), color, blast.charge));
    }
}

/// The charge that a click would leave.
fn earned(clearing: &Clearing) -> Option<(Color, Charge)> {
    clearing.group.as_ref().map(|group| group.color()).zip(clearing.earned)
}

/// The size and points of what a click would clear.
pub fn draw_tag(c: &mut Canvas, board: &Board, grid: Grid, clearing: &Clearing) {
    let size = text::clears((clearing.popped().len() + clearing.hits().count()) as u32, clearing.blasts.len());
    labelled_tag(c, grid, board, clearing.popped(), size, clearing.points, earned(clearing));
}
