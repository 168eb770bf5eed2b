use crate::frame::{Point, Rect, Vec2};
use crate::rules::{Board, Pos};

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
