//! How a block moves along one axis.

use crate::ui::kit::Moment;
use crate::ui::kit::motion::{arch, ease_out};

/// In cells per second, per second.
const GRAVITY: f32 = 105.0;
const BOUNCE: f32 = 0.11;
pub const GLIDE: f32 = 0.17;

/// One axis of a block's way: how far it is from its cell, in cells.
#[derive(Clone, Copy, Debug)]
pub enum Travel {
    Rest,
    Glide { from: f32, start: Moment },
    Fall { from: f32, start: Moment },
}

impl Travel {
    pub fn offset(self, now: Moment) -> f32 {
        match self {
            Travel::Rest => 0.0,
            Travel::Glide { from, start } => from * (1.0 - ease_out(now.since(start) / GLIDE)),
            Travel::Fall { from, start } => {
                let time = now.since(start).max(0.0);
                let fallen = 0.5 * GRAVITY * time * time;
                let bounce = || (0.04 + 0.02 * from).min(0.13) * arch((time - fall_time(from)) / BOUNCE);
                if fallen < from { from - fallen } else { bounce() }
            }
        }
    }

    /// Starts now, if it was still waiting to.
    pub fn hurry(&mut self, now: Moment) {
        if let Travel::Glide { start, .. } | Travel::Fall { start, .. } = self {
            *start = now.min(*start);
        }
    }

    pub fn end(self) -> Moment {
        match self {
            Travel::Rest => Moment::LONG_AGO,
            Travel::Glide { start, .. } => start.after(GLIDE),
            Travel::Fall { from, start } => start.after(fall_time(from) + BOUNCE),
        }
    }
}

pub fn fall_time(cells: f32) -> f32 {
    (2.0 * cells.max(0.0) / GRAVITY).sqrt()
}
