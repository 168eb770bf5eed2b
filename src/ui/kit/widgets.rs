//! Buttons, and the other things that can be pressed.

use super::controls::Look;
use super::layout::BUTTON_HEIGHT;
use super::style::{BROWN, CAPTION, GOLD, INK, LABEL, SOFT, Style};
use super::{Canvas, Controls, Kind, Span};
use crate::frame::{Edge, Icon, Rect, Rgba};
use crate::language::Message;
use std::fmt::Display;

const BUTTON_GAP: f32 = 9.0;
const BUTTON_PADDING: f32 = 7.0;
/// Wider than this, a button in a row looks like a bar.
const WIDEST_IN_A_ROW: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    /// What the player most likely wants next.
    Primary,
    Plain,
    Disabled,
}

/// A button, apart from its place.
#[derive(Clone, Copy, Debug)]
pub struct Choice<B> {
    pub button: B,
    pub icon: Option<Icon>,
    pub label: Message,
    pub tone: Tone,
}

impl<B> Choice<B> {
    pub fn new(button: B, icon: Icon, label: impl Into<Message>) -> Self {
        Choice { button, icon: Some(icon), label: label.into(), tone: Tone::Plain }
    }

    pub fn worded(button: B, label: impl Into<Message>) -> Self {
        Choice { button, icon: None, label: label.into(), tone: Tone::Plain }
    }

    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn primary_if(self, primary: bool) -> Self {
        if primary { Choice { tone: Tone::Primary, ..self } } else { self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        if enabled { self } else { Choice { tone: Tone::Disabled, ..self } }
    }

    fn width(&self, c: &mut Canvas) -> i32 {
        c.measure_labelled(self.icon, self.label, LABEL) + 2 * c.px(BUTTON_PADDING)
    }
}

impl<B: Copy + PartialEq> Controls<B> {
    pub fn button(&mut self, c: &mut Canvas, rect: Rect, choice: Choice<B>) {
        // The words matter more than the icon.
        let icon = choice.icon.filter(|_| choice.label.as_str().is_empty() || choice.width(c) <= rect.w);
        let (face, color) = self.button_face(c, rect, choice.button, choice.tone);
        c.labelled(face.inset(c.px(BUTTON_PADDING), 0), icon, choice.label, LABEL.colored(color));
    }

    /// Side by side in the middle of `area`: of one width if their words allow, and otherwise by their words.
    pub fn button_row(&mut self, c: &mut Canvas, area: Rect, choices: &[Choice<B>]) {
        let (count, gap) = (choices.len() as i32, c.px(BUTTON_GAP));
        // Long words push out every icon, and not only their own.
        let is_tight = choices.iter().map(|it| it.width(c) + gap).sum::<i32>() - gap > area.w;
        let choices = choices
            .iter()
            .map(|&it| Choice { icon: it.icon.filter(|_| !is_tight || it.label.as_str().is_empty()), ..it });
        let (widest, total) = choices.clone().map(|it| it.width(c)).fold((0, 0), |(max, sum), w| (w.max(max), sum + w));
        let wanted = (c.px(WIDEST_IN_A_ROW).max(widest) + gap) * count - gap;
        let mut row = if c.unit.is_portrait { area } else { area.centered(area.w.min(wanted), area.h) };
        let room = row.w - gap * (count - 1);
        for (index, choice) in (1..).zip(choices) {
            let width = match choice.width(c) {
                _ if index == count => row.w,
                _ if widest * count <= room => room / count,
                own if total <= room => own + (room - total) / count,
                own => own * room / total,
            };
            self.button(c, row.cut_left(width), choice);
            row.cut_left(gap);
        }
    }

    /// In this many rows, which fill `area`.
    pub fn button_rows(&mut self, c: &mut Canvas, area: Rect, rows: usize, choices: &[Choice<B>]) {
        for (index, row) in choices.chunks(choices.len().div_ceil(rows)).enumerate() {
            self.button_row(c, area.row(index, rows, c.px(BUTTON_GAP)), row);
        }
    }

