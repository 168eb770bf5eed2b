//! Panels, buttons and the other pieces that screens are made of.

use super::canvas::Canvas;
use super::control::{Control, Kind, Press};
use super::style::{self, GOLD, INK, LABEL, RIM, SHADOW, SOFT, Style, WELL};
use super::text;
use crate::frame::{Edge, Icon, Rect, Rgba};
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    /// What the player most likely wants next.
    Primary,
    Plain,
    Disabled,
}

/// A button, apart from its place.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub press: Press,
    pub icon: Option<Icon>,
    pub label: &'static str,
    pub tone: Tone,
}

impl Choice {
    pub const BACK: Choice = Choice::new(Press::BACK, Icon::Left, text::BACK);

    pub const fn new(press: Press, icon: Icon, label: &'static str) -> Choice {
        Choice { press, icon: Some(icon), label, tone: Tone::Plain }
    }

    pub const fn worded(press: Press, label: &'static str) -> Choice {
        Choice { press, icon: None, label, tone: Tone::Plain }
    }

    pub const fn primary(self) -> Choice {
        Choice { tone: Tone::Primary, ..self }
    }

    pub const fn enabled(self, enabled: bool) -> Choice {
        if enabled { self } else { Choice { tone: Tone::Disabled, ..self } }
    }
}

impl Canvas {
    pub fn panel(&mut self, rect: Rect) {
        let radius = self.px(16.0);
        self.glow(rect, radius, self.px(12.0), SHADOW.faded(0.4));
        self.shape(rect, radius, Edge::Filled, Rgba::hex(0x2b2168), Rgba::hex(0x1b1448));
        self.shape(rect, radius, Edge::Ring(self.px(1.3)), RIM.faded(0.6), RIM.faded(0.16));
    }

    /// A dark recess in a panel.
    pub fn well(&mut self, rect: Rect) {
        let radius = self.px(10.0);
        self.fill(rect, radius, WELL);
        self.shape(rect, radius, Edge::Ring(self.px(1.0)), RIM.faded(0.08), RIM.faded(0.35));
    }

    pub fn title(&mut self, title: impl Display) {
        self.text(self.at(60.0, 14.0, 680.0, 52.0), title, style::TITLE);
    }

    pub fn button(&mut self, rect: Rect, choice: Choice) {
        let (face, color) = self.button_face(rect, choice.press, choice.tone);
        self.labelled(face.inset(self.px(7.0), 0), choice.icon, choice.label, LABEL.sized(16.0).colored(color));
    }

    pub fn button_row(&mut self, rect: Rect, choices: &[Choice]) {
        for (index, &choice) in choices.iter().enumerate() {
            self.button(rect.column(index, choices.len(), self.px(10.0)), choice);
        }
    }

    /// Stacked from the top of `area`.
    pub fn button_column(&mut self, mut area: Rect, choices: &[Choice]) {
        for &choice in choices {
            self.button(area.cut_top(self.px(44.0)), choice);
            area.cut_top(self.px(9.0));
        }
    }

    pub fn button_column_height(&self, count: usize) -> i32 {
        (self.px(44.0) + self.px(9.0)) * count as i32 - self.px(9.0)
    }

    /// A button with nothing on it yet. Returns where its label goes, and in which color.
    pub fn button_face(&mut self, rect: Rect, press: Press, tone: Tone) -> (Rect, Rgba) {
        let radius = self.px(11.0);
        if tone == Tone::Disabled {
            self.fill(rect, radius, Rgba::hex(0x2a2260));
            return (rect, SOFT.faded(0.5));
        }
        self.control(rect, press, Kind::Button);
        let (colors, ink) = match tone {
            Tone::Primary => ([0xffe066, 0xffab24, 0xa85a08], style::BROWN),
            _ => ([0x5f4fd0, 0x4535a4, 0x241a66], INK),
        };
        let [top, bottom, lip] = colors.map(Rgba::hex);
        let pressed = self.highlights.pressed == Some(press);
        let lit = |color: Rgba| match (pressed, self.is_lit(press)) {
            (true, _) => color.mix(lip, 0.25),
            (false, true) => color.mix(Rgba::WHITE, 0.17),
            (false, false) => color,
        };
        let (top, bottom, depth) = (lit(top), lit(bottom), self.px(3.0));
        let face = Rect { h: rect.h - depth, ..rect }.shift(0, if pressed { depth } else { 0 });
        self.fill(Rect { h: face.h, ..rect }.shift(0, depth), radius, lip);
        self.shape(face, radius, Edge::Filled, top, bottom);
        self.shape(face, radius, Edge::Ring(self.px(1.2)), Rgba::WHITE.faded(0.35), Rgba::WHITE.faded(0.0));
        self.focus_ring(rect, radius, press);
        (face, ink)
    }

