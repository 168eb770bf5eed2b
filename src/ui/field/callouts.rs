//! Points and announcements over a field. Each finds a place where it covers no other, and hides no block.

use super::burst::Tier;
use super::tiles::Tiles;
use super::timing::Timing;
use super::{Grid, sparks};
use crate::frame::{Art, Edge, Paint, Point, Rect, Rgba, Size, Vec2};
use crate::language::Message;
use crate::rules::{Board, Color, Pos, Score};
use crate::ui::kit::style::{DISPLAY, GOLD, HEADING, INK, LABEL, SHADOW, Style, TITLE};
use crate::ui::kit::{Canvas, Moment};
use crate::ui::text;
use std::cell::Cell;
use std::fmt::Display;

const MOST: usize = 8;
/// A callout springs in through these sizes. It never fades, which would turn it to mud.
const ARRIVING: [f32; 5] = [0.75, 1.12, 1.12, 1.12, 1.06];
const STEP: f32 = 1.0 / 30.0;
/// It shrinks away smoothly. Nothing else moves by then, so a size that lasted two frames would look like one dropped.
const LEAVING: f32 = 0.06;
/// Each size is a new picture of every letter, so there are only so many.
const LEAVING_SIZES: f32 = 8.0;
/// A pill's height, in cells.
const PILL: f32 = 0.6;
/// The least and the most that a pill is zoomed, to be of that height.
const PILL_ZOOMS: (f32, f32) = (0.7, 1.15);
/// The banner of a chain of two, of three, and so on.
const HEAT: [u32; 4] = [0x2b8cff, 0xff8a1e, 0xf0303c, 0xe030c8];
const BANNER_ZOOMS: [f32; 4] = [1.25, 1.0, 0.8, 0.62];

#[derive(Clone, Copy)]
struct Place {
    grid: Grid,
    rect: Rect,
    form: Form,
    zoom: f32,
}

struct Callout {
    caption: Caption,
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
    pub fn add(&mut self, caption: Caption, at: Pos, tint: Rgba, now: Moment, start: Moment) {
        self.0.retain(|callout| now < callout.end.get());
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        let (end, place) = (Cell::new(start.after(caption.seconds())), Cell::new(None));
        self.0.push(Callout { caption, at, tint, start, end, place });
    }

    pub fn end_by(&mut self, moment: Moment) {
        self.0.iter_mut().for_each(|callout| callout.end.set(moment.min(callout.end.get())));
    }

    pub fn is_any_from(&self, at: Pos, now: Moment) -> bool {
        self.0.iter().any(|it| it.at == at && now < it.end.get() && !it.caption.is_headline())
    }