    /// Stacked up from the bottom of `area`.
    pub fn button_column(&mut self, c: &mut Canvas, mut area: Rect, choices: &[Choice<B>]) {
        let column = area.cut_bottom(c.button_column_height(choices.len()).min(area.h));
        for (index, &choice) in choices.iter().enumerate() {
            self.button(c, column.row(index, choices.len(), c.px(BUTTON_GAP)), choice);
        }
    }

    /// A button with nothing on it yet. Returns where its label goes, and in which color.
    pub fn button_face(&mut self, c: &mut Canvas, rect: Rect, button: B, tone: Tone) -> (Rect, Rgba) {
        let look = (tone != Tone::Disabled).then(|| self.add(c, button, rect, Kind::Button));
        c.button_face(rect, tone, look.filter(|_| !c.ignores_presses))
    }

    /// A flat, pressable line in a list.
    pub fn list_row(&mut self, c: &mut Canvas, rect: Rect, button: B) {
        self.flat(c, rect, button, Kind::Button);
    }

    /// A value between two arrows, in `slot`, which lies inside the control's `rect`.
    pub fn stepper(&mut self, c: &mut Canvas, rect: Rect, mut slot: Rect, button: B, value: impl Display) {
        self.flat(c, rect, button, Kind::Stepper { previous: Rect { x: slot.x, w: slot.w / 3, ..rect } });
        let (arrow, side) = (c.px(30.0), c.px(17.0));
        c.icon(slot.cut_left(arrow), side, Icon::Left, GOLD);
        c.icon(slot.cut_right(arrow), side, Icon::Right, GOLD);
        c.text(slot, value, LABEL);
    }

    /// The name of each page, with the open one marked. They are one control, which left and right turn.
    pub fn tabs(&mut self, c: &mut Canvas, rect: Rect, button: B, names: &[Message], open: usize) {
        c.panel(rect);
        let (look, margin) = (self.add(c, button, rect, Kind::Tabs { count: names.len() }), c.px(4.0));
        for (index, &name) in names.iter().enumerate() {
            let tab = rect.column(index, names.len(), 0);
            let is_pointed_at = look.lit && !look.focused && c.pointer.is_some_and(|at| tab.contains(at));
            let (face, radius) = (tab.grow(-margin), c.px(12.0));
            if index == open {
                c.shape(face, radius, Edge::Filled, Rgba::hex(0x5f4fd0), Rgba::hex(0x4535a4));
                c.focus_ring(face, radius, look);
            } else if is_pointed_at {
                c.fill(face, radius, Rgba::WHITE.faded(0.13));
            }
            c.text(face.inset(margin, 0), name, LABEL.colored(if index == open { GOLD } else { SOFT }));
        }
    }

    /// A bar with a knob, in `slot`, which lies inside the control's `rect`.
    pub fn slider(&mut self, c: &mut Canvas, rect: Rect, slot: Rect, button: B, share: f32) {
        let track = slot.centered(slot.w - c.px(32.0), c.px(8.0));
        self.flat(c, rect, button, Kind::Slider { track });
        let filled = c.meter(track, share, GOLD);
        let knob = Rect { x: filled.right(), w: 0, ..track }.centered(c.px(18.0), c.px(18.0));
        c.shape(knob, knob.w, Edge::Filled, Rgba::WHITE, SOFT);
    }

    /// A slider that the caller draws: all of `rect` is its track.
    pub fn scrubber(&mut self, c: &mut Canvas, rect: Rect, button: B) {
        let (look, margin) = (self.add(c, button, rect, Kind::Slider { track: rect }), c.px(4.0));
        c.focus_ring(rect.grow(margin), 2 * margin, look);
    }

