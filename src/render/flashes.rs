//! Counts flashes in the picture, as WCAG 2.2 defines them, at a few thousand spots.
//!
//! The window is taken to fill the screen, so ten degrees of sight are a third of it each way.

use super::painter::Target;
use crate::frame::{Point, Rect, Size};
use std::array::from_fn;
use std::hash::BuildHasher;
use std::sync::LazyLock;
use std::time::Duration;

/// The window is cut into patches, and each has `SIDE` by `SIDE` spots.
const COLUMNS: i32 = 32;
const ROWS: i32 = 24;
const SIDE: i32 = 3;
const SPOTS: usize = (SIDE * SIDE) as usize;
/// Ten degrees, in patches.
const SIGHT: Size = Size::new(COLUMNS / 3, ROWS / 3);
/// In a second. They make more than three flashes.
const MOST_TURNS: usize = 7;
/// Turns are remembered for 64 of these: a little over a second, since frames do not reach the screen evenly.
const SLOTS_A_SECOND: u128 = 60;

/// From sRGB to linear light.
static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    from_fn(|value| value as f32 / 255.0)
        .map(|v| if v <= 0.04045 { v / 12.92 } else { ((v + 0.055) / 1.055).powf(2.4) })
});

/// Red, green and blue, in linear light.
type Light = [f32; 3];

fn light_of(pixel: u32) -> Light {
    let ([_, r, g, b], linear) = (pixel.to_be_bytes(), &*LINEAR);
    [linear[usize::from(r)], linear[usize::from(g)], linear[usize::from(b)]]
}

