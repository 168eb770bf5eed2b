//! The frame of a field, and blocks in it.

use crate::frame::{Art, Edge, Neighbors, Point, Rect, Rgba, Sky, Vec2};
use crate::rules::rush::Charge;
use crate::rules::{Board, Color, Pos};
use crate::ui::kit::Canvas;
use crate::ui::kit::style::{RIM, SHADOW};

/// Each size of a shrunk block is a cached picture, so there are only so many.
const SCALE_STEPS: i32 = 10;

/// How far the frame reaches beyond the cells, in layout units.
pub const BORDER: f32 = 9.0;

/// The rim and the dark well that blocks stand in.
pub fn frame(c: &mut Canvas, inside: Rect, danger: Option<Danger>) {
    let (outer, radius) = (inside.grow(c.px(BORDER)), c.px(15.0));
    let alarm = danger.map_or(0.0, |danger| 1.0 - 0.2 * danger.room as f32);
    let rim = c.px(5.0);
    c.frame.fields.push(outer.grow(-rim));
    c.glow(outer, radius, c.px(14.0), SHADOW.faded(0.5).mix(Rgba::hex(0xff2040).faded(0.8), alarm));
    let look = if c.high_contrast { Sky::DUSK } else { c.sky }.look();
    c.fill(outer.grow(-1), radius, if c.high_contrast { Rgba::BLACK } else { look.well });
    let (top, bottom) = (look.rim[0].mix(Rgba::hex(0xff8a94), alarm), look.rim[1].mix(Rgba::hex(0xe0203c), alarm));
    c.shape(outer, radius, Edge::Ring(rim), top, bottom);
    c.shape(outer, radius, Edge::Ring(c.px(1.3)), Rgba::WHITE.faded(0.6), Rgba::WHITE.faded(0.1));
    c.shape(outer.grow(-rim), radius - rim, Edge::Vignette(c.px(9.0)), Rgba::BLACK.faded(0.7), Rgba::BLACK.faded(0.3));
}

/// A board that is part of the interface's art.
pub fn picture(rows: &[&str]) -> Board {
    Board::from_rows(rows).expect("the built-in pictures are boards")
}

/// A board as a picture, with no motion.
pub fn still(c: &mut Canvas, board: &Board, grid: Grid) {
    for (pos, color) in board.blocks() {
        let joined = || Neighbors::from_fn(|right, down| board.get(pos.step(right, -down)) == Some(color));
        let art = if c.high_contrast { Art::JoinedBlock(color, joined()) } else { Art::Block(color) };
        c.sprite(grid.cell_rect(pos), art, 1.0);
    }
}

/// A block at `scale` of its size, about its center.
pub fn scaled_block(c: &mut Canvas, rect: Rect, color: Color, scale: f32, opacity: f32) {
    match (scale * SCALE_STEPS as f32 + 0.5) as i32 {
        SCALE_STEPS.. => c.sprite(rect, Art::Block(color), opacity),
        step => {
            let shrunk = rect.grow(-(rect.w * (SCALE_STEPS - step) + SCALE_STEPS) / (2 * SCALE_STEPS));
            c.sprite(shrunk, Art::ShrunkBlock { color, full: rect.w }, opacity);
        }
    }
}

/// It is a little larger than its cell.
pub fn charged_block(c: &mut Canvas, rect: Rect, color: Color, charge: Charge) {
    charge_sign(c, rect.grow(rect.w / 8), color, charge);
}

/// The same picture, filling `rect`.
pub fn charge_sign(c: &mut Canvas, rect: Rect, color: Color, charge: Charge) {
    c.sprite(rect, Art::ChargedBlock(color, charge), 1.0);
}

pub fn grid_lines(c: &mut Canvas, grid: Grid) {
    let (width, color) = (c.px(1.0).min(grid.cell / 6).max(1), RIM.faded(0.3));
    for x in (grid.rect.x..=grid.rect.right()).step_by(grid.cell as usize) {
        c.fill(Rect { x: x - width / 2, w: width, ..grid.rect }, 0, color);
    }
    for y in (grid.rect.y..=grid.rect.bottom()).step_by(grid.cell as usize) {
        c.fill(Rect { y: y - width / 2, h: width, ..grid.rect }, 0, color);
    }
}

/// Where a board's cells are on screen. Cells are a whole number of pixels, so blocks are sharp
/// and clicks land where they look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub rect: Rect,
    pub cell: i32,
}

impl Grid {
    /// The largest that fits, in the middle of `area`.
    pub fn fit(board: &Board, area: Rect) -> Grid {
        let (columns, rows) = (i32::from(board.width()), i32::from(board.height()));
        let cell = (area.w / columns).min(area.h / rows).max(1);
        Grid { rect: area.centered(cell * columns, cell * rows), cell }
    }

    pub fn cell_at(self, point: Point) -> Option<Pos> {
        let (right, up) = (point.x - self.rect.x, self.rect.bottom() - 1 - point.y);
        self.rect.contains(point).then(|| Pos::new((right / self.cell) as u8, (up / self.cell) as u8))
    }

    pub fn cell_rect(self, pos: Pos) -> Rect {
        self.between_cells(pos.col.into(), pos.row.into())
    }

    pub fn center_of(self, pos: Pos) -> Vec2 {
        self.cell_rect(pos).center().into()
    }

    /// The rectangle of a block on its way from one cell to another.
    pub fn between_cells(self, col: f32, row: f32) -> Rect {
        let pixels = |cells: f32| (cells * self.cell as f32 + 0.5).floor() as i32;
        Rect::new(self.rect.x + pixels(col), self.rect.bottom() - self.cell - pixels(row), self.cell, self.cell)
    }

    pub fn column_rect(self, col: u8) -> Rect {
        Rect { x: self.cell_rect(Pos::new(col, 0)).x, w: self.cell, ..self.rect }
    }

    /// Whether both places are on one cell or one group.
    pub fn is_one_target(self, board: &Board, a: Point, b: Point) -> bool {
        let cells = self.cell_at(a).zip(self.cell_at(b));
        cells.is_some_and(|(a, b)| a == b || board.group_at(a).is_some_and(|group| group.contains(b)))
    }
}

/// A field that is running out of room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Danger {
    /// How many more columns or rows it can take.
    pub room: u32,
}

impl Danger {
    /// The game ends when the interval next runs out.
    pub fn is_last_chance(self) -> bool {
        self.room == 0
    }
}
