//! The line at the bottom of the window that says what to press, in the terms of the device in use.

use super::canvas::Canvas;
use super::cap::Cap;
use super::style::{INK, NOTE};
use crate::frame::Rect;
use crate::language::Message;
use crate::settings::{Action, Settings};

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
