//! Analog input as on or off. It takes more to start than to keep going, so a thumb near the
//! threshold does not stutter.

use crate::settings::Action;
use std::time::{Duration, Instant};

const ENGAGE: f32 = 0.5;
const RELEASE: f32 = 0.35;
/// The other axis must lead by this much to take over, so a diagonal does not zigzag.
const TURN: f32 = 1.3;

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

/// Axes run from −1 to 1, rightward and downward. The dead zone is round.
pub fn direction(x: f32, y: f32, held: Option<Action>) -> Option<Action> {
    let is_across = match held {
        Some(Action::Left | Action::Right) => x.abs() * TURN >= y.abs(),
        Some(_) => x.abs() > y.abs() * TURN,
        None => x.abs() >= y.abs(),
    };
    is_pressed(x.hypot(y), held.is_some()).then_some(match is_across {
        true if x < 0.0 => Action::Left,
        true => Action::Right,
        false if y < 0.0 => Action::Up,
        false => Action::Down,
    })
}

pub fn is_pressed(travel: f32, held: bool) -> bool {
    travel > if held { RELEASE } else { ENGAGE }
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

    #[test]
    fn the_dead_zone_is_round_and_has_hysteresis() {
        assert_eq!(direction(0.45, 0.0, None), None);
        assert_eq!(direction(0.4, -0.38, None), Some(Action::Right));
        assert_eq!(direction(0.45, 0.0, Some(Action::Right)), Some(Action::Right));
        assert_eq!(direction(0.3, 0.0, Some(Action::Right)), None);
    }

    #[test]
    fn a_diagonal_keeps_its_direction_until_the_other_clearly_leads() {
        assert_eq!(direction(-0.6, -0.7, Some(Action::Left)), Some(Action::Left));
        assert_eq!(direction(-0.7, -0.6, Some(Action::Up)), Some(Action::Up));
        assert_eq!(direction(-0.4, 0.8, Some(Action::Left)), Some(Action::Down));
    }
}
