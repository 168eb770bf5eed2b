//! The line at the bottom of the window that says what to press, in the terms of the device in use.

use super::canvas::Canvas;
use super::style::{CAPTION, INK, NOTE, RIM, WELL};
use crate::frame::Rgba;
use crate::input::Device;
use crate::settings::{Action, Button, Chord, Settings};
use std::fmt;

/// The key or button that does something.
#[derive(Clone, Copy)]
pub enum Cap {
    Key(Chord),
    Button(Button),
}

impl Cap {
    /// None for the mouse, or for an action with nothing bound to it.
    pub fn of(action: Action, device: Device, settings: &Settings) -> Option<Cap> {
        match device {
            Device::Mouse => None,
            Device::Keyboard => settings.keys.get(&action)?.first().copied().map(Cap::Key),
            Device::Gamepad(_) => settings.buttons.get(&action)?.first().copied().map(Cap::Button),
        }
    }

    fn color(self) -> Rgba {
        match self {
            Cap::Button(Button::A) => Rgba::hex(0x1f8a3c),
            Cap::Button(Button::B) => Rgba::hex(0xc22b3a),
            Cap::Button(Button::X) => Rgba::hex(0x2468cc),
            Cap::Button(Button::Y) => Rgba::hex(0x9a7400),
            _ => WELL,
        }
    }
}

impl fmt::Display for Cap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cap::Key(chord) => chord.fmt(f),
            Cap::Button(button) => f.write_str(button.key()),
        }
    }
}

/// As many of the prompts as fit, from the first.
pub fn draw(
    c: &mut Canvas,
    settings: &Settings,
    prompts: impl IntoIterator<Item = (Action, &'static str), IntoIter: Clone>,
) {
    let (area, device) = (c.footer(), c.device);
    let (cap_style, label_style) = (CAPTION.colored(INK), NOTE.colored(INK.faded(0.9)));
    let (height, gap, spacing) = (c.px(21.0), c.px(6.0), c.px(18.0));
    let bound = prompts.into_iter().filter_map(|(action, label)| Some((Cap::of(action, device, settings)?, label)));
    let widths = |c: &mut Canvas, cap: Cap, label: &str| {
        ((c.measure(cap, cap_style) + c.px(12.0)).max(height), c.measure(label, label_style))
    };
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
        let key = line.cut_left(cap_width);
        let radius = if matches!(cap, Cap::Button(_)) { height } else { c.px(5.0) };
        c.fill(key, radius, cap.color());
        c.ring(key, radius, c.px(1.0), RIM.mix(INK, 0.4).faded(0.7));
        c.text(key, cap, cap_style);
        line.cut_left(gap);
        c.text(line.cut_left(label_width), label, label_style);
        line.cut_left(spacing);
    }
}
