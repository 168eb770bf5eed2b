//! Tells a stick from a pedal.

use crate::input::stick::RELEASE;
use std::time::{Duration, Instant};

/// An axis this near the middle for this long is at rest there.
const MIDDLE: f32 = 0.2;
const REST: Duration = Duration::from_millis(250);

/// Pedals and throttles pose as sticks, but rest at one end, which would be a direction held for ever.
/// So an axis that was found there counts only once it has come to rest in the middle.
pub enum StickAxis {
    Counts,
    Ignored { in_middle_since: Option<Instant> },
}

impl StickAxis {
    pub fn found_at(travel: f32) -> StickAxis {
        if travel.abs() < RELEASE { StickAxis::Counts } else { StickAxis::Ignored { in_middle_since: None } }
    }

    /// The travel to go by.
    pub fn read(&mut self, travel: f32, now: Instant) -> f32 {
        match self {
            StickAxis::Counts => {}
            StickAxis::Ignored { in_middle_since: Some(since) } if now >= *since + REST => *self = StickAxis::Counts,
            StickAxis::Ignored { in_middle_since } => {
                *in_middle_since = (travel.abs() < MIDDLE).then(|| in_middle_since.unwrap_or(now));
                return 0.0;
            }
        }
        travel
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pedal_never_counts_and_a_stick_that_was_held_does_once_it_has_rested() {
        let start = Instant::now();
        let read = |moves: [(u64, f32); 4]| {
            let mut axis = StickAxis::found_at(1.0);
            moves.map(|(millis, travel)| axis.read(travel, start + Duration::from_millis(millis)))
        };
        assert_eq!(read([(0, 0.0), (40, -1.0), (900, 0.1), (940, 1.0)]), [0.0; 4]);
        assert_eq!(read([(0, 0.6), (40, 0.0), (900, -0.7), (940, 1.0)]), [0.0, 0.0, -0.7, 1.0]);
    }
}
