//! Finds each callout a place where it covers no other, and hides no block.

use super::callout::{Form, News, PILL_HEIGHT};
use super::marks::clear_of_blocks;
use super::tiles::Tiles;
use super::{Grid, sparks};
use crate::frame::{Paint, Point, Rect, Rgba, Size};
use crate::rules::{Board, Pos};
use crate::ui::kit::{Canvas, Moment};
use std::cell::Cell;

const MOST: usize = 8;
/// A callout springs in through these sizes. It never fades, which would turn it to mud.
const ARRIVING: [f32; 5] = [0.75, 1.12, 1.12, 1.12, 1.06];
const STEP: f32 = 1.0 / 30.0;
/// It shrinks away smoothly. Nothing else moves by then, so a size that lasted two frames would look like one dropped.
const LEAVING: f32 = 0.06;
/// A pill's height, in cells.
const PILL: f32 = 0.6;
/// The least and the most that a pill is zoomed, to be of that height.
const PILL_ZOOMS: (f32, f32) = (0.7, 1.15);
const BANNER_ZOOMS: [f32; 4] = [1.25, 1.0, 0.8, 0.62];

#[derive(Clone, Copy)]
struct Place {
    grid: Grid,
    rect: Rect,
    form: Form,
    zoom: f32,
}

struct Callout {
    news: News,
    at: Pos,
    tint: Rgba,
    start: Moment,
    /// A newer one that finds no room ends it early.
    end: Cell<Moment>,
    /// Found when it is first drawn, since only then is its size known.
    place: Cell<Option<Place>>,
}

#[derive(Default)]
pub struct Callouts(Vec<Callout>);

impl Callouts {
    pub fn add(&mut self, news: News, at: Pos, tint: Rgba, now: Moment, start: Moment) {
        self.0.retain(|callout| now < callout.end.get());
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        let (end, place) = (Cell::new(start.after(news.seconds())), Cell::new(None));
        self.0.push(Callout { news, at, tint, start, end, place });
    }

    pub fn end_by(&mut self, moment: Moment) {
        self.0.iter_mut().for_each(|callout| callout.end.set(moment.min(callout.end.get())));
    }

    pub fn is_any_from(&self, at: Pos, now: Moment) -> bool {
        self.0.iter().any(|it| it.at == at && now < it.end.get() && !it.news.is_headline())
    }

    pub fn draw(&self, c: &mut Canvas, grid: Grid, board: &Board, tiles: &Tiles, are_hanging: bool) {
        let now = c.now;
        let showing = || self.0.iter().filter(move |callout| (callout.start..callout.end.get()).contains(&now));
        let room = Room { grid, board, tiles, hanging_at: are_hanging.then_some(now) };
        for callout in showing() {
            let holds =
                |it: &Place| it.grid == grid && (it.form == Form::Pill || room.is_empty_at(it.rect, &room.heights()));
            callout.place.set(callout.place.get().filter(holds));
            if callout.place.get().is_none() {
                let taken = || showing().filter_map(|it| it.place.get()).filter(|it| it.grid == grid).map(|it| it.rect);
                let place = room.find(c, callout, |rect| taken().all(|it| !crowds(it, rect, grid)));
                let displaced =
                    showing().filter(|it| it.place.get().is_some_and(|it| crowds(it.rect, place.rect, grid)));
                displaced.for_each(|other| other.end.set(now));
                callout.place.set(Some(place));
            }
        }
        for (callout, place) in showing().filter_map(|callout| Some((callout, callout.place.get()?))) {
            let (age, left) = (now.since(callout.start), callout.end.get().since(now));
            let spring = ARRIVING.get((age / STEP) as usize).copied().unwrap_or(0.4 + 0.6 * (left / LEAVING).min(1.0));
            let zoom = place.zoom * if c.reduced_motion { 1.0 } else { spring };
            c.zoomed(zoom, |c| callout.news.draw(c, place.form, place.rect, callout.tint, age));
        }
        for callout in self.0.iter().filter(|callout| now < callout.end.get()) {
            let leaves = callout.end.get().after(-LEAVING);
            let is_plain = !callout.news.deserves_banner();
            match now.since(callout.start) / STEP {
                _ if c.reduced_motion => c.wake_at(callout.end.get()),
                steps if is_plain && steps > ARRIVING.len() as f32 && now < leaves => c.wake_at(leaves),
                _ => c.animate(),
            }
        }
    }
}

/// Two pills on the same row of blocks would hide it between them.
fn crowds(a: Rect, b: Rect, grid: Grid) -> bool {
    !a.inset(-a.w / 8, -(a.h / 8).max(grid.cell / 2)).clip(b).is_empty()
}

struct Room<'a> {
    grid: Grid,
    board: &'a Board,
    tiles: &'a Tiles,
    /// Blocks that hang can be clicked where they are.
    hanging_at: Option<Moment>,
}

