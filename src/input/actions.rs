//! Which actions are on offer together, and so which may share a key.

use crate::settings::Action::{self, *};
use crate::settings::Bindings;

/// These work on every screen.
pub const EVERYWHERE: &[Action] = &[Up, Down, Left, Right, Confirm, NextGroup, PreviousGroup, Fullscreen, Mute, Grid];
/// The other actions that one screen may offer. Back and Pause may share a key: where both are offered, both leave.
const TOGETHER: [&[Action]; 3] = [&[TakeBack, Redo, Restart, Hint, Pause], &[Send, Pause], &[TakeBack, Restart, Back]];
/// A device without one of these could not get through the menus, or out of a game.
pub const ESSENTIAL: [Action; 7] = [Up, Down, Left, Right, Confirm, Back, Pause];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    pub right: i8,
    pub down: i8,
}

impl Direction {
    pub fn of(action: Action) -> Option<Direction> {
        let (right, down) = match action {
            Left => (-1, 0),
            Right => (1, 0),
            Up => (0, -1),
            Down => (0, 1),
            _ => return None,
        };
        Some(Direction { right, down })
    }
}

/// A screen's own actions come before those that work everywhere, and Back before Pause.
pub fn bound_action<T: PartialEq>(
    bindings: &Bindings<T>,
    offers: &dyn Fn(Action) -> bool,
    pressed: T,
) -> Option<Action> {
    let own = Action::ALL.iter().rev().filter(|&&action| !EVERYWHERE.contains(&action) && offers(action));
    own.chain(EVERYWHERE).copied().find(|action| bindings.get(action).is_some_and(|bound| bound.contains(&pressed)))
}

/// Whether `pressed` means this action on every screen that offers it.
pub fn works_for<T: Copy + PartialEq>(bindings: &Bindings<T>, pressed: T, action: Action) -> bool {
    let mut screens = TOGETHER.into_iter().filter(|set| set.contains(&action) || EVERYWHERE.contains(&action));
    screens.all(|set| bound_action(bindings, &|offered| set.contains(&offered), pressed) == Some(action))
}

/// Whether one key could not serve both.
pub fn clash(a: Action, b: Action) -> bool {
    let offers = |set: &[Action], action| set.contains(&action) || EVERYWHERE.contains(&action);
    TOGETHER.into_iter().any(|set| offers(set, a) && offers(set, b))
}

/// Makes `new` the action's only binding. An action that it clashes with loses it, and if that
/// leaves none, gets one of the old ones in exchange. The error is an action that is
/// essential, for which there was nothing to give.
pub fn rebound<T: Copy + PartialEq>(bindings: &Bindings<T>, action: Action, new: T) -> Result<Bindings<T>, Action> {
    let mut bindings = bindings.clone();
    let old = bindings.insert(action, vec![new]).unwrap_or_default();
    for &other in Action::ALL.iter().filter(|&&other| other != action && clash(action, other)) {
        let is_free = |key: &T| !bindings.iter().any(|(&holder, bound)| clash(holder, other) && bound.contains(key));
        let spare = old.iter().copied().find(is_free);
        if let Some(bound) = bindings.get_mut(&other).filter(|bound| bound.contains(&new)) {
            bound.retain(|&key| key != new);
            bound.extend(spare.filter(|_| bound.is_empty()));
            if bound.is_empty() && ESSENTIAL.contains(&other) {
                return Err(other);
            }
        }
    }
    Ok(bindings)
}
