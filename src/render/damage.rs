//! Finds what changed between two frames. The window is cut into tiles, and each keeps a hash of
//! the items that reach it, in order; a tile whose hash changed is drawn again.

use crate::frame::{Frame, Item, Paint, Rect, Size};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};
use std::ops::Range;

const TILE: i32 = 32;

#[derive(Default)]
pub struct Damage {
    size: Size,
    hashes: Vec<u64>,
    /// Empty when the window's pixels are not known.
    shown: Vec<u64>,
    /// For each row of tiles, its runs of changed ones.
    bands: Vec<Vec<Rect>>,
    merged: Vec<Rect>,
}

impl Damage {
    /// Makes the next frame count as all new.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// Makes the tiles of `area` count as new.
    pub fn spoil(&mut self, area: Rect) {
        let (area, columns) = (area.clip(self.size.rect()), tiles(0, self.size.w).end);
        if !area.is_empty() && !self.shown.is_empty() {
            for row in Damage::bands_of(area) {
                self.shown[row * columns..][tiles(area.x, area.right())].fill(u64::MAX / 3);
            }
        }
    }

    /// Makes the tiles of `area` count as new in `frame`, but for those that hide the backdrop.
    pub fn spoil_backdrop(&mut self, area: Rect, frame: &Frame) {
        let columns = tiles(0, self.size.w).end;
        let solids = frame.items.iter().map(Item::solid).filter(|solid| solid.w >= TILE && solid.h >= TILE);
        for (row, shown) in self.shown.chunks_mut(columns.max(1)).enumerate() {
            if Damage::bands_of(area).contains(&row) {
                let (top, flip) = (row as i32 * TILE, |tile: &mut u64| *tile = !*tile);
                let mut hidden = 0..0;
                shown.iter_mut().for_each(flip);
                for solid in solids.clone().filter(|solid| solid.y <= top && top + TILE <= solid.bottom()) {
                    let within = ((solid.x + TILE - 1) / TILE).max(0) as usize..(solid.right() / TILE).max(0) as usize;
                    // From left to right, so that no tile is flipped back twice.
                    if within.start >= hidden.end {
                        hidden = within;
                        shown.iter_mut().take(hidden.end).skip(hidden.start).for_each(flip);
                    }
                }
            }
        }
    }

    pub fn compare(&mut self, frame: &Frame, items: &[Item]) {
        if self.size != frame.size {
            self.size = frame.size;
            self.forget();
        }
        let (columns, rows) = (tiles(0, self.size.w).end, tiles(0, self.size.h).end);
        self.hashes.clear();
        self.hashes.resize(columns * rows, 0);
        for item in items {
            let reach = item.reach().clip(self.size.rect());
            if reach.is_empty() {
                continue;
            }
            let hash = hash_of(item, frame);
            let mut mark = |row: usize, from: i32, to: i32| {
                for tile in &mut self.hashes[row * columns..][tiles(from, to)] {
                    *tile = (tile.rotate_left(23) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                }
            };
            let Paint::Figure { figure, .. } = item.paint else {
                Damage::bands_of(reach).for_each(|row| mark(row, reach.x, reach.right()));
                continue;
            };
            let footprint = figure.footprint();
            for row in Damage::bands_of(reach) {
                let runs = footprint.runs(Rect { y: row as i32 * TILE, h: TILE, ..reach }.clip(reach));
                runs.into_iter().filter(|run| !run.is_empty()).for_each(|run| mark(row, run.start, run.end));
            }
        }
        self.bands.resize_with(rows, || Vec::with_capacity(columns));
        for (row, spans) in self.bands.iter_mut().enumerate() {
            spans.clear();
            for column in 0..columns {
                let index = row * columns + column;
                if self.shown.get(index) != Some(&self.hashes[index]) {
                    let tile = Rect::new(column as i32 * TILE, row as i32 * TILE, TILE, TILE).clip(self.size.rect());
                    match spans.last_mut() {
                        Some(span) if span.right() == tile.x => span.w += tile.w,
                        _ => spans.push(tile),
                    }
                }
            }
        }
        self.shown.clone_from(&self.hashes);
    }

    pub fn bands(&self) -> &[Vec<Rect>] {
        &self.bands
    }

    /// The bands that a rectangle inside the window lies in.
    pub fn bands_of(rect: Rect) -> Range<usize> {
        tiles(rect.y, rect.bottom())
    }

    pub fn touches(&self, rect: Rect) -> bool {
        let rect = rect.clip(self.size.rect());
        !rect.is_empty() && Damage::bands_of(rect).any(|band| self.touches_in(band, rect))
    }

    /// For one of the bands that `rect` lies in.
    pub fn touches_in(&self, band: usize, rect: Rect) -> bool {
        self.bands[band].iter().any(|span| span.x < rect.right() && rect.x < span.right())
    }

    /// The changed area in fewer rectangles, since the window system charges for each. `also` may be empty.
    pub fn merged(&mut self, also: Rect) -> &[Rect] {
        self.merged.clear();
        self.merged.reserve(self.shown.len());
        for &span in self.bands.iter().flatten() {
            match self.merged.iter_mut().rfind(|above| (above.x, above.w, above.bottom()) == (span.x, span.w, span.y)) {
                Some(above) => above.h += span.h,
                None => self.merged.push(span),
            }
        }
        if !also.is_empty() && !self.merged.iter().any(|rect| rect.covers(also)) {
            self.merged.retain(|&rect| !also.covers(rect));
            self.merged.push(also);
        }
        &self.merged
    }
}

fn tiles(from: i32, to: i32) -> Range<usize> {
    (from / TILE) as usize..((to + TILE - 1) / TILE) as usize
}

fn hash_of(item: &Item, frame: &Frame) -> u64 {
    let mut hasher = FxHasher::default();
    (item.rect, std::mem::discriminant(&item.paint)).hash(&mut hasher);
    match &item.paint {
        Paint::Shape(shape) => shape.hash(&mut hasher),
        Paint::Sprite { art, opacity, .. } => (art, opacity).hash(&mut hasher),
        Paint::Icon { icon, color } => (icon, color).hash(&mut hasher),
        Paint::Figure { figure, color } => (figure, color).hash(&mut hasher),
        Paint::Text { words, face, color, halo } => {
            (&frame.words[words.clone()], frame.fonts_edition, face, color, halo).hash(&mut hasher)
        }
    }
    hasher.finish()
}