/// Those of the columns, in cells.
type Heights = [f32; *Board::SIDES.end() as usize];

impl Room<'_> {
    fn heights(&self) -> Heights {
        let mut heights = [0.0f32; _];
        for tile in self.tiles.iter() {
            let (height, lift) =
                (&mut heights[usize::from(tile.pos.col)], self.hanging_at.map(|now| tile.offset(now).1));
            *height = height.max(f32::from(tile.pos.row) + 1.0 + lift.unwrap_or(0.0).max(0.0));
        }
        heights
    }

    /// It may overlap the very edge of a block.
    fn is_empty_at(&self, rect: Rect, heights: &Heights) -> bool {
        let (Grid { rect: field, cell }, rect) = (self.grid, rect.grow(-self.grid.cell / 6));
        let columns = heights.iter().take(((rect.right() - field.x) / cell + 1) as usize);
        let clearance = (field.bottom() - rect.bottom()) as f32 / cell as f32;
        columns.skip(((rect.x - field.x) / cell).max(0) as usize).all(|&height| height <= clearance)
    }

    fn find(&self, c: &mut Canvas, callout: &Callout, is_free: impl Fn(Rect) -> bool) -> Place {
        let banner = callout.news.deserves_banner().then(|| self.find_banner(c, callout, &is_free));
        banner.flatten().unwrap_or_else(|| self.find_pill(c, callout, &is_free))
    }

    /// As large as there is room for, high over the pop.
    fn find_banner(&self, c: &mut Canvas, callout: &Callout, is_free: &impl Fn(Rect) -> bool) -> Option<Place> {
        let (grid, field, heights) = (self.grid, self.grid.rect, self.heights());
        let wanted =
            Point { x: grid.cell_rect(callout.at).center().x.midpoint(field.center().x), y: field.y + field.h / 4 };
        let wanted = if callout.news.is_headline() { Point { x: field.center().x, ..wanted } } else { wanted };
        let margin = sparks::reach(c, grid.cell) as i32 / 4;
        BANNER_ZOOMS.into_iter().find_map(|zoom| {
            let Size { w, h } = c.zoomed(zoom, |c| callout.news.size(c, Form::Banner));
            let (inside, is_small) = (field.inset(w / 16, h / 16), 4 * w <= 3 * field.w || zoom < 1.0);
            let spread = (0..=8).flat_map(|x| (0..=16).map(move |y| (x, y)));
            let rects = spread
                .map(|(x, y)| Rect::new(inside.x + (inside.w - w) * x / 8, inside.y + (inside.h - h) * y / 16, w, h));
            let words =
                c.frame.items.iter().filter(|item| matches!(item.paint, Paint::Text { .. }) && field.covers(item.rect));
            let fits = |&rect: &Rect| {
                let covers_words = || words.clone().any(|item| !item.rect.grow(margin).clip(rect).is_empty());
                is_small && inside.covers(rect) && self.is_empty_at(rect, &heights) && is_free(rect) && !covers_words()
            };
            let rect = rects
                .filter(fits)
                .min_by_key(|it| (it.center().x - wanted.x).abs() + (it.center().y - wanted.y).abs())?;
            Some(Place { grid, rect, form: Form::Banner, zoom })
        })
    }

    /// On the line between two rows, as near the pop as is free.
    fn find_pill(&self, c: &mut Canvas, callout: &Callout, is_free: &impl Fn(Rect) -> bool) -> Place {
        let grid = self.grid;
        let to_fit = PILL * grid.cell as f32 / (PILL_HEIGHT * c.unit.pixels);
        let zoom = to_fit.clamp(PILL_ZOOMS.0, PILL_ZOOMS.1);
        let Size { w, h } = c.zoomed(zoom, |c| callout.news.size(c, Form::Pill));
        let (cell, around) = (grid.cell_rect(callout.at), grid.rect.inset(0, -c.px(8.0)));
        let bounds = if w <= around.w { around } else { c.window() };
        let on_line = |up: i32| Rect::around(Point { y: cell.y - up * grid.cell, ..cell.center() }, w, h);
        let rect = if 4 * h > 3 * grid.cell {
            // It would hide blocks as small as these.
            clear_of_blocks(c, grid, self.board, &[callout.at], w).centered(w, h)
        } else {
            let lines = [0, 1, -1, 2, -2, 3, -3, 4, -4]
                .map(on_line)
                .into_iter()
                .filter(|it| it.y >= around.y && it.bottom() <= grid.rect.bottom());
            let mut places = lines.map(|it| it.nudge_into(bounds));
            places.clone().find(|&it| is_free(it)).or(places.next()).unwrap_or(on_line(0).nudge_into(bounds))
        };
        Place { grid, rect, form: Form::Pill, zoom }
    }
}
