//! Light and debris. Unlike the rest of a frame these are never the same twice, so they are given as geometry.

use super::geometry::{Rect, Vec2};
use std::hash::{Hash, Hasher};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// A ring with a sharp outer edge, that fades inward over `width`.
    Wave { center: Vec2, radius: f32, width: f32 },
    /// A disc that fades outward.
    Glow { center: Vec2, radius: f32 },
    /// A twinkle with four points.
    Spark { center: Vec2, radius: f32 },
    /// Convex. One that `fades` does so from its first corner to its third.
    Quad { corners: [Vec2; 4], fades: bool },
}

/// A value that changes evenly over the window, such as the distance from a line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slope {
    pub per_pixel: Vec2,
    pub at_origin: f32,
}

impl Slope {
    pub fn through(point: Vec2, value: f32, per_pixel: Vec2) -> Slope {
        Slope { per_pixel, at_origin: value - per_pixel.dot(point) }
    }

    #[inline(always)]
    pub fn at(self, x: f32, y: f32) -> f32 {
        self.per_pixel.x * x + (self.per_pixel.y * y + self.at_origin)
    }
}

/// Where a figure has ink, so that a ring or a slanting ray costs only the tiles that it crosses.
#[derive(Clone, Copy)]
pub enum Footprint {
    Ring {
        center: Vec2,
        inner: f32,
        outer: f32,
    },
    /// Where all are above 0.
    Sides([Slope; 4]),
}

impl Figure {
    pub fn bounds(self) -> Rect {
        let (from, to) = match self {
            Figure::Wave { center, radius, .. }
            | Figure::Glow { center, radius }
            | Figure::Spark { center, radius } => {
                (center - Vec2::new(radius, radius), center + Vec2::new(radius, radius))
            }
            Figure::Quad { corners, .. } => corners.iter().fold((corners[0], corners[0]), |(from, to), it| {
                (Vec2::new(from.x.min(it.x), from.y.min(it.y)), Vec2::new(to.x.max(it.x), to.y.max(it.y)))
            }),
        };
        Rect::new(from.x as i32, from.y as i32, to.x as i32 - from.x as i32 + 1, to.y as i32 - from.y as i32 + 1)
    }

    pub fn footprint(self) -> Footprint {
        match self {
            Figure::Wave { center, radius, width } => {
                Footprint::Ring { center, inner: (radius - width).max(0.0), outer: radius }
            }
            Figure::Glow { center, radius } | Figure::Spark { center, radius } => {
                Footprint::Ring { center, inner: 0.0, outer: radius }
            }
            Figure::Quad { corners, .. } => {
                let turn = (corners[2] - corners[0]).across().dot(corners[3] - corners[1]).signum();
                Footprint::Sides(std::array::from_fn(|index| {
                    let (from, side) = (corners[index], corners[(index + 1) % 4] - corners[index]);
                    match side.length() {
                        // A triangle has one corner twice.
                        0.0 => Slope::through(from, 1.0, Vec2::default()),
                        length => Slope::through(from, 0.5, side.across() * (turn / length)),
                    }
                }))
            }
        }
    }
}

impl Footprint {
    /// The columns of `area` that may have ink in any of its rows. Either run may be empty.
    #[inline(always)]
    pub fn runs(&self, area: Rect) -> [Range<i32>; 2] {
        let (top, bottom) = (area.y as f32 + 0.5, area.bottom() as f32 - 0.5);
        let run = |from: f32, to: f32| (from as i32).max(area.x)..(to as i32).saturating_add(1).min(area.right());
        match *self {
            Footprint::Ring { center, inner, outer } => {
                let nearest = (top - center.y).max(center.y - bottom).max(0.0);
                let farthest = (center.y - top).max(bottom - center.y);
                let half = |radius: f32, down: f32| (radius * radius - down * down).max(0.0).sqrt();
                match (half(outer, nearest), half(inner, farthest)) {
                    (0.0, _) => [0..0, 0..0],
                    (outer, ..2.0) => [run(center.x - outer, center.x + outer), 0..0],
                    (outer, hole) => [run(center.x - outer, center.x - hole), run(center.x + hole, center.x + outer)],
                }
            }
            Footprint::Sides(sides) => {
                let (mut from, mut to) = (f32::MIN, f32::MAX);
                for side in sides {
                    let (at_left, step) = (side.at(0.0, top).max(side.at(0.0, bottom)), side.per_pixel.x);
                    if step > 0.0 {
                        from = from.max(-at_left / step);
                    } else if step < 0.0 {
                        to = to.min(-at_left / step);
                    }
                }
                [run(from, to), 0..0]
            }
        }
    }
}

impl Hash for Figure {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        std::mem::discriminant(self).hash(hasher);
        let bits = |it: Vec2| u64::from(it.x.to_bits()) << 32 | u64::from(it.y.to_bits());
        match *self {
            Figure::Wave { center, radius, width } => (bits(center), bits(Vec2::new(radius, width))).hash(hasher),
            Figure::Glow { center, radius } | Figure::Spark { center, radius } => {
                (bits(center), radius.to_bits()).hash(hasher)
            }
            Figure::Quad { corners, fades } => (corners.map(bits), fades).hash(hasher),
        }
    }
}
