//! Paints a sky, any rows at a time: the air, what is in it, and the land under it.

use super::bitmap::Mask;
use super::figures;
use super::land::{Aurora, Ridge, Skyline};
use super::shapes::nine_slice;
use super::target::{Target, shape};
use crate::frame::{Edge, Figure, Land, Look, Rect, Rgba, Sight, Size, Sky, Vec2};
use crate::rules::Rng;
use fearless_simd::{Level, dispatch};

/// The centers and spreads of a sky's two lights, across and down, in shares of the window.
const LIGHTS: [[(f32, f32); 2]; 2] = [[(0.1, 0.36), (0.2, 0.4)], [(0.8, 0.42), (0.98, 0.3)]];
/// In fixed point.
const ONE: f32 = 256.0;

pub struct Scenery {
    look: &'static Look,
    size: Size,
    /// Pixels to a layout unit.
    unit: f32,
    /// The strength of each light in each column.
    across: [Vec<u32>; 2],
    /// Under one step of brightness, it hides the bands in so slow a gradient.
    noise: Vec<u32>,
    /// Back to front.
    layers: Vec<Layer>,
}

enum Layer {
    /// Rounded shapes with one radius, each with its colors at the top and the bottom.
    Shapes(Mask, Vec<(Rect, [Rgba; 2])>),
    Halo(Vec2, f32, Rgba),
    /// From its head to its tail.
    Meteor(Vec2, Vec2),
    Aurora(Aurora),
    Ridge(Ridge),
    Skyline(Skyline),
}

fn falloff((center, spread): (f32, f32), at: f32) -> f32 {
    (-((at - center) / spread).powi(2)).exp() * ONE
}

impl Scenery {
    pub fn new(sky: Sky, size: Size) -> Scenery {
        let (look, mut rng) = (sky.look(), Rng::new(0));
        let unit = (size.w as f32 / 800.0).max(size.h as f32 / 600.0).min(size.w.min(size.h) as f32 / 400.0);
        let across =
            LIGHTS.map(|light| (0..size.w).map(|x| falloff(light[0], x as f32 / size.w as f32) as u32).collect());
        let noise = (0..size.w + 256).map(|_| (rng.next_u64() >> 48) as u32).collect();
        let mut scenery = Scenery { look, size, unit, across, noise, layers: Vec::new() };
        scenery.add_stars();
        look.sights.iter().for_each(|&sight| scenery.add(sight));
        let [far, near] = look.ground;
        scenery.layers.extend(match look.land {
            Land::Towers => [(22.0, 7, far), (34.0, 3, near)]
                .map(|(cell, tallest, color)| Layer::Skyline(Skyline::new(size, (unit * cell) as i32, tallest, color))),
            land => [(190.0, far.mix(look.air[2], 0.45), far), (135.0, far, far.mix(near, 0.6))]
                .map(|(height, top, bottom)| Layer::Ridge(Ridge::new(land, size, unit, height, [top, bottom]))),
        });
        if look.land != Land::Towers {
            scenery.layers.push(Layer::Ridge(Ridge::new(look.land, size, unit, 80.0, [near.mix(far, 0.2), near])));
        }
        scenery
    }

    /// Fills `pixels` with whole rows, from row `first` down.
    pub fn paint(&self, first: i32, pixels: &mut [u32]) {
        dispatch!(Level::new(), _simd => self.paint_air(first, pixels));
        let stride = self.size.w.max(1) as usize;
        let (bounds, up) = (Rect::new(0, 0, self.size.w, (pixels.len() / stride) as i32), Vec2::new(0.0, first as f32));
        let target = &mut Target { pixels, stride };
        let paint = |target: &mut Target, figure: Figure, color: Rgba| {
            figures::paint(target, figure.bounds().clip(bounds), figure, color)
        };
        for layer in &self.layers {
            match *layer {
                Layer::Shapes(ref mask, ref shapes) => {
                    for &(rect, [top, bottom]) in shapes {
                        shape(target, bounds, rect.shift(0, -first), mask, top, bottom);
                    }
                }
                Layer::Halo(center, radius, color) => {
                    paint(target, Figure::Glow { center: center - up, radius }, color)
                }
                Layer::Meteor(head, tail) => {
                    let (neck, side) = (head + (tail - head) * 0.05, (tail - head).across() * 0.016);
                    let corners = [head, neck + side, tail, neck - side].map(|corner| corner - up);
                    paint(target, Figure::Quad { corners, fades: true }, self.look.rim[0].mix(Rgba::WHITE, 0.5));
                }
                Layer::Aurora(ref aurora) => aurora.paint(target, bounds, first),
                Layer::Ridge(ref ridge) => ridge.paint(target, bounds, first),
                Layer::Skyline(ref skyline) => skyline.paint(target, bounds, first),
            }
        }
    }