    pub fn draw(&self, c: &mut Canvas, grid: Grid, board: &Board, tiles: &Tiles, are_hanging: bool) {
        let now = c.now;
        let showing = || self.0.iter().filter(move |callout| (callout.start..callout.end.get()).contains(&now));
        let room = FreeSpace { grid, board, tiles, hanging_at: are_hanging.then_some(now) };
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
            let to_go = (left / LEAVING * LEAVING_SIZES).ceil().min(LEAVING_SIZES) / LEAVING_SIZES;
            let spring = ARRIVING.get((age / STEP) as usize).copied().unwrap_or(0.55 + 0.45 * to_go);
            let zoom = place.zoom * if c.reduced_motion { 1.0 } else { spring };
            c.zoomed(zoom, |c| callout.caption.draw(c, place.form, place.rect, callout.tint, age));
        }
        for callout in self.0.iter().filter(|callout| now < callout.end.get()) {
            let leaves = callout.end.get().after(-LEAVING);
            let is_plain = !callout.caption.deserves_banner();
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

struct FreeSpace<'a> {
    grid: Grid,
    board: &'a Board,
    tiles: &'a Tiles,
    /// Blocks that hang can be clicked where they are.
    hanging_at: Option<Moment>,
}

/// Those of the columns, in cells.
type Heights = [f32; *Board::SIDES.end() as usize];

impl FreeSpace<'_> {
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
        let banner = callout.caption.deserves_banner().then(|| self.find_banner(c, callout, &is_free));
        banner.flatten().unwrap_or_else(|| self.find_pill(c, callout, &is_free))
    }

    /// As large as there is room for, high over the pop.
    fn find_banner(&self, c: &mut Canvas, callout: &Callout, is_free: &impl Fn(Rect) -> bool) -> Option<Place> {
        let (grid, field, heights) = (self.grid, self.grid.rect, self.heights());
        let wanted =
            Point { x: grid.cell_rect(callout.at).center().x.midpoint(field.center().x), y: field.y + field.h / 4 };
        let wanted = if callout.caption.is_headline() { Point { x: field.center().x, ..wanted } } else { wanted };
        let margin = sparks::reach(c, grid.cell) as i32 / 4;
        BANNER_ZOOMS.into_iter().find_map(|zoom| {
            let Size { w, h } = c.zoomed(zoom, |c| callout.caption.size(c, Form::Banner));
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
        let Size { w, h } = c.zoomed(zoom, |c| callout.caption.size(c, Form::Pill));
        let (cell, around) = (grid.cell_rect(callout.at), grid.rect.inset(0, -c.px(8.0)));
        let bounds = if w <= around.w { around } else { c.window() };
        let on_line = |up: i32| Rect::around(Point { y: cell.y - up * grid.cell, ..cell.center() }, w, h);
        let rect = if 4 * h > 3 * grid.cell {
            // It would hide blocks as small as these, so it goes above them all.
            let pill = on_line(0).nudge_into(bounds);
            let blocks = self.board.blocks().map(|(pos, _)| grid.cell_rect(pos));
            let under = blocks.filter(|it| it.right() > pill.x && it.x < pill.right());
            Rect { y: under.map(|block| block.y).min().unwrap_or(grid.rect.y) - h, ..pill }.nudge_into(c.window())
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

/// In layout units.
const PILL_HEIGHT: f32 = 26.0;
const PILL_PAD: f32 = 8.0;
const RIBBON_PAD: f32 = 26.0;

#[derive(Clone, Copy)]
pub enum Caption {
    Points(Score, Tier),
    /// Its count, its points and its heat grow as its charges go off.
    Chain(Score, Timing),
    /// With any color that it brings.
    Level(u32, Option<Color>),
    NewBest,
    Rank(Message),
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// One line on a dark ground, low enough to lie between the emblems of two rows.
    Pill,
    /// A ribbon with large figures under it, for where there are no blocks.
    Banner,
}

/// What a callout says just now.
struct Words<'a> {
    heading: Option<&'a dyn Display>,
    detail: Option<&'a dyn Display>,
    /// Those of the two on a banner.
    styles: [Style; 2],
    block: Option<Color>,
}

impl Caption {
    fn deserves_banner(self) -> bool {
        !matches!(self, Caption::Points(_, Tier::Small | Tier::Medium))
    }

    /// It is about the whole game, and not about one pop.
    fn is_headline(self) -> bool {
        matches!(self, Caption::Level(..) | Caption::NewBest | Caption::Rank(_))
    }

    fn seconds(self) -> f32 {
        match self {
            Caption::Points(_, Tier::Small | Tier::Medium) => 0.7,
            Caption::Points(..) => 1.15,
            Caption::Chain(_, timing) => 1.2 + timing.last().since(timing.start(1)),
            Caption::Level(..) | Caption::NewBest | Caption::Rank(_) => 2.0,
        }
    }

    /// With no moment, they are those that it ends on.
    fn with_words<T>(self, now: Option<Moment>, then: impl FnOnce(Words) -> T) -> T {
        let (heading, detail, block) = (None, None, None);
        let words = Words { heading, detail, styles: [HEADING, DISPLAY], block };
        match self {
            Caption::Points(points, tier) => {
                let praise: Option<&dyn Display> = match tier {
                    Tier::Small | Tier::Medium => None,
                    Tier::Large => Some(&text::LARGE_POP),
                    Tier::Huge => Some(&text::HUGE_POP),
                };
                let styles = if tier == Tier::Huge { [TITLE, DISPLAY] } else { [HEADING, TITLE] };
                then(Words { heading: praise, detail: Some(&text::gain(points)), styles, ..words })
            }
            Caption::Chain(points, timing @ Timing { links, .. }) => {
                let count = now.map_or(links, |now| timing.count(now)).max(2);
                let points = points - points / links as Score * (links - count) as Score;
                let styles = [TITLE, if count > 2 { DISPLAY } else { TITLE }];
                then(Words { heading: Some(&text::chain(count)), detail: Some(&text::gain(points)), styles, ..words })
            }
            Caption::NewBest => then(Words { heading: Some(&text::NEW_BEST), styles: [TITLE, HEADING], ..words }),
            Caption::Rank(name) => {
                then(Words { heading: Some(&name), detail: Some(&text::NEW_RANK), styles: [TITLE, HEADING], ..words })
            }
            Caption::Level(level, block) => {
                let detail = block.map(|_| &text::NEW_COLOR as &dyn Display);
                then(Words { heading: Some(&text::level(level)), detail, styles: [DISPLAY, HEADING], block })
            }
        }
    }

    fn size(self, c: &mut Canvas, form: Form) -> Size {
        self.with_words(None, |words| match form {
            Form::Pill => {
                Size::new(self.pill_widths(c, &words).iter().sum::<i32>() + 2 * c.px(PILL_PAD), c.px(PILL_HEIGHT))
            }
            Form::Banner => {
                let [heading, detail] = words.widths(c, words.styles);
                let [ribbon, under] = words.heights(c);
                let block = words.block.map_or(0, |_| under);
                Size::new((heading + 2 * c.px(RIBBON_PAD)).max(detail + block + c.px(20.0)), ribbon + under)
            }
        })
    }

    /// Of its heading and its detail. Praise is left out, to cover less.
    fn pill_widths(self, c: &mut Canvas, words: &Words) -> [i32; 2] {
        let [heading, detail] = words.widths(c, [LABEL, HEADING]);
        [if matches!(self, Caption::Points(..)) { 0 } else { heading + c.px(6.0) }, detail]
    }

    /// About the middle of `place`. `age` is in seconds.
    fn draw(self, c: &mut Canvas, form: Form, place: Rect, tint: Rgba, age: f32) {
        let Size { w, h } = self.size(c, form);
        let rect = place.centered(w, h);
        let tint = match self {
            Caption::Chain(_, timing) => Rgba::hex(HEAT[timing.count(c.now).saturating_sub(2).min(HEAT.len() - 1)]),
            _ => tint,
        };
        self.with_words(Some(c.now), |words| match form {
            Form::Pill => self.draw_pill(c, rect, &words, tint),
            Form::Banner => words.draw_banner(c, rect, tint, age),
        });
    }

    fn draw_pill(self, c: &mut Canvas, rect: Rect, words: &Words, tint: Rgba) {
        let is_small = matches!(self, Caption::Points(_, Tier::Small));
        c.fill(rect, rect.h, SHADOW);
        c.ring(rect, rect.h, c.px(2.0), if self.deserves_banner() { GOLD } else { tint.mix(Rgba::WHITE, 0.4) });
        let mut inside = rect.inset(c.px(PILL_PAD) / 2, 0);
        let [width, _] = self.pill_widths(c, words);
        if let Some(heading) = words.heading.filter(|_| width > 0) {
            c.text(inside.cut_left(width + c.px(PILL_PAD) / 2), heading, LABEL);
        }
        if let Some(detail) = words.detail {
            c.text(inside, detail, HEADING.colored(if is_small { INK } else { GOLD }));
        }
    }
}

impl Words<'_> {
    fn widths(&self, c: &mut Canvas, [heading, detail]: [Style; 2]) -> [i32; 2] {
        [(self.heading, heading), (self.detail, detail)].map(|(text, style)| text.map_or(0, |it| c.measure(it, style)))
    }

    fn heights(&self, c: &Canvas) -> [i32; 2] {
        let [heading, detail] = self.styles.map(|style| style.size.units());
        [c.px(heading * 1.1 + 10.0), self.detail.map_or(0, |_| c.px(detail * 0.75 + 20.0))]
    }

    fn draw_banner(&self, c: &mut Canvas, mut rect: Rect, tint: Rgba, age: f32) {
        let ([_, detail_width], [height, _]) = (self.widths(c, self.styles), self.heights(c));
        ribbon(c, rect.cut_top(height), self.heading.unwrap_or(&""), self.styles[0], tint, age);
        let block = self.block.map_or(0, |_| rect.h);
        let mut line = rect.centered(detail_width + block + 2, rect.h);
        // Blocks may still be falling past it.
        c.fill(line.inset(-c.px(9.0), c.px(3.0)), c.px(12.0), SHADOW.faded(0.85));
        if let Some(color) = self.block {
            c.sprite(line.cut_left(block).grow(-block / 8), Art::Block(color), 1.0);
        }
        if let Some(detail) = self.detail {
            c.text(line, detail, self.styles[1].colored(GOLD).with_halo());
        }
    }
}

/// A heading on a ribbon as high as `area`, in its middle. It twinkles for the first second of its `age`.
pub fn ribbon(c: &mut Canvas, area: Rect, heading: &dyn Display, style: Style, tint: Rgba, age: f32) {
    let (height, radius) = (area.h, c.px(11.0));
    let ribbon = area.centered((c.measure(heading, style) + 2 * c.px(RIBBON_PAD)).min(area.w), height);
    let (middle, half) = (Vec2::from(ribbon.center()), Vec2::new(ribbon.w as f32 / 2.0, 0.0));
    for side in [-1.0, 1.0] {
        for (down, length) in [(-0.28, 1.45), (0.0, 1.9), (0.28, 1.45)] {
            let from = middle + Vec2::new(0.0, down * height as f32);
            c.streak(
                from + half * (0.8 * side),
                from + half * (length * side),
                height as f32 / 6.0,
                tint.mix(Rgba::WHITE, 0.4),
            );
        }
    }
    c.fill(ribbon.grow(c.px(2.5)), radius + c.px(2.5), SHADOW);
    c.shape(ribbon, radius, Edge::Filled, tint.mix(Rgba::WHITE, 0.12), tint.mix(Rgba::hex(0x30083c), 0.42));
    c.shape(
        Rect { h: height / 2, ..ribbon }.inset(c.px(4.0), c.px(2.0)),
        radius,
        Edge::Filled,
        Rgba::WHITE.faded(0.3),
        Rgba::WHITE.faded(0.05),
    );
    c.shape(ribbon, radius, Edge::Ring(c.px(2.0)), Rgba::hex(0xfff6d0), GOLD);
    c.text(ribbon.inset(c.px(8.0), 0), heading, style.with_halo());
    for (corner, delay) in [(Vec2::new(-1.0, -1.0), 0.12), (Vec2::new(1.0, 1.0), 0.35)] {
        let at = middle + Vec2::new(corner.x * (half.x - 4.0), corner.y * 0.42 * height as f32);
        sparks::twinkle(c, at, 0.55 * height as f32, (age - delay) / 0.5);
    }
}
