//! Three, two, one before play against the clock goes on.

use crate::audio::{Cue, Sound};
use crate::frame::Rect;
use crate::ui::context::Context;
use crate::ui::kit::style::{GIANT, GOLD, HEADING};
use crate::ui::kit::{Canvas, Moment, Span};
use std::fmt::Display;

const BEATS: u32 = 3;
const BEAT: f32 = 0.5;
const BEATS_WITH_BOARD: u32 = 2;

pub struct Beats {
    next: Moment,
    showing: u32,
}

impl Beats {
    pub fn new(now: Moment) -> Beats {
        Beats { next: now, showing: BEATS + 1 }
    }

    pub fn shows_board(&self) -> bool {
        self.showing <= BEATS_WITH_BOARD
    }

    /// Returns whether the count is over.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        if cx.now() >= self.next && self.showing > 0 {
            self.showing -= 1;
            self.next = cx.now().after(BEAT);
            cx.feedback.cue(cx.now(), Cue::new(Sound::MenuSelect).pitched(if self.showing == 0 { 7 } else { 0 }));
        }
        self.showing == 0
    }

    /// In the middle of `zone`.
    pub fn draw(&self, c: &mut Canvas, zone: Rect, heading: impl Display) {
        let lines = zone.centered(c.px(300.0).min(zone.w), c.px(150.0));
        let [words, number] = c.rows(lines, 0.0, [Span::Units(36.0), Span::REST]);
        c.text(words, heading, HEADING.with_halo());
        c.text(number, self.showing, GIANT.colored(GOLD).with_halo());
        c.wake_at(self.next);
    }
}
