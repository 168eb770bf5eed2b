//! Places and sizes in pixels, from the window's top left.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// Across or up and down, whichever is more.
    pub fn distance(self, other: Point) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub w: i32,
    pub h: i32,
}

impl Size {
    pub const fn new(w: i32, h: i32) -> Size {
        Size { w, h }
    }

    pub fn rect(self) -> Rect {
        Rect::new(0, 0, self.w, self.h)
    }

    pub fn area(self) -> usize {
        self.w.max(0) as usize * self.h.max(0) as usize
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Rect {
        Rect { x, y, w, h }
    }

    pub fn around(center: Point, w: i32, h: i32) -> Rect {
        Rect::new(center.x - w / 2, center.y - h / 2, w, h)
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn size(self) -> Size {
        Size::new(self.w, self.h)
    }

    pub fn center(self) -> Point {
        Point { x: self.x + self.w / 2, y: self.y + self.h / 2 }
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn covers(self, other: Rect) -> bool {
        self.clip(other) == other
    }

    /// The part inside `bounds`, which may be empty.
    pub fn clip(self, bounds: Rect) -> Rect {
        let (x, y) = (self.x.max(bounds.x), self.y.max(bounds.y));
        Rect::new(x, y, self.right().min(bounds.right()) - x, self.bottom().min(bounds.bottom()) - y)
    }

    pub fn inset(self, x: i32, y: i32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)
    }

    pub fn grow(self, by: i32) -> Rect {
        self.inset(-by, -by)
    }

    pub fn shift(self, x: i32, y: i32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.w, self.h)
    }

    /// A rectangle of the given size with the same center.
    pub fn centered(self, w: i32, h: i32) -> Rect {
        Rect::around(self.center(), w, h)
    }

    /// Moved as little as it takes to lie inside `bounds`.
    pub fn nudge_into(self, bounds: Rect) -> Rect {
        let x = self.x.min(bounds.right() - self.w).max(bounds.x);
        let y = self.y.min(bounds.bottom() - self.h).max(bounds.y);
        Rect { x, y, ..self }
    }

    /// Takes a strip off this rectangle and returns it.
    pub fn cut_top(&mut self, h: i32) -> Rect {
        (self.y, self.h) = (self.y + h, self.h - h);
        Rect { y: self.y - h, h, ..*self }
    }

    pub fn cut_bottom(&mut self, h: i32) -> Rect {
        self.h -= h;
        Rect { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, w: i32) -> Rect {
        (self.x, self.w) = (self.x + w, self.w - w);
        Rect { x: self.x - w, w, ..*self }
    }

    pub fn cut_right(&mut self, w: i32) -> Rect {
        self.w -= w;
        Rect { x: self.right(), w, ..*self }
    }

    /// One of `count` equal columns, `gap` apart.
    pub fn column(self, index: usize, count: usize, gap: i32) -> Rect {
        let edge = |index: usize| self.x + (self.w + gap) * index as i32 / count.max(1) as i32;
        Rect { x: edge(index), w: edge(index + 1) - edge(index) - gap, ..self }
    }

    /// One of `count` equal rows, `gap` apart.
    pub fn row(self, index: usize, count: usize, gap: i32) -> Rect {
        let edge = |index: usize| self.y + (self.h + gap) * index as i32 / count.max(1) as i32;
        Rect { y: edge(index), h: edge(index + 1) - edge(index) - gap, ..self }
    }
}

/// A place or a step, in pixels and parts of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

impl Vec2 {
    pub const fn new(x: f32, y: f32) -> Vec2 {
        Vec2 { x, y }
    }

    /// One pixel long, clockwise from the right.
    pub fn heading(turns: f32) -> Vec2 {
        let (y, x) = (turns * std::f32::consts::TAU).sin_cos();
        Vec2 { x, y }
    }

    /// A quarter turn clockwise.
    pub fn across(self) -> Vec2 {
        Vec2::new(-self.y, self.x)
    }

    pub fn dot(self, other: Vec2) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Vec2 {
        Vec2::new(point.x as f32, point.y as f32)
    }
}

impl Add for Vec2 {
    type Output = Vec2;

    fn add(self, other: Vec2) -> Vec2 {
        Vec2::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Vec2;

    fn sub(self, other: Vec2) -> Vec2 {
        Vec2::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Vec2;

    fn mul(self, factor: f32) -> Vec2 {
        Vec2::new(self.x * factor, self.y * factor)
    }
}
