//! What scenes draw on. Drawing also records where the controls are, and when to draw again.

use super::control::{Control, Press};
use super::motion::{Moment, ease_out};
use super::style::{self, Align, Style};
use crate::frame::{Art, Edge, Face, Frame, Icon, Item, Paint, Rect, Rgba, Shape, Size};
use std::fmt::{Display, Write};

const TRANSITION: f32 = 0.18;

/// When the picture will next change by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    EveryFrame,
    At(Moment),
    #[default]
    Never,
}

/// Pixels to a layout unit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Unit(pub f32);

impl Unit {
    pub fn of(window: Size) -> Unit {
        Unit((window.w as f32 / 800.0).min(window.h as f32 / 600.0))
    }

    pub fn px(self, units: f32) -> i32 {
        ((units * self.0).round() as i32).max(i32::from(units > 0.0))
    }
}

/// Which controls look touched.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Highlights {
    pub focus: Option<Press>,
    pub hover: Option<Press>,
    pub pressed: Option<Press>,
}

#[derive(Default)]
pub struct Canvas {
    pub frame: Frame,
    pub controls: Vec<Control>,
    pub wake: Wake,
    pub now: Moment,
    pub unit: Unit,
    pub highlights: Highlights,
    /// Reduced motion.
    pub calm: bool,
    /// When the scene came up.
    pub shown: Moment,
    /// Applies to all that is drawn from here on.
    pub opacity: f32,
    /// Likewise; in pixels, downward.
    drop: i32,
}

impl Canvas {
    pub fn begin(&mut self, size: Size, now: Moment) {
        self.frame.clear(size);
        self.controls.clear();
        (self.wake, self.now, self.unit) = (Wake::Never, now, Unit::of(size));
        self.end_fade();
    }

    pub fn px(&self, units: f32) -> i32 {
        self.unit.px(units)
    }

    pub fn window(&self) -> Rect {
        self.frame.size.rect()
    }

    /// A place on the 800 by 600 stage in the middle of the window.
    pub fn at(&self, x: f32, y: f32, w: f32, h: f32) -> Rect {
        let stage = self.window().centered(self.px(800.0), self.px(600.0));
        let (left, top) = (self.px(x), self.px(y));
        Rect::new(stage.x + left, stage.y + top, self.px(x + w) - left, self.px(y + h) - top)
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
        if !self.calm {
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
        self.push(rect, Paint::Sprite { art, opacity: (opacity * self.opacity * 255.0 + 0.5) as u8 });
    }

    /// A square icon of `side` pixels, in the middle of `area`.
    pub fn icon(&mut self, area: Rect, side: i32, icon: Icon, color: Rgba) {
        self.push(area.centered(side, side), Paint::Icon { icon, color: color.faded(self.opacity) });
    }

    pub fn face(&self, style: Style) -> Face {
        Face { weight: style.weight, size: self.px(style.size) }
    }

    pub fn measure(&mut self, text: impl Display, style: Style) -> i32 {
        let start = self.write(text);
        let width = self.face(style).width(&self.frame.words[start..]);
        self.frame.words.truncate(start);
        width
    }

    /// One line, centered in the height of `area` and shrunk to its width if need be. Returns where it went.
    pub fn text(&mut self, area: Rect, text: impl Display, style: Style) -> Rect {
        let start = self.write(text);
        let mut face = self.face(style);
        let smallest = self.px(style::SMALLEST);
        let words = &mut self.frame.words;
        let mut width = face.width(&words[start..]);
        if width > area.w.max(0) {
            face.size = (face.size * (area.w - 1) / width).max(smallest);
            width = face.width(&words[start..]);
        }
        while width > area.w && words[start..].chars().nth(2).is_some() {
            words.pop();
            words.pop();
            words.push('…');
            width = face.width(&words[start..]);
        }
        let mut rect = area.centered(width, face.cap_height());
        match style.align {
            Align::Left => rect.x = area.x,
            Align::Center => {}
            Align::Right => rect.x = area.right() - width,
        }
        let (words, color) = (start..words.len(), style.color.faded(self.opacity));
        self.push(rect, Paint::Text { words, face, color, halo: style.halo });
        rect
    }

    pub fn line_height(&self, style: Style) -> i32 {
        self.px(style.size * 1.4)
    }

    /// Wrapped lines from the top of `area`. The last that fits takes all that is left.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, style: Style) {
        let height = self.line_height(style);
        let mut rest = text;
        while !rest.is_empty() {
            let line = area.cut_top(height);
            let words;
            (words, rest) = if area.h < height { (rest, "") } else { break_line(rest, self.face(style), line.w) };
            self.text(line, words, style);
        }
    }

    pub fn count_lines(&self, width: i32, mut text: &str, style: Style) -> i32 {
        let mut lines = 0;
        while !text.is_empty() {
            text = break_line(text, self.face(style), width).1;
            lines += 1;
        }
        lines
    }

    /// Returns where in the frame's words the text starts.
    fn write(&mut self, text: impl Display) -> usize {
        let start = self.frame.words.len();
        // Writing to a String cannot fail.
        let _ = write!(self.frame.words, "{text}");
        start
    }

    fn push(&mut self, rect: Rect, paint: Paint) {
        if !rect.is_empty() {
            self.frame.items.push(Item { rect: rect.shift(0, self.drop), paint });
        }
    }
}

/// The first line and the rest. A word too long for a line, such as a path, is split.
fn break_line(text: &str, face: Face, width: i32) -> (&str, &str) {
    let (mut pen, mut last_space) = (0.0, None);
    for (index, character) in text.char_indices() {
        if character == ' ' {
            last_space = Some(index);
        }
        pen += face.advance(character);
        if index > 0 && pen > width as f32 {
            let (line, rest) = text.split_at(last_space.unwrap_or(index));
            return (line, rest.trim_start());
        }
    }
    (text, "")
}
