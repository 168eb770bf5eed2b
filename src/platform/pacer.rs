//! The game's clock, and when the next frame is due.

use super::hardware::Update;
use crate::ui::{Moment, Wake};
use std::time::{Duration, Instant};

pub struct Pacer {
    started: Instant,
    wake: Wake,
    /// When the next frame of an animation is due. It moves in whole refresh periods, to keep the pace even.
    next_refresh: Instant,
    /// When the loop last woke.
    woke: Instant,
}

impl Pacer {
    /// A frame is due at once.
    pub fn start() -> Pacer {
        let now = Instant::now();
        Pacer { started: now, wake: Wake::EveryFrame, next_refresh: now, woke: now }
    }

    pub fn now(&self) -> Moment {
        Moment::at(self.started.elapsed())
    }

    /// None while nothing moves.
    pub fn next_frame(&self) -> Option<Instant> {
        match self.wake {
            Wake::EveryFrame => Some(self.next_refresh),
            Wake::At(moment) => Some(self.started + Moment::default().until(moment)),
            Wake::Never => None,
        }
    }

    /// What to do on waking, when the events have `asked` for this much.
    pub fn update_for(&mut self, asked: Update) -> Update {
        self.woke = Instant::now();
        let is_due = self.next_frame().is_some_and(|due| due <= self.woke);
        // Outside an animation the clock may be long out of date, so it cannot be held.
        let is_stale = asked == Update::Pointer && self.wake != Wake::EveryFrame;
        if is_due || is_stale { asked.max(Update::Everything) } else { asked }
    }

    pub fn schedule(&mut self, wake: Wake, refresh_period: Duration) {
        let was_animating = std::mem::replace(&mut self.wake, wake) == Wake::EveryFrame;
        if !was_animating || self.next_refresh <= self.woke {
            let in_step = Some(self.next_refresh + refresh_period).filter(|&next| was_animating && next > self.woke);
            self.next_refresh = in_step.unwrap_or(self.woke + refresh_period);
        }
    }
}
