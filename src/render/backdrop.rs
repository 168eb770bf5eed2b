//! The picture behind everything: how a sky is painted, and how one gives way to the next.

use super::art::nine_slice;
use super::bitmap::Bitmap;
use super::blend;
use super::painter::{Target, paint_figure, paint_shape};
use super::theme::Theme;
use crate::frame::{Edge, Figure, Frame, Land, Look, Rect, Rgba, Sight, Size, Sky, Vec2};
use crate::rules::Rng;
use fearless_simd::{Level, dispatch};

/// A new sky rises behind a soft edge that is this share of the window high. Only that edge is painted in a frame.
const EDGE: f32 = 0.11;
const STRIP_ROWS: i32 = 16;

#[derive(Default)]
pub struct Backdrop {
    pub picture: Bitmap,
    sky: Sky,
    change: Option<Change>,
}

/// The new sky is blended straight into the picture, a strip at a time, so it needs no picture of its own.
struct Change {
    scenery: Scenery,
    strip: Bitmap,
    /// How far it has come, from 0 to 1.
    risen: f32,
}

impl Backdrop {
    pub fn paint(&mut self, frame: &Frame, theme: &Theme) {
        if theme.has_skies() {
            // Its memory is reused while a window's edge is dragged.
            self.picture.size = frame.size;
            self.picture.values.resize(frame.size.area(), 0);
            Scenery::new(frame.sky, frame.size).paint(0, &mut self.picture.values);
        } else {
            self.picture = theme.background(frame.size);
        }
        (self.sky, self.change) = (frame.sky, None);
    }

    /// Brings the sky as far as it is in `frame`. Returns the part that changed, if any did.
    pub fn follow(&mut self, frame: &Frame, theme: &Theme) -> Option<Rect> {
        let size = self.picture.size;
        if std::mem::replace(&mut self.sky, frame.sky) != frame.sky && theme.has_skies() {
            let strip = Bitmap::from_fn(Size::new(size.w, STRIP_ROWS), |_, _| 0);
            self.change = Some(Change { scenery: Scenery::new(frame.sky, size), strip, risen: 0.0 });
        }
        let risen = 1.0 - frame.sky_to_rise;
        let changed = self.change.as_mut().filter(|change| change.risen < risen)?.rise(risen, &mut self.picture);
        self.change.take_if(|_| risen >= 1.0);
        Some(changed)
    }
}

impl Change {
    fn rise(&mut self, risen: f32, picture: &mut Bitmap) -> Rect {
        let (before, Size { w, h }) = (std::mem::replace(&mut self.risen, risen), picture.size);
        let edge = (EDGE * h as f32).ceil();
        let top_of_edge = |risen: f32| h as f32 - risen * (h as f32 + edge);
        let share = |risen: f32, y: i32| ((y as f32 - top_of_edge(risen)) / edge).clamp(0.0, 1.0);
        let (top, bottom) = ((top_of_edge(risen) as i32).max(0), ((top_of_edge(before) + edge) as i32 + 1).min(h));
        for first in (top..bottom).step_by(STRIP_ROWS as usize) {
            let rows = STRIP_ROWS.min(bottom - first);
            self.scenery.paint(first, &mut self.strip.values[..(rows * w) as usize]);
            for y in (first..first + rows).filter(|&y| share(before, y) < 1.0) {
                let opacity = (share(risen, y) - share(before, y)) / (1.0 - share(before, y));
                let (row, new) = (&mut picture.values[(y * w) as usize..][..w as usize], self.strip.row(y - first));
                dispatch!(Level::new(), simd => blend::pixels(simd, row, new, (opacity * 255.0 + 0.5) as u8));
            }
        }
        Rect::new(0, top, w, bottom - top)
    }
}

/// The centers and spreads of a sky's two lights, across and down, in shares of the window.
const LIGHTS: [[(f32, f32); 2]; 2] = [[(0.1, 0.36), (0.2, 0.4)], [(0.8, 0.42), (0.98, 0.3)]];
/// In fixed point.
const ONE: f32 = 256.0;

