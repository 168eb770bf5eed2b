use super::actions::bound_action;
use super::{Device, Pad};
use crate::frame::Point;
use crate::settings::{Action, Button, Chord, Key, NamedKey, Settings};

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
    ButtonDown(Pad, Button),
    ButtonUp(Pad, Button),
    /// The left stick now leans toward one of the four directions, or toward none.
    Stick(Pad, Option<Action>),
    /// A gamepad that was in use is gone.
    PadRemoved(Pad),
    FocusLost,
    FocusGained,
}

impl Input {
    /// The device that this shows to be in the player's hands.
    pub fn device(self) -> Option<Device> {
        match self {
            Input::PointerMove(_) | Input::LeftDown(_) | Input::RightDown => Some(Device::Mouse),
            Input::KeyDown(_) | Input::Text(_) => Some(Device::Keyboard),
            Input::ButtonDown(pad, _) | Input::Stick(pad, Some(_)) => Some(Device::Gamepad(pad)),
            _ => None,
        }
    }

    /// The input that ends this one, if it can be held down.
    pub fn release(self) -> Option<Input> {
        match self {
            Input::KeyDown(chord) => Some(Input::KeyUp(chord.key)),
            Input::ButtonDown(pad, button) => Some(Input::ButtonUp(pad, button)),
            Input::Stick(pad, Some(_)) => Some(Input::Stick(pad, None)),
            _ => None,
        }
    }

    /// The player is no longer there, or can no longer play.
    pub fn is_interruption(self) -> bool {
        matches!(self, Input::FocusLost | Input::PadRemoved(_))
    }

    /// The action that this is bound to, among those that the screen `offers` and those that work everywhere.
    pub fn action(self, offers: &dyn Fn(Action) -> bool, settings: &Settings) -> Option<Action> {
        match self {
            Input::KeyDown(chord) => bound_action(&settings.keys, offers, chord)
                .or_else(|| bound_action(&settings.keys, offers, Chord { shift: false, ..chord }))
                // Where letters are typed, Enter may be the only key left that can confirm.
                .or((chord.key == Key::Named(NamedKey::Enter)).then_some(Action::Confirm)),
            Input::ButtonDown(_, button) => bound_action(&settings.buttons, offers, button),
            Input::Stick(_, direction) => direction,
            _ => None,
        }
    }
}
