//! What scenes draw on. Drawing also records when to draw again.

use super::Unit;
use super::motion::{Moment, ease_out};
use crate::frame::{Art, Edge, Frame, Icon, Item, Paint, Point, Rect, Rgba, Shape, Size, Sky};
use crate::input::{Device, Make};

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
    /// That of the pad used last.
    pub pad_make: Make,
    pub pointer: Option<Point>,
    /// Where text is being typed, for an input method to put its candidates by.
    pub text_field: Option<Rect>,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// It stays from screen to screen, until one sets another.
    pub sky: Sky,
    /// When it began to rise. None before the first frame.
    sky_since: Option<Moment>,
    /// No figure reaches outside this.
    pub(super) bounds: Rect,
    /// Presses are being ignored for the moment, and buttons should look it.
    pub is_deaf: bool,
    /// The text that had to shrink: its place, and what share of its size it kept.
    #[cfg(test)]
    pub shrunk: Vec<(Rect, f32)>,
    /// Applies to all that is drawn from here on.
    pub opacity: f32,
    /// Likewise, to sprites.
    pub is_moving: bool,
    /// Likewise; in pixels, downward.
    drop: i32,
}

impl Canvas {
    pub fn begin(&mut self, size: Size, now: Moment) {
        self.frame.clear(size);
        self.frame.time = Moment::default().until(now);
        (self.text_field, self.bounds) = (None, size.rect());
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
        self.push(rect, Paint::Sprite { art, opacity, is_moving: self.is_moving });
    }

    pub fn backing(&mut self, rect: Rect) {
        self.push(rect, Paint::Backing);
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
