use super::actions::bound_action;
use super::{Device, Pad, keys};
use crate::frame::Point;
use crate::settings::{Action, Button, Chord, Key, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    PointerMove(Point),
    LeftDown(Point),
    LeftUp,
    RightDown,
    PointerLeft,
    /// By this many notches toward the player, which is down the page.
    Wheel(i8),
    Touch(Finger, Stage, Point),
    KeyDown(Chord),
    /// The system's own repeat, which only text editing follows.
    KeyRepeat(Key),
    KeyUp(Key),
    Text(char),
    /// An input method starts over. What it is composing now follows, a character at a time.
    CompositionCleared,
    Composing(char),
    ButtonDown(Pad, Button),
    ButtonUp(Pad, Button),
    /// The left stick now leans toward one of the four directions, or toward none.
    Stick(Pad, Option<Action>),
    /// A gamepad that was in use is gone.
    PadRemoved(Pad),
    /// Another one is. That matters only where two play.
    OtherPadRemoved(Pad),
    FocusLost,
    FocusGained,
}

/// One of those on a touch screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finger(pub i64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Down,
    Move,
    Up,
}

impl Input {
    /// The device that this shows to be in the player's hands.
    pub fn device(self) -> Option<Device> {
        match self {
            Input::PointerMove(_) | Input::LeftDown(_) | Input::RightDown | Input::Wheel(_) | Input::Touch(..) => {
                Some(Device::Mouse)
            }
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
            Input::KeyDown(chord) => keys::action_of(chord, offers, settings),
            Input::ButtonDown(_, button) => bound_action(&settings.buttons, offers, button),
            Input::Stick(_, direction) => direction,
            _ => None,
        }
    }
}
