//! The pieces of a screen that cannot be pressed.

use super::Canvas;
use super::style::{BROWN, GOLD, INK, RIM, SHADOW, SMALL_LABEL, SOFT, WELL};
use crate::frame::{Edge, Rect, Rgba};
use crate::language::Message;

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
