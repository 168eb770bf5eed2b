//! What scenes draw on. Drawing also records when to draw again.

use super::motion::{Moment, ease_out};
use super::style::{BROWN, GOLD, INK, RIM, SHADOW, SMALL_LABEL, SOFT, WELL};
use crate::frame::{Art, Edge, Figure, Frame, Icon, Item, Paint, Point, Rect, Rgba, Shape, Size, Sky, Vec2};
use crate::input::{Device, Make};
use crate::language::Message;
use crate::rules::Pos;

const TRANSITION: f32 = 0.18;
const SKY_RISE: f32 = 1.0;

/// When the picture will next change by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    EveryFrame,
    At(Moment),
    #[default]
    Never,
}

#[derive(Default)]
pub struct Canvas {
    pub frame: Frame,
    pub wake: Wake,
    pub now: Moment,
    /// How far the present is past the last tick, from 0 to 1.
    pub into_tick: f32,
    pub unit: Unit,
    /// The one used last.
    pub device: Device,
    /// The last press was a finger's.
    pub is_touched: bool,
    /// That of the pad used last.
    pub pad_make: Make,
    pub pointer: Option<Point>,
    /// Where text is being typed, for an input method to put its candidates by.
    pub text_field: Option<Rect>,
    /// That field, its text, and whether typing replaces it.
    pub typed: Option<(Rect, String, bool)>,
    /// The field that is being played on, and the cell of its cursor if that is shown.
    pub aim: Option<(Rect, Option<Pos>)>,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// It stays from screen to screen, until one sets another.
    pub sky: Sky,
    /// When it began to rise. None before the first frame.
    sky_since: Option<Moment>,
    /// No figure reaches outside this.
    pub(super) bounds: Rect,
    /// Presses are being ignored for the moment, and buttons should look it.
    pub ignores_presses: bool,
    /// The text that had to shrink: its place, and what share of its size it kept.
    #[cfg(test)]
    pub shrunk: Vec<(Rect, f32)>,
    /// Applies to all that is drawn from here on.
    pub opacity: f32,
    /// Likewise, to sprites.
    pub to_rest: Point,
    /// Likewise; in pixels, downward.
    drop: i32,
}

impl Canvas {
    pub fn begin(&mut self, size: Size, now: Moment) {
        self.frame.clear(size);
        self.frame.time = Moment::default().until(now);
        (self.text_field, self.typed, self.aim, self.bounds) = (None, None, None, size.rect());
        (self.wake, self.now, self.unit) = (Wake::Never, now, Unit::of(size));
        self.end_fade();
        #[cfg(test)]
        self.shrunk.clear();
    }

    /// Call it when all is drawn.
    pub fn raise_sky(&mut self) {
        let is_new = std::mem::replace(&mut self.frame.sky, self.sky) != self.sky;
        let since = match self.sky_since {
            Some(_) if is_new && !self.reduced_motion && !self.high_contrast => self.now,
            since => since.unwrap_or(Moment::LONG_AGO),
        };
        self.sky_since = Some(since);
        self.frame.sky_to_rise = 1.0 - self.progress(since, SKY_RISE);
    }

    /// Draws with larger or smaller units, and so type. Each size of type is cached, so keep to a few factors.
    pub fn zoomed<T>(&mut self, factor: f32, draw: impl FnOnce(&mut Canvas) -> T) -> T {
        let unit = self.unit;
        self.unit.pixels *= factor;
        let result = draw(self);
        self.unit = unit;
        result
    }

    pub fn px(&self, units: f32) -> i32 {
        self.unit.px(units)
    }

    pub fn window(&self) -> Rect {
        self.frame.size.rect()
    }

    pub fn animate(&mut self) {
        self.wake = Wake::EveryFrame;
    }

    pub fn wake_at(&mut self, moment: Moment) {
        self.wake = self.wake.min(Wake::At(moment));
    }

    /// How far along an animation is, from 0 to 1. Frames keep coming until it is done.
    pub fn progress(&mut self, start: Moment, seconds: f32) -> f32 {
        let progress = self.now.since(start) / seconds;
        if progress < 1.0 {
            self.animate();
        }
        progress.clamp(0.0, 1.0)
    }

    /// What follows fades and rises into place from `start`.
    pub fn fade_in(&mut self, start: Moment) {
        if !self.reduced_motion {
            let arrived = ease_out(self.progress(start, TRANSITION));
            self.opacity = 0.25 + 0.75 * arrived;
            self.drop = self.px(14.0 * (1.0 - arrived));
        }
    }

    pub fn end_fade(&mut self) {
        (self.opacity, self.drop) = (1.0, 0);
    }

