//! When each charge of a chain goes off.

use crate::ui::kit::Moment;

/// A chain of this many is long: it takes its time, and its last charge comes after a pause.
const LONG: usize = 4;
/// The seconds from one charge to the next, and the most that those may add up to.
const BRISK: (f32, f32) = (0.13, 0.5);
const SLOW: (f32, f32) = (0.17, 1.5);
/// The other sounds die away in it, which leaves room for a loud one.
const PAUSE: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Timing {
    pub links: usize,
    first: Moment,
    stagger: f32,
    pause: f32,
}

impl Timing {
    /// It is slow only where the clock can wait for it.
    pub fn new(links: usize, first: Moment, clock_can_wait: bool) -> Timing {
        let (stagger, most) = if links >= LONG && clock_can_wait { SLOW } else { BRISK };
        let pause = if links >= LONG { PAUSE } else { 0.0 };
        Timing { links, first, stagger: stagger.min(most / links as f32), pause }
    }

    pub fn at_once(self) -> Timing {
        Timing { stagger: 0.0, pause: 0.0, ..self }
    }

    pub fn is_long(self) -> bool {
        self.links >= LONG
    }

    pub fn start(self, link: usize) -> Moment {
        self.first.after(self.stagger * link as f32 + if link + 1 == self.links { self.pause } else { 0.0 })
    }

    pub fn last(self) -> Moment {
        self.start(self.links - 1)
    }

    /// How many have gone off.
    pub fn count(self, now: Moment) -> usize {
        (0..self.links).take_while(|&link| self.start(link) <= now).count()
    }
}
