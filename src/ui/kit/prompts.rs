//! The line at the bottom of the window that says what to press, in the terms of the device in use.

use super::canvas::Canvas;
use super::style::{CAPTION, INK, NOTE, RIM, WELL};
use crate::frame::{Icon, Rect, Rgba};
use crate::input::{Device, Make, printed_key_on_half, printed_keys};
use crate::language::Message;
use crate::rules::versus::Side;
use crate::settings::{Action, Button, Chord, Settings};
use crate::ui::text;
use std::fmt;

/// As many of the prompts as fit, from the first.
pub fn draw(
    c: &mut Canvas,
    settings: &Settings,
    prompts: impl IntoIterator<Item = (Action, Message), IntoIter: Clone>,
) {
    let (area, device) = (c.footer(), c.device);
    let bound = prompts.into_iter().filter_map(|(action, label)| Some((Cap::of(action, device, settings)?, label)));
    draw_in(c, area, bound);
}

pub fn draw_in(c: &mut Canvas, area: Rect, bound: impl Iterator<Item = (Cap, Message)> + Clone) {
    let label_style = NOTE.colored(INK.faded(0.9));
    let (height, gap, spacing) = (c.px(21.0), c.px(6.0), c.px(18.0));
    let widths = |c: &mut Canvas, cap: Cap, label: Message| (cap.width(c), c.measure(label, label_style));
    let (mut total, mut count) = (-spacing, 0);
    for (cap, label) in bound.clone() {
        let (cap_width, label_width) = widths(c, cap, label);
        let longer = total + spacing + cap_width + gap + label_width;
        if longer > area.w {
            break;
        }
        (total, count) = (longer, count + 1);
    }
    let mut line = area.centered(total, height);
    for (cap, label) in bound.take(count) {
        let (cap_width, label_width) = widths(c, cap, label);
        cap.draw(c, line.cut_left(cap_width));
        line.cut_left(gap);
        c.text(line.cut_left(label_width), label, label_style);
        line.cut_left(spacing);
    }
}

const HEIGHT: f32 = 21.0;

#[derive(Clone, Copy)]
pub enum Cap {
    Key(Chord),
    Button(Make, Button),
}

impl Cap {
    /// None for the mouse, or for an action with nothing bound to it.
    pub fn of(action: Action, device: Device, settings: &Settings) -> Option<Cap> {
        match device {
            Device::Mouse => None,
            Device::Keyboard => printed_keys(action, settings).next().map(Cap::Key),
            Device::Gamepad(pad) => Some(Cap::Button(pad.make, *settings.buttons.get(&action)?.first()?)),
        }
    }

    /// On a keyboard that two share.
    pub fn on_half(action: Action, side: Side, settings: &Settings) -> Option<Cap> {
        printed_key_on_half(action, side, settings).map(Cap::Key)
    }

    pub fn width(self, c: &mut Canvas) -> i32 {
        if self.shape().is_some() { c.px(HEIGHT) } else { (c.measure(self, CAPTION) + c.px(12.0)).max(c.px(HEIGHT)) }
    }

    /// It fills the width of `area`.
    pub fn draw(self, c: &mut Canvas, area: Rect) {
        let face = area.centered(area.w, c.px(HEIGHT));
        let radius = if matches!(self, Cap::Button(..)) { face.h } else { c.px(5.0) };
        c.fill(face, radius, self.color());
        c.ring(face, radius, c.px(1.0), RIM.mix(INK, 0.4).faded(0.7));
        match self.shape() {
            Some((icon, color)) => c.icon(face, face.h - 2 * c.px(3.0), icon, color),
            None => _ = c.text(face, self, CAPTION.colored(INK)),
        }
    }

    fn color(self) -> Rgba {
        match self {
            Cap::Button(Make::Xbox, Button::A) => Rgba::hex(0x1f8a3c),
            Cap::Button(Make::Xbox, Button::B) => Rgba::hex(0xc22b3a),
            Cap::Button(Make::Xbox, Button::X) => Rgba::hex(0x2468cc),
            Cap::Button(Make::Xbox, Button::Y) => Rgba::hex(0x9a7400),
            _ => WELL,
        }
    }

    fn shape(self) -> Option<(Icon, Rgba)> {
        match self {
            Cap::Button(Make::PlayStation, Button::A) => Some((Icon::Cross, Rgba::hex(0x9db8ff))),
            Cap::Button(Make::PlayStation, Button::B) => Some((Icon::Circle, Rgba::hex(0xff8c8c))),
            Cap::Button(Make::PlayStation, Button::X) => Some((Icon::Square, Rgba::hex(0xf5a3e4))),
            Cap::Button(Make::PlayStation, Button::Y) => Some((Icon::Triangle, Rgba::hex(0x63e2bd))),
            _ => None,
        }
    }
}

impl fmt::Display for Cap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Cap::Key(chord) => text::chord(chord).fmt(f),
            Cap::Button(make, button) => text::pad_button(make, button).fmt(f),
        }
    }
}