    pub fn shape(&mut self, rect: Rect, radius: i32, edge: Edge, top: Rgba, bottom: Rgba) {
        let (top, bottom) = (top.faded(self.opacity), bottom.faded(self.opacity));
        self.push(rect, Paint::Shape(Shape { radius, edge, top, bottom }));
    }

    pub fn fill(&mut self, rect: Rect, radius: i32, color: Rgba) {
        self.shape(rect, radius, Edge::Filled, color, color);
    }

    pub fn ring(&mut self, rect: Rect, radius: i32, width: i32, color: Rgba) {
        self.shape(rect, radius, Edge::Ring(width), color, color);
    }

    /// Light or shadow spreading from the edge of `rect`.
    pub fn glow(&mut self, rect: Rect, radius: i32, spread: i32, color: Rgba) {
        self.shape(rect.grow(spread), radius + spread, Edge::Glow(spread), color, color);
    }

    pub fn sprite(&mut self, rect: Rect, art: Art, opacity: f32) {
        let opacity = (opacity * self.opacity * 255.0 + 0.5) as u8;
        self.push(rect, Paint::Sprite { art, opacity, to_rest: self.to_rest });
    }

    /// A square icon of `side` pixels, in the middle of `area`.
    pub fn icon(&mut self, area: Rect, side: i32, icon: Icon, color: Rgba) {
        self.push(area.centered(side, side), Paint::Icon { icon, color: color.faded(self.opacity) });
    }

    pub(super) fn push(&mut self, rect: Rect, paint: Paint) {
        if !rect.is_empty() {
            self.frame.items.push(Item { rect: rect.shift(0, self.drop), paint });
        }
    }
}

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

const PANEL_RADIUS: f32 = 16.0;

impl Canvas {
    pub fn panel(&mut self, rect: Rect) {
        let radius = self.px(PANEL_RADIUS);
        self.glow(rect, radius, self.px(12.0), SHADOW.faded(0.4));
        self.shape(rect, radius, Edge::Filled, Rgba::hex(0x2b2168), Rgba::hex(0x1b1448));
        self.shape(rect, radius, Edge::Ring(self.px(1.3)), RIM.faded(0.6), RIM.faded(0.16));
    }

    /// A colored edge for a panel.
    pub fn rim(&mut self, panel: Rect, color: Rgba) {
        self.ring(panel, self.px(PANEL_RADIUS), self.px(2.0), color);
    }

    /// A dark recess in a panel.
    pub fn well(&mut self, rect: Rect) {
        let radius = self.px(10.0);
        self.fill(rect, radius, WELL);
        self.shape(rect, radius, Edge::Ring(self.px(1.0)), RIM.faded(0.08), RIM.faded(0.35));
    }

    /// Returns the filled part.
    pub fn meter(&mut self, track: Rect, share: f32, color: Rgba) -> Rect {
        let filled = Rect { w: (track.w as f32 * share.clamp(0.0, 1.0)) as i32, ..track };
        self.fill(track, track.h, WELL);
        self.fill(filled, track.h, color);
        filled
    }

    pub fn switch(&mut self, mut slot: Rect, on: bool, label: Message) {
        let mut track = slot.cut_right(self.px(68.0)).centered(self.px(46.0), self.px(24.0));
        self.fill(track, track.h, if on { GOLD } else { WELL });
        let knob = if on { track.cut_right(track.h) } else { track.cut_left(track.h) }.grow(-self.px(3.0));
        self.fill(knob, knob.w, if on { BROWN } else { SOFT });
        self.text(slot, label, SMALL_LABEL.colored(if on { INK } else { SOFT }).right());
    }
}

/// The fewest units that a window holds, lying down and upright.
const LANDSCAPE: (f32, f32) = (800.0, 600.0);
const PORTRAIT: (f32, f32) = (540.0, 800.0);
/// The strip along the window's bottom, for prompts and notices. No control goes there.
const FOOTER: f32 = 32.0;

/// The measure of all layout, which grows with the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Unit {
    pub pixels: f32,
    pub is_portrait: bool,
}

impl Unit {
    pub fn of(window: Size) -> Unit {
        let is_portrait = window.h > window.w;
        let (width, height) = if is_portrait { PORTRAIT } else { LANDSCAPE };
        Unit { pixels: (window.w as f32 / width).min(window.h as f32 / height), is_portrait }
    }

    /// Never 0 for something that should be seen.
    pub fn px(self, units: f32) -> i32 {
        ((units * self.pixels).round() as i32).max(i32::from(units > 0.0))
    }

    pub fn footer(self) -> i32 {
        self.px(FOOTER)
    }
}