    fn flat(&mut self, c: &mut Canvas, rect: Rect, button: B, kind: Kind) {
        let (look, radius) = (self.add(c, button, rect, kind), c.px(9.0));
        // Rows may touch, so that a finger cannot fall between them, and still look apart.
        let rect = rect.inset(0, c.px(1.5));
        let light = if look.pressed { 0.22 } else { 0.13 };
        c.fill(rect, radius, Rgba::WHITE.faded(if look.lit { light } else { 0.04 }));
        c.focus_ring(rect, radius, look);
    }
}

impl Canvas {
    pub fn button_column_height(&self, count: usize) -> i32 {
        (self.px(BUTTON_HEIGHT) + self.px(BUTTON_GAP)) * count as i32 - self.px(BUTTON_GAP)
    }

    /// With no look, it is drawn as one that cannot be pressed.
    fn button_face(&mut self, rect: Rect, tone: Tone, look: Option<Look>) -> (Rect, Rgba) {
        let (radius, depth) = (self.px(11.0), self.px(3.0));
        let raised = Rect { h: rect.h - depth, ..rect };
        let Some(look) = look else {
            self.fill(rect, radius, Rgba::hex(0x2a2260));
            return (raised, SOFT.faded(0.5));
        };
        let (colors, ink) = match tone {
            Tone::Primary => ([0xffe066, 0xffab24, 0xa85a08], BROWN),
            Tone::Plain | Tone::Disabled => ([0x5f4fd0, 0x4535a4, 0x241a66], INK),
        };
        let [top, bottom, lip] = colors.map(Rgba::hex);
        let lit = |color: Rgba| match (look.pressed, look.lit) {
            (true, _) => color.mix(lip, 0.25),
            (false, true) => color.mix(Rgba::WHITE, 0.17),
            (false, false) => color,
        };
        let face = raised.shift(0, if look.pressed { depth } else { 0 });
        self.fill(raised.shift(0, depth), radius, lip);
        self.shape(face, radius, Edge::Filled, lit(top), lit(bottom));
        self.shape(face, radius, Edge::Ring(self.px(1.2)), Rgba::WHITE.faded(0.35), Rgba::WHITE.faded(0.0));
        self.focus_ring(rect, radius, look);
        (face, ink)
    }

    fn focus_ring(&mut self, rect: Rect, radius: i32, look: Look) {
        if look.focused {
            let width = self.px(2.6);
            self.glow(rect.grow(width), radius + width, self.px(7.0), Rgba::hex(0x9fe8ff).faded(0.55));
            self.ring(rect.grow(width), radius + width, width, Rgba::WHITE);
        }
    }
}

/// Figures with their captions, in rows of equal wells.
pub struct Tiles {
    area: Rect,
    rows: usize,
    count: usize,
    used: usize,
}

impl Tiles {
    /// Takes the top of `area`, and returns what is left.
    pub fn atop(c: &Canvas, area: Rect, rows: usize, count: usize) -> (Tiles, Rect) {
        let [area, rest] = c.rows(area, 10.0, [Span::Units(66.0 * rows as f32), Span::REST]);
        (Tiles { area, rows, count, used: 0 }, rest)
    }

    /// Returns the place for the value.
    pub fn next(&mut self, c: &mut Canvas, caption: impl Display) -> Rect {
        self.used += 1;
        let tile = self.last(c);
        c.well(tile);
        let [top, value] = c.rows(tile.centered(tile.w - c.px(10.0), c.px(46.0)), 0.0, [Span::Units(18.0), Span::REST]);
        c.text(top, caption, CAPTION);
        value
    }

    /// All of the tile that was drawn last.
    pub fn last(&self, c: &Canvas) -> Rect {
        c.grid_cell(self.area, 8.0, self.count.div_ceil(self.rows), self.count, self.used - 1)
    }

    pub fn figure(&mut self, c: &mut Canvas, caption: impl Display, value: impl Display, style: Style) {
        let place = self.next(c, caption);
        c.text(place, value, style);
    }
}