fn luminance([r, g, b]: Light) -> f32 {
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

/// A color's place in the CIE 1976 UCS diagram, in 400ths.
#[derive(Clone, Copy, Default)]
struct Hue {
    u: u8,
    v: u8,
    is_saturated_red: bool,
}

impl Hue {
    const RED: Hue = Hue { u: 180, v: 209, is_saturated_red: true };
    /// The square of 0.2.
    const FAR: i32 = 80 * 80;

    fn of([r, g, b]: Light) -> Hue {
        // Black counts as a gray.
        let [r, g, b] = [r + 1e-6, g + 1e-6, b + 1e-6];
        let (x, y) = (0.4124 * r + 0.3576 * g + 0.1805 * b, luminance([r, g, b]));
        let scale = 400.0 / (x + 15.0 * y + 3.0 * (0.0193 * r + 0.1192 * g + 0.9505 * b));
        let (u, v) = ((4.0 * x * scale + 0.5) as u8, (9.0 * y * scale + 0.5) as u8);
        Hue { u, v, is_saturated_red: r >= 0.8 * (r + g + b) }
    }

    fn squared_distance(self, other: Hue) -> i32 {
        i32::from(self.u.abs_diff(other.u)).pow(2) + i32::from(self.v.abs_diff(other.v)).pow(2)
    }
}

/// One place's recent turns: from growing lighter to growing darker or back, and to red or from it.
#[derive(Clone, Copy, Default)]
struct History {
    /// For luminance and for red, a bit for each turn. The latest is the lowest.
    turns: [u64; 2],
    /// Whether the last turn was toward light, and toward red.
    rose: [Option<bool>; 2],
    /// How far each has gone since.
    luminance: f32,
    hue: Hue,
}

impl History {
    fn starting_at(light: Light) -> History {
        History { luminance: luminance(light), hue: Hue::of(light), ..History::default() }
    }

    fn see(&mut self, light: Light) {
        let (new, old) = (luminance(light), self.luminance);
        if self.follow(0, new > old, (new - old).abs() >= 0.1 && new.min(old) < 0.8) {
            self.luminance = new;
        }
        let (new, old) = (Hue::of(light), self.hue);
        let is_far = (new.is_saturated_red || old.is_saturated_red) && new.squared_distance(old) >= Hue::FAR;
        if self.follow(1, new.squared_distance(Hue::RED) < old.squared_distance(Hue::RED), is_far) {
            self.hue = new;
        }
    }

    /// Returns whether later changes are measured from this one.
    fn follow(&mut self, kind: usize, rises: bool, is_far: bool) -> bool {
        if self.rose[kind] != Some(rises) && is_far {
            // A second turn in one slot takes the next bit that is free.
            self.turns[kind] |= self.turns[kind].wrapping_add(1);
            self.rose[kind] = Some(rises);
        }
        self.rose[kind] == Some(rises)
    }

    /// Counting the one that dimming would add, since that is the last resort.
    fn count(&self) -> u8 {
        let count = |kind: usize| self.turns[kind].count_ones() as u8 + u8::from(self.rose[kind] == Some(true));
        count(0).max(count(1))
    }
}

#[derive(Clone, Default)]
struct Patch {
    places: [[u16; 2]; SPOTS],
    pixels: [u32; SPOTS],
    spots: [History; SPOTS],
    /// Small things that flash together make the whole patch flash.
    mean: History,
    /// That of the lowest bit of their turns.
    slot: u32,
}

/// What each frame needs to know of a patch. It is kept apart, so that a patch at rest is never touched.
#[derive(Clone, Copy, Default)]
struct Counts {
    /// For each number of turns, how many spots have at least that many.
    spots: [u8; MOST_TURNS + 1],
    mean: u8,
    /// The slot at which its oldest turn is forgotten.
    expires: u32,
    /// One of its pixels has changed.
    is_stale: bool,
}

impl Patch {
    fn histories(&mut self) -> impl Iterator<Item = &mut History> {
        self.spots.iter_mut().chain([&mut self.mean])
    }

    fn catch_up(&mut self, slot: u32) {
        let passed = slot - std::mem::replace(&mut self.slot, slot);
        self.histories().flat_map(|it| &mut it.turns).for_each(|turns| *turns = turns.unbounded_shl(passed));
    }

    fn counts(&mut self) -> Counts {
        let counts = self.spots.each_ref().map(History::count);
        let spots = from_fn(|turns| counts.iter().map(|&count| u8::from(count >= turns as u8)).sum());
        let all = self.histories().fold(0, |all, history| all | history.turns[0] | history.turns[1]);
        let expires = if all == 0 { u32::MAX } else { self.slot + all.leading_zeros() + 1 };
        Counts { spots, mean: self.mean.count(), expires, is_stale: false }
    }
}

#[derive(Default)]
pub struct Flashes {
    size: Size,
    patches: Vec<Patch>,
    counts: Vec<Counts>,
    slot: u32,
    has_begun: bool,
}

impl Flashes {
    /// What has been counted outlasts a change of size.
    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.patches.resize((COLUMNS * ROWS) as usize, Patch::default());
        self.counts.resize(self.patches.len(), Counts::default());
        for (index, patch) in (0..).zip(&mut self.patches) {
            // Scattered, or they could all fall between the stripes of a pattern.
            let place = |spot: i32| {
                let scatter = rustc_hash::FxBuildHasher.hash_one(rustc_hash::FxBuildHasher.hash_one((index, spot)));
                let along = |patch: i32, step: i32, scatter: u16, patches: i32, length: i32| {
                    let (from, to) = (start_of(patch, patches, length), start_of(patch + 1, patches, length));
                    (from + (step * (to - from) + i32::from(scatter) % (to - from).max(1)) / SIDE) as u16
                };
                let x = along(index % COLUMNS, spot % SIDE, scatter as u16, COLUMNS, size.w);
                [x, along(index / COLUMNS, spot / SIDE, (scatter >> 16) as u16, ROWS, size.h)]
            };
            patch.places = from_fn(|spot| place(spot as i32));
        }
    }

    /// The patches that `area` reaches.
    pub fn patches_in(&self, area: Rect) -> Rect {
        let (area, Size { w, h }) = (area.clip(self.size.rect()), self.size);
        if area.is_empty() {
            return Rect::default();
        }
        let (x, y) = (area.x * COLUMNS / w, area.y * ROWS / h);
        Rect::new(x, y, (area.right() - 1) * COLUMNS / w + 1 - x, (area.bottom() - 1) * ROWS / h + 1 - y)
    }

    /// Reads the spots in a part that has just been painted.
    pub fn read(&mut self, target: &Target, area: Rect) {
        for index in indices(self.patches_in(area)) {
            let patch = &mut self.patches[index];
            for (spot, [x, y]) in patch.places.into_iter().enumerate() {
                if area.contains(Point { x: x.into(), y: y.into() }) {
                    let pixel = target.pixels[usize::from(y) * target.stride + usize::from(x)];
                    self.counts[index].is_stale |= std::mem::replace(&mut patch.pixels[spot], pixel) != pixel;
                }
            }
        }
    }

    /// Begins a frame, and forgets the turns that are too old by now.
    pub fn forget_before(&mut self, now: Duration) {
        self.slot = self.slot.max((now.as_micros() * SLOTS_A_SECOND / 1_000_000) as u32);
        for (patch, counts) in self.patches.iter_mut().zip(&mut self.counts).filter(|it| it.1.expires <= self.slot) {
            patch.catch_up(self.slot);
            *counts = patch.counts();
        }
    }

    /// Call it when all of a frame has been read.
    pub fn count(&mut self) {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        for (patch, counts) in self.patches.iter_mut().zip(&mut self.counts).filter(|it| it.1.is_stale) {
            patch.catch_up(self.slot);
            let lights = patch.pixels.map(light_of);
            let mean = from_fn(|channel| lights.iter().map(|light| light[channel]).sum::<f32>() / SPOTS as f32);
            for (history, light) in patch.histories().zip(lights.into_iter().chain([mean])) {
                if is_first { *history = History::starting_at(light) } else { history.see(light) }
            }
            *counts = patch.counts();
        }
    }

    /// Whether more than `share` of any ten degrees has turned so many times, counting only what is `within` some patches.
    pub fn is_over(&self, turns: u8, share: f32, within: Rect) -> bool {
        let flashing = |it: &Counts| if it.mean >= turns { SPOTS } else { it.spots[usize::from(turns)].into() };
        let in_all: usize = indices(within).map(|index| flashing(&self.counts[index])).sum();
        in_all as f32 > share * (SIGHT.area() * SPOTS) as f32
            && self.map(turns).sights_over(share, within).next().is_some()
    }

    /// Where the picture has turned so many times in the last second, or more.
    pub fn map(&self, turns: u8) -> FlashMap {
        let mut sums = [[[0; 2]; COLUMNS as usize + 1]; ROWS as usize + 1];
        for (y, row) in self.counts.chunks(COLUMNS as usize).enumerate() {
            let mut in_row = [0; 2];
            for (x, Counts { spots, mean, .. }) in row.iter().enumerate() {
                in_row[0] += u16::from(spots[usize::from(turns)]);
                in_row[1] += u16::from(*mean >= turns) * SPOTS as u16;
                sums[y + 1][x + 1] = from_fn(|grain| sums[y][x + 1][grain] + in_row[grain]);
            }
        }
        FlashMap { sums }
    }
}

