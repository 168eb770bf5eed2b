//! Analog input as on or off. It takes more to start than to keep going, so a thumb near the
//! threshold does not stutter.

use crate::settings::Action;

const ENGAGE: f32 = 0.5;
pub const RELEASE: f32 = 0.35;
/// The other axis must lead by this much to take over, so a diagonal does not zigzag.
const TURN: f32 = 1.3;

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