    /// An icon and a label side by side, placed as the style is aligned.
    pub fn labelled(&mut self, area: Rect, icon: Option<Icon>, label: impl Display, style: Style) {
        let Some(icon) = icon else {
            self.text(area, label, style);
            return;
        };
        let side = self.px(style.size * 1.15);
        let label_width = self.measure(&label, style);
        let gap = if label_width > 0 { self.px(6.0) } else { 0 };
        let width = (side + gap + label_width).min(area.w);
        let mut both = if style.align == style::Align::Left { area } else { area.centered(width, area.h) };
        self.icon(both.cut_left(side), side, icon, style.color);
        both.cut_left(gap);
        self.text(both, label, style.left());
    }

    /// A flat, pressable line in a list.
    pub fn list_row(&mut self, rect: Rect, press: Press, kind: Kind) {
        let radius = self.px(9.0);
        self.control(rect, press, kind);
        let light = if self.highlights.pressed == Some(press) { 0.22 } else { 0.13 };
        self.fill(rect, radius, Rgba::WHITE.faded(if self.is_lit(press) { light } else { 0.04 }));
        self.focus_ring(rect, radius, press);
    }

    /// A value between two arrows, in `slot`, which lies inside the control's `rect`.
    pub fn stepper(&mut self, rect: Rect, mut slot: Rect, press: Press, value: impl Display) {
        let previous = Rect { w: slot.w / 3, ..slot };
        self.list_row(rect, press, Kind::Stepper { previous });
        let (arrow, side) = (self.px(34.0), self.px(17.0));
        self.icon(slot.cut_left(arrow), side, Icon::Left, GOLD);
        self.icon(slot.cut_right(arrow), side, Icon::Right, GOLD);
        self.text(slot, value, LABEL.sized(16.0));
    }

    /// A bar with a knob, in `slot`, which lies inside the control's `rect`.
    pub fn slider(&mut self, rect: Rect, slot: Rect, press: Press, share: f32) {
        let track = slot.centered(slot.w - self.px(32.0), self.px(8.0));
        self.list_row(rect, press, Kind::Slider { track });
        let filled = self.meter(track, share, GOLD);
        let knob = Rect { x: filled.right(), w: 0, ..track }.centered(self.px(18.0), self.px(18.0));
        self.shape(knob, knob.w, Edge::Filled, Rgba::WHITE, SOFT);
    }

    /// Returns the filled part.
    pub fn meter(&mut self, track: Rect, share: f32, color: Rgba) -> Rect {
        let filled = Rect { w: (track.w as f32 * share.clamp(0.0, 1.0)) as i32, ..track };
        self.fill(track, track.h, WELL);
        self.fill(filled, track.h, color);
        filled
    }

    pub fn switch(&mut self, mut slot: Rect, on: bool) {
        let mut track = slot.cut_right(self.px(68.0)).centered(self.px(46.0), self.px(24.0));
        self.fill(track, track.h, if on { GOLD } else { WELL });
        let knob = if on { track.cut_right(track.h) } else { track.cut_left(track.h) }.grow(-self.px(3.0));
        self.fill(knob, knob.w, if on { style::BROWN } else { SOFT });
        self.text(
            slot,
            if on { text::ON } else { text::OFF },
            LABEL.sized(15.0).colored(if on { INK } else { SOFT }).right(),
        );
    }

    pub fn is_lit(&self, press: Press) -> bool {
        [self.highlights.hover, self.highlights.focus].contains(&Some(press))
    }

    fn control(&mut self, rect: Rect, press: Press, kind: Kind) {
        self.controls.push(Control { press, rect, kind });
    }

    fn focus_ring(&mut self, rect: Rect, radius: i32, press: Press) {
        if self.highlights.focus == Some(press) {
            let width = self.px(2.6);
            self.glow(rect.grow(width), radius + width, self.px(7.0), Rgba::hex(0x9fe8ff).faded(0.55));
            self.ring(rect.grow(width), radius + width, width, Rgba::WHITE);
        }
    }
}
