//! Light and debris on the canvas. With reduced motion none of it is drawn.

use super::Canvas;
use crate::frame::{Figure, Paint, Rect, Rgba, Vec2};

impl Canvas {
    /// The figures that `draw` makes are cut off at the edges of `area`.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.bounds;
        self.bounds = area.clip(outer);
        draw(self);
        self.bounds = outer;
    }

    pub fn wave(&mut self, center: Vec2, radius: f32, width: f32, color: Rgba) {
        self.figure(Figure::Wave { center, radius, width }, color);
    }

    pub fn light(&mut self, center: Vec2, radius: f32, color: Rgba) {
        self.figure(Figure::Glow { center, radius }, color);
    }

    pub fn spark(&mut self, center: Vec2, radius: f32, color: Rgba) {
        self.figure(Figure::Spark { center, radius }, color);
    }

    pub fn quad(&mut self, corners: [Vec2; 4], color: Rgba) {
        self.figure(Figure::Quad { corners, fades: false }, color);
    }

    /// The trail of something quick: widest just behind its head, and fading to its tail.
    pub fn streak(&mut self, head: Vec2, tail: Vec2, width: f32, color: Rgba) {
        self.kite(head, tail, 0.15, width, color);
    }

    /// Light that spreads and fades on its way.
    pub fn ray(&mut self, from: Vec2, to: Vec2, width: f32, color: Rgba) {
        self.kite(from, to, 0.97, width, color);
    }

    fn kite(&mut self, from: Vec2, to: Vec2, widest_at: f32, width: f32, color: Rgba) {
        let axis = to - from;
        if axis.length() >= 1.0 {
            let (widest, side) = (from + axis * widest_at, axis.across() * (width / 2.0 / axis.length()));
            self.figure(Figure::Quad { corners: [from, widest + side, to, widest - side], fades: true }, color);
        }
    }

    fn figure(&mut self, figure: Figure, color: Rgba) {
        let (bounds, color) = (figure.bounds(), color.faded(self.opacity));
        if !self.reduced_motion && color.alpha() > 0 && bounds.w.max(bounds.h) > 1 {
            self.push(bounds.clip(self.bounds), Paint::Figure { figure, color });
        }
    }
}