/// A sky that can be painted any rows at a time: the air, what is in it, and the land under it.
struct Scenery {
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

/// Paints its part of the rows in the rectangle, whose top is the given row of the window.
type Layer = Box<dyn Fn(&mut Target, Rect, i32) + Send>;

fn falloff((center, spread): (f32, f32), at: f32) -> f32 {
    (-((at - center) / spread).powi(2)).exp() * ONE
}

impl Scenery {
    fn new(sky: Sky, size: Size) -> Scenery {
        let (look, mut rng) = (sky.look(), Rng::new(0));
        let unit = (size.w as f32 / 800.0).max(size.h as f32 / 600.0).min(size.w.min(size.h) as f32 / 400.0);
        let across =
            LIGHTS.map(|light| (0..size.w).map(|x| falloff(light[0], x as f32 / size.w as f32) as u32).collect());
        let noise = (0..size.w + 256).map(|_| (rng.next_u64() >> 48) as u32).collect();
        let mut scenery = Scenery { look, size, unit, across, noise, layers: Vec::new() };
        scenery.add_stars();
        look.sights.iter().for_each(|&sight| scenery.add(sight));
        let [far, near] = look.ground;
        if look.land == Land::Towers {
            let rows = [(22.0, 7, far), (34.0, 3, near)];
            let rows = rows.map(|(cell, tallest, color)| skyline(size, (unit * cell) as i32, tallest, color));
            scenery.layers.extend(rows.into_iter().flatten());
        } else {
            let rows = [
                (190.0, [far.mix(look.air[2], 0.45), far]),
                (135.0, [far, far.mix(near, 0.6)]),
                (80.0, [near.mix(far, 0.2), near]),
            ];
            scenery.layers.extend(rows.map(|(height, colors)| ridge(look.land, size, unit, height, colors)));
        }
        scenery
    }

    /// Fills `pixels` with whole rows, from row `first` down.
    fn paint(&self, first: i32, pixels: &mut [u32]) {
        dispatch!(Level::new(), _simd => self.paint_air(first, pixels));
        let stride = self.size.w.max(1) as usize;
        let bounds = Rect::new(0, 0, self.size.w, (pixels.len() / stride) as i32);
        let target = &mut Target { pixels, stride };
        self.layers.iter().for_each(|layer| layer(target, bounds, first));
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
            self.layers.push(rounded(side / 2, stars));
        }
    }

    /// Sights keep to the sides, where a field does not hide them.
    fn add(&mut self, sight: Sight) {
        let unit = self.unit;
        match sight {
            Sight::Orb { at: [x, y], radius, colors } => {
                let (center, radius) = (self.place(x, y), (radius * unit) as i32);
                let disc = Rect::new(center.x as i32, center.y as i32, 0, 0).grow(radius);
                let halo = radius as f32 * 1.6 + 90.0 * unit;
                self.layers
                    .push(light(colors[0].faded(0.42), move |up| Figure::Glow { center: center - up, radius: halo }));
                self.layers.push(rounded(radius, vec![(disc, colors)]));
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
                self.layers.push(rounded(radius, wisps.collect()));
            }
            Sight::Aurora(hem, color) => self.layers.push(aurora(self.size, unit, hem, color)),
            Sight::Meteors => {
                for (x, y, length) in [(0.03, 0.2, 110.0), (0.83, 0.42, 130.0), (0.16, 0.56, 70.0), (0.94, 0.13, 60.0)]
                {
                    let head = self.place(x, y);
                    let tail = head + Vec2::heading(-0.1) * (length * unit);
                    let (neck, side) = (head + (tail - head) * 0.05, (tail - head).across() * 0.016);
                    let corners = [head, neck + side, tail, neck - side];
                    let meteor = move |up| Figure::Quad { corners: corners.map(|corner| corner - up), fades: true };
                    self.layers.push(light(self.look.rim[0].mix(Rgba::WHITE, 0.5), meteor));
                }
            }
        }
    }
}

/// Shapes with one radius, each with its colors at the top and the bottom.
fn rounded(radius: i32, shapes: Vec<(Rect, [Rgba; 2])>) -> Layer {
    let mask = nine_slice(radius, Edge::Filled);
    Box::new(move |target, bounds, first| {
        shapes.iter().for_each(|&(rect, colors)| paint_shape(target, bounds, rect.shift(0, -first), &mask, colors));
    })
}

/// `figure` is told how far up to move.
fn light(color: Rgba, figure: impl Fn(Vec2) -> Figure + Send + 'static) -> Layer {
    Box::new(move |target, bounds, first| {
        let figure = figure(Vec2::new(0.0, first as f32));
        paint_figure(target, figure.bounds().clip(bounds), figure, color);
    })
}

const BATCH: usize = 256;

/// Paints a row with the coverage that each column's own value gives.
#[inline(always)]
fn paint_columns<T: Copy>(row: &mut [u32], columns: &[T], color: Rgba, coverage: impl Fn(T) -> f32) {
    let (mut batch, color) = ([0; BATCH], color.premultiplied());
    dispatch!(Level::new(), simd => {
        for (pixels, columns) in row.chunks_mut(BATCH).zip(columns.chunks(BATCH)) {
            batch.iter_mut().zip(columns).for_each(|(value, &column)| *value = blend::byte(coverage(column)));
            blend::masked(simd, pixels, &batch, color);
        }
    });
}

