//! Finds the place for the points of the group that is aimed at.

use super::Grid;
use crate::frame::{Art, Paint, Point, Rect, Size};
use crate::rules::{Board, Pos};
use crate::ui::kit::Canvas;
use arrayvec::ArrayVec;

const MOST_PRECIOUS: usize = 128;

/// A place in the field that touches `group`, and hides no words and as little else as can be.
pub fn beside(c: &Canvas, grid: Grid, board: &Board, group: &[Pos], Size { w, h }: Size) -> Rect {
    let gap = c.px(3.0);
    let around = |pos: &Pos| {
        let cell = grid.cell_rect(*pos);
        let (Point { x, y }, top, bottom) = (cell.center(), cell.y, cell.bottom());
        let (left, right) = (cell.x - gap - w / 2, cell.right() + gap + w / 2);
        // On the line between two rows it leaves the emblems of both in sight.
        let at_the_sides = [y, top, bottom].into_iter().flat_map(move |y| [(right, y), (left, y)]);
        [(x, top - gap - h / 2)].into_iter().chain(at_the_sides).chain([
            (x, top),
            (x, bottom),
            (x, bottom + gap + h / 2),
        ])
    };
    let by_row = |pos: &&Pos| pos.row;
    let ends = [group.iter().max_by_key(by_row), group.last(), group.first(), group.iter().min_by_key(by_row)];
    let bounds = if w <= grid.rect.w { grid.rect } else { Rect { x: 0, w: c.window().w, ..grid.rect } };
    let places = ends.into_iter().flatten().flat_map(around);
    let places = places.map(|(x, y)| Rect::around(Point { x, y }, w, h).nudge_into(bounds));

    let hidden = |place: Rect, rect: Rect| if place.clip(rect).is_empty() { 0 } else { place.clip(rect).size().area() };
    let precious = c.frame.items.iter().filter(|item| !item.rect.clip(bounds).is_empty());
    let precious = precious.filter_map(|item| match item.paint {
        Paint::Text { .. } => Some((item.rect.grow(c.px(10.0)), 1000)),
        Paint::Sprite { art: Art::ChargedBlock(..), .. } => Some((item.rect, 20)),
        _ => None,
    });
    let precious: ArrayVec<(Rect, usize), MOST_PRECIOUS> = precious.take(MOST_PRECIOUS).collect();
    let cost = |&place: &Rect| {
        let of_block = |pos: Pos| {
            let (cell, weight) = (grid.cell_rect(pos), if group.binary_search(&pos).is_ok() { 4 } else { 1 });
            weight * hidden(place, cell) + 8 * hidden(place, cell.grow(-grid.cell / 4))
        };
        let blocks: usize = cells_under(grid, place).filter(|&pos| board.get(pos).is_some()).map(of_block).sum();
        blocks + precious.iter().map(|&(rect, weight)| weight * hidden(place, rect)).sum::<usize>()
    };
    places.min_by_key(cost).unwrap_or_default()
}

fn cells_under(grid: Grid, rect: Rect) -> impl Iterator<Item = Pos> {
    let rect = rect.clip(grid.rect);
    let [low, high] = [(rect.x, rect.bottom() - 1), (rect.right() - 1, rect.y)]
        .map(|(x, y)| grid.cell_at(Point { x, y }).unwrap_or_default());
    (low.col..=high.col).flat_map(move |col| (low.row..=high.row).map(move |row| Pos::new(col, row)))
}
