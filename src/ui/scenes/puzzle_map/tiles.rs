//! One puzzle on the map.

use super::Button;
use crate::frame::{Icon, Rect, Rgba};
use crate::puzzles::{Puzzle, Stars};
use crate::rules::Board;
use crate::ui::field::Grid;
use crate::ui::kit::style::{CAPTION, GOLD, RIM, SMALL_LABEL, SOFT};
use crate::ui::kit::{Canvas, Controls, Span};
use crate::ui::play::draw_stars;
use crate::ui::text;

const LARGEST_CELL: f32 = 17.0;

pub fn draw_open(
    c: &mut Canvas,
    ui: &mut Controls<Button>,
    rect: Rect,
    button: Button,
    puzzle: &Puzzle,
    stars: Stars,
    is_marked: bool,
) {
    c.well(rect);
    if is_marked {
        c.ring(rect, c.px(10.0), c.px(2.0), GOLD);
    }
    ui.list_row(c, rect, button);
    let inside = rect.grow(-c.px(7.0));
    let [picture, words] = c.rows(inside, 4.0, [Span::REST, Span::Units(if c.unit.is_portrait { 38.0 } else { 17.0 })]);
    c.text({ picture }.cut_top(c.px(14.0)), puzzle.number, CAPTION.left());
    draw_thumbnail(c, picture.inset(c.px(16.0), 0), &puzzle.board);
    let ([name, earned], style) = match c.unit.is_portrait {
        true => (c.rows(words, 2.0, [Span::REST; 2]), SMALL_LABEL),
        false => (c.columns(words, 4.0, [Span::REST, Span::Units(51.0)]), SMALL_LABEL.left()),
    };
    c.text(name, text::puzzle_name(puzzle), style);
    draw_stars(c, earned, stars);
}

pub fn draw_locked(c: &mut Canvas, rect: Rect) {
    c.well(rect);
    c.icon(rect, c.px(30.0), Icon::Lock, RIM.faded(0.35));
}

/// In flat colors: a theme's blocks are lost at this size, and each size would be a picture to make.
fn draw_thumbnail(c: &mut Canvas, area: Rect, board: &Board) {
    let cell = Grid::fit(board, area).cell.min(c.px(LARGEST_CELL));
    let grid = Grid { rect: area.centered(cell * i32::from(board.width()), cell * i32::from(board.height())), cell };
    if !area.grow(1).covers(grid.rect) {
        return c.icon(area, c.px(30.0), Icon::Question, SOFT);
    }
    let gap = (cell + 2) / 9;
    for (pos, color) in board.blocks() {
        c.fill(Rect { w: cell - gap, h: cell - gap, ..grid.cell_rect(pos) }, cell / 5, Rgba::of_block(color));
    }
}
