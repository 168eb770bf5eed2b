//! When the chain that is aimed at lights up. It can be most of a field, which must not flash.

use crate::ui::kit::{Canvas, Moment};

const FADE: f32 = 0.1;
/// The least time from one to the next, and after a pop.
const PAUSE: f32 = 0.4;

pub struct Highlight {
    start: Moment,
}

impl Default for Highlight {
    fn default() -> Self {
        Highlight { start: Moment::LONG_AGO }
    }
}

impl Highlight {
    /// Another chain is aimed at.
    pub fn restart(&mut self, now: Moment) {
        if self.start <= now {
            self.start = now.max(self.start.after(PAUSE));
        }
    }

    /// A pop leaves the aim on the charge that it earned, and its show comes first.
    pub fn wait_after(&mut self, popped: Moment) {
        self.start = popped.after(PAUSE);
    }

    /// From 0 to 1.
    pub fn strength(&self, c: &mut Canvas) -> f32 {
        let progress = c.progress(self.start, FADE);
        if c.reduced_motion { progress.ceil() } else { progress }
    }
}