/// Hills, mountains or trees, as one outline that is highest at the window's sides.
fn ridge(land: Land, size: Size, unit: f32, height: f32, colors: [Rgba; 2]) -> Layer {
    let zigzag = |at: f32| 2.0 * (at.fract() - 0.5).abs();
    let top = |x: i32| {
        // Its height also sets it apart from the other ridges.
        let at = x as f32 / unit + 7.3 * height;
        let swell = 0.6 * (at / 83.0).sin() + 0.4 * (at / 47.0 + 1.0).sin();
        let relief = match land {
            Land::Peaks => 0.5 * zigzag(at / 170.0) + 0.2 * zigzag(at / 67.0) + 0.05 * zigzag(at / 19.0) - 0.3,
            Land::Pines => {
                let tree = at / (36.0 - height / 9.0);
                let tallness = 30.0 + Rng::new(tree as u64).below(26) as f32;
                let spire = 1.0 - zigzag(tree);
                0.1 * swell + (spire + 0.1 * (spire * 4.0).fract()) * tallness / height - 0.15
            }
            Land::Mesas => {
                let cliff = |from: f32| ((swell - from) * 7.0).clamp(0.0, 1.0);
                0.28 * cliff(0.1) + 0.12 * cliff(-0.45) + 0.06 * swell - 0.2
            }
            Land::Dunes | Land::Towers => 0.1 * swell + 0.08 * (at / 130.0).sin(),
        };
        let from_middle = (2 * x - size.w) as f32 / size.w as f32;
        size.h as f32 - unit * height * (0.72 + 0.28 * from_middle * from_middle + relief)
    };
    // The row at which each column begins.
    let tops: Vec<f32> = (0..size.w).map(top).collect();
    let (highest, lowest) = tops.iter().fold((f32::MAX, 0.0f32), |(a, b), &top| (a.min(top), b.max(top)));
    Box::new(move |target, bounds, first| {
        for y in (highest as i32 - first).max(0)..bounds.h {
            let (row, down) = (target.row(bounds, y), (first + y) as f32);
            let color = colors[0].mix(colors[1], blend::unit(1.5 * (down - highest) / (size.h as f32 - highest)));
            if down > lowest + 2.0 {
                row.fill(color.premultiplied());
            } else {
                paint_columns(row, &tops, color, |top| blend::unit((down - top) / 2.0));
            }
        }
    })
}

/// A curtain of light, brightest at its hem.
fn aurora(size: Size, unit: f32, hem: f32, color: Rgba) -> Layer {
    // The hem wanders up and down by `sway`.
    let (phase, hem, sway) = (2000.0 * hem, hem * size.h as f32, 50.0 * unit);
    let column = |x: i32| {
        let at = x as f32 / unit + phase;
        let folds = 0.07 * (at / 3.1 + 2.0 * (at / 17.0).sin()).sin() + 0.14 * (at / 23.0).sin();
        (hem + sway * (0.7 * (at / 95.0).sin() + 0.3 * (at / 37.0).sin()), 0.55 + folds)
    };
    // For each column, the row of the hem, and the light's strength.
    let columns: Vec<_> = (0..size.w).map(column).collect();
    Box::new(move |target, bounds, first| {
        let (per_height, per_hem) = (1.0 / (3.0 * sway), 3.0 / sway);
        let (top, bottom) = ((hem - 4.0 * sway) as i32, (hem + sway) as i32);
        for y in (top - first).max(0)..(bottom - first).min(bounds.h) {
            let down = (first + y) as f32;
            paint_columns(target.row(bounds, y), &columns, color, |(hem, strength)| {
                let left = blend::unit(1.0 - (hem - down) * per_height);
                strength * left * left * blend::unit((hem - down) * per_hem)
            });
        }
    })
}

/// Towers of blocks that are tallest at the window's sides, to leave the middle calm.
fn skyline(size: Size, cell: i32, tallest: u64, color: Rgba) -> [Layer; 2] {
    let (cell, mut rng) = (cell.max(4), Rng::new(tallest));
    let tower = |x: i32| {
        let from_middle = ((2 * x + cell - size.w) as f32 / size.w as f32).abs();
        let height = (tallest as f32 * (0.5 + from_middle.powi(2)) + rng.below(tallest * 30) as f32 / 100.0) as i32;
        Rect::new(x, size.h - height * cell, cell, height * cell)
    };
    let towers: Vec<_> = (-cell / 2..size.w).step_by(cell as usize).map(tower).collect();
    let blocks =
        towers.iter().flat_map(|&it| (it.y..size.h).step_by(cell as usize).map(move |y| Rect { y, h: cell, ..it }));
    let lit = color.mix(Rgba::hex(0xb070e0), 0.07);
    [
        // No sky shows between the blocks, so prompts stay easy to read over them.
        rounded(0, towers.iter().map(|tower| (tower.shift(0, cell / 5), [color; 2])).collect()),
        rounded(cell / 5, blocks.map(|block| (block.inset((cell / 40).max(1), 0), [lit, color])).collect()),
    ]
}
