//! What the player does, and which action it stands for.

use super::motion::Moment;
use crate::frame::Point;
use crate::settings::{Action, Bindings, Button, Chord, Key, NamedKey, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    PointerMove(Point),
    LeftDown(Point),
    LeftUp,
    RightDown,
    PointerLeft,
    KeyDown(Chord),
    /// The system's own repeat, which only text editing follows.
    KeyRepeat(Key),
    KeyUp(Key),
    Text(char),
    ButtonDown(Button),
    ButtonUp(Button),
    /// The left stick now leans toward one of the four directions, or toward none.
    Stick(Option<Action>),
    /// The gamepad that was used last is gone.
    PadRemoved,
    FocusLost,
    FocusGained,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Keyboard,
    Gamepad,
}

impl Input {
    /// The device that this shows to be in the player's hands.
    pub fn device(self) -> Option<Device> {
        match self {
            Input::PointerMove(_) | Input::LeftDown(_) | Input::RightDown => Some(Device::Mouse),
            Input::KeyDown(_) | Input::Text(_) => Some(Device::Keyboard),
            Input::ButtonDown(_) | Input::Stick(Some(_)) => Some(Device::Gamepad),
            _ => None,
        }
    }

    /// The action that this is bound to, among the ones on offer.
    pub fn action(self, offered: &[Action], settings: &Settings) -> Option<Action> {
        fn find<T: PartialEq>(bindings: &Bindings<T>, offered: &[Action], pressed: T) -> Option<Action> {
            let mut offered = offered.iter().chain(offers::EVERYWHERE).copied();
            offered.find(|action| bindings.get(action).is_some_and(|bound| bound.contains(&pressed)))
        }
        match self {
            Input::KeyDown(chord) => find(&settings.keys, offered, chord)
                .or_else(|| find(&settings.keys, offered, Chord { shift: false, ..chord }))
                // Where letters are typed, Enter may be the only key left that can confirm.
                .or((chord.key == Key::Named(NamedKey::Enter)).then_some(Action::Confirm)),
            Input::ButtonDown(button) => find(&settings.buttons, offered, button),
            Input::Stick(direction) => direction,
            _ => None,
        }
    }
}

/// The sets of actions that screens offer.
pub mod offers {
    use crate::settings::Action::{self, *};

    pub const EVERYWHERE: &[Action] =
        &[Up, Down, Left, Right, Confirm, NextGroup, PreviousGroup, Fullscreen, Mute, Grid];
    pub const MENU: &[Action] = &[Back];
    pub const CLASSIC: &[Action] = &[TakeBack, Redo, Hint, Pause];
    pub const ARCADE: &[Action] = &[Send, Pause];
    pub const GAME_OVER: &[Action] = &[TakeBack, Back];
    /// Back and Pause both leave these screens, so the two may share a key.
    pub const PAUSED: &[Action] = &[Back, Pause];

    /// Whether one key could not serve both.
    pub fn clash(a: Action, b: Action) -> bool {
        let offers = |set: &[Action], action| set.contains(&action) || EVERYWHERE.contains(&action);
        [MENU, CLASSIC, ARCADE, GAME_OVER].into_iter().any(|set| offers(set, a) && offers(set, b))
    }
}

/// Repeats a held key, button or stick, at the same pace for all three.
#[derive(Default)]
pub struct Repeat {
    held: Option<Held>,
}

struct Held {
    release: Input,
    action: Action,
    next: Moment,
}

impl Repeat {
    const DELAY: f32 = 0.2;
    const INTERVAL: f32 = 0.065;

    /// A single take back must not turn into two because the key was held a little long.
    fn delay(action: Action) -> Option<f32> {
        use Action::*;
        match action {
            Up | Down | Left | Right | NextGroup | PreviousGroup => Some(Repeat::DELAY),
            TakeBack | Redo => Some(2.5 * Repeat::DELAY),
            _ => None,
        }
    }

    pub fn press(&mut self, input: Input, action: Action, now: Moment) {
        let release = match input {
            Input::KeyDown(chord) => Input::KeyUp(chord.key),
            Input::ButtonDown(button) => Input::ButtonUp(button),
            _ => Input::Stick(None),
        };
        if let Some(delay) = Repeat::delay(action) {
            self.held = Some(Held { release, action, next: now.after(delay) });
        }
    }

    pub fn notice(&mut self, input: Input) {
        self.held.take_if(|held| input == held.release || matches!(input, Input::FocusLost | Input::PadRemoved));
    }

    pub fn stop(&mut self) {
        self.held = None;
    }

    pub fn next(&self) -> Option<Moment> {
        self.held.as_ref().map(|held| held.next)
    }

    pub fn take_due(&mut self, now: Moment) -> Option<Action> {
        let held = self.held.as_mut().filter(|held| held.next <= now)?;
        held.next = held.next.after(Repeat::INTERVAL).max(now.after(Repeat::INTERVAL / 2.0));
        Some(held.action)
    }
}