    /// Each light is a row profile times a column profile, which leaves a few additions per pixel.
    #[inline(always)]
    fn paint_air(&self, first: i32, pixels: &mut [u32]) {
        let (air, lights) = (self.look.air.map(|it| it.rgb().map(f32::from)), self.look.lights.map(Rgba::rgb));
        for (y, row) in (first..).zip(pixels.chunks_exact_mut(self.size.w.max(1) as usize)) {
            let down = y as f32 / self.size.h as f32;
            let stop = down * (air.len() - 1) as f32;
            let (upper, lower) = (air[stop as usize], air[stop as usize + 1]);
            let base = [0, 1, 2].map(|i| ((upper[i] + (lower[i] - upper[i]) * stop.fract()) * ONE * ONE) as u32);
            let [high, low] = [0, 1].map(|index| {
                let strength = falloff(LIGHTS[index][1], down);
                lights[index].map(|channel| (f32::from(channel) * strength) as u32)
            });
            let noise = &self.noise[Rng::new(y as u64).below(256) as usize..];
            for (((pixel, a), b), noise) in row.iter_mut().zip(&self.across[0]).zip(&self.across[1]).zip(noise) {
                let channel = |i: usize| ((base[i] + high[i] * a + low[i] * b + noise) >> 16).min(255);
                *pixel = 0xff00_0000 | channel(0) << 16 | channel(1) << 8 | channel(2);
            }
        }
    }

    fn place(&self, x: f32, y: f32) -> Vec2 {
        Vec2::new(x * self.size.w as f32, y * self.size.h as f32)
    }

    fn add_stars(&mut self) {
        let mut rng = Rng::new(7);
        let mut share = || rng.below(1000) as f32 / 1000.0;
        for diameter in [1.2, 1.8, 2.8] {
            let side = ((diameter * self.unit) as i32).max(1);
            let star = |_| {
                let (x, y) = (share(), share() * 0.75);
                let color = Rgba::hex(0xdfe4ff).faded((0.15 + 0.55 * share()) * (1.0 - y) * self.look.stars);
                let at = self.place(x, y);
                (Rect::new(at.x as i32, at.y as i32, side, side), [color; 2])
            };
            let stars = (0..(70.0 / diameter) as u32).map(star).collect();
            self.layers.push(Layer::Shapes(nine_slice(side / 2, Edge::Filled), stars));
        }
    }

    /// Sights keep to the sides, where a field does not hide them.
    fn add(&mut self, sight: Sight) {
        let unit = self.unit;
        match sight {
            Sight::Orb { at: [x, y], radius, colors } => {
                let (center, radius) = (self.place(x, y), (radius * unit) as i32);
                let disc = Rect::new(center.x as i32, center.y as i32, 0, 0).grow(radius);
                self.layers.push(Layer::Halo(center, radius as f32 * 1.6 + 90.0 * unit, colors[0].faded(0.42)));
                self.layers.push(Layer::Shapes(nine_slice(radius, Edge::Filled), vec![(disc, colors)]));
            }
            Sight::Clouds(color) => {
                let radius = (7.0 * unit) as i32;
                let banks =
                    [(0.04, 0.14), (0.95, 0.27), (0.13, 0.4), (0.84, 0.57), (0.5, 0.05), (0.02, 0.66), (0.6, 0.45)];
                let wisps = banks.into_iter().flat_map(|(x, y)| {
                    [(-30.0, 70.0, -1), (-85.0, 150.0, 0), (-15.0, 110.0, 1)].map(|(left, width, row)| {
                        let at = self.place(x, y) + Vec2::new(left * unit, (2 * radius * row) as f32);
                        let tone = |down: i32| color.faded(0.26 - 0.06 * down as f32);
                        let wisp = Rect::new(at.x as i32, at.y as i32, (width * unit) as i32, 2 * radius);
                        (wisp, [tone(row), tone(row + 1)])
                    })
                });
                self.layers.push(Layer::Shapes(nine_slice(radius, Edge::Filled), wisps.collect()));
            }
            Sight::Aurora(hem, color) => self.layers.push(Layer::Aurora(Aurora::new(self.size, unit, hem, color))),
            Sight::Meteors => {
                for (x, y, length) in [(0.03, 0.2, 110.0), (0.83, 0.42, 130.0), (0.16, 0.56, 70.0), (0.94, 0.13, 60.0)]
                {
                    let head = self.place(x, y);
                    self.layers.push(Layer::Meteor(head, head + Vec2::heading(-0.1) * (length * unit)));
                }
            }
        }
    }
}