/// How many spots flash above and to the left of each patch: by themselves, and as whole patches.
pub struct FlashMap {
    sums: [[[u16; 2]; COLUMNS as usize + 1]; ROWS as usize + 1],
}

impl FlashMap {
    pub const WINDOW: Rect = Rect::new(0, 0, COLUMNS, ROWS);

    /// What flashes in some patches, as a share of ten degrees.
    pub fn share(&self, patches: Rect) -> f32 {
        if patches.is_empty() {
            return 0.0;
        }
        let (Rect { x, y, .. }, right, bottom) = (patches, patches.right(), patches.bottom());
        let count = |grain: usize| {
            let sum = |x: i32, y: i32| self.sums[y as usize][x as usize][grain];
            sum(right, bottom) + sum(x, y) - sum(x, bottom) - sum(right, y)
        };
        f32::from(count(0).max(count(1))) / (SIGHT.area() * SPOTS) as f32
    }

    /// Each ten degrees of which more than `share` flashes, counting only what is `within` some patches.
    pub fn sights_over(&self, share: f32, within: Rect) -> impl Iterator<Item = Rect> {
        let sights = (0..=ROWS - SIGHT.h).flat_map(|y| (0..=COLUMNS - SIGHT.w).map(move |x| SIGHT.rect().shift(x, y)));
        sights.filter(move |sight| self.share(sight.clip(within)) > share)
    }
}

/// The first pixel of one of `patches` along `length`.
fn start_of(patch: i32, patches: i32, length: i32) -> i32 {
    (patch * length + patches - 1) / patches
}

fn indices(patches: Rect) -> impl Iterator<Item = usize> {
    (patches.y..patches.bottom())
        .flat_map(move |y| (patches.x..patches.right()).map(move |x| (y * COLUMNS + x) as usize))
}
