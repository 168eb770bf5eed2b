//! What the player does, on which device, and which action it stands for. No SDL.

mod bindings;
pub mod stick;
#[cfg(test)]
mod tests;

pub use bindings::{
    Direction, action_on_half, action_while_typing, printed_key_on_half, printed_keys, rebound, repair,
};

use crate::frame::Point;
use crate::settings::{Action, Button, Chord, Key, Settings};
use bindings::{action_of, bound_action};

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

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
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
            Input::KeyDown(chord) => action_of(chord, offers, settings),
            Input::ButtonDown(_, button) => bound_action(&settings.buttons, offers, button),
            Input::Stick(_, direction) => direction,
            _ => None,
        }
    }
}

/// What a player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// Or a finger.
    #[default]
    Mouse,
    Keyboard,
    Gamepad(Pad),
}

impl Device {
    pub fn is_pad(self) -> bool {
        matches!(self, Device::Gamepad(_))
    }
}

/// One of the gamepads that are plugged in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    pub id: u32,
    pub make: Make,
    /// A hash of its model and serial number, which unlike `id` outlasts unplugging. Two of one model may share it.
    pub identity: u32,
}

/// The pads that were unplugged. A bit for each id is enough, as a pad's own input clears it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unplugged(u64);

impl Unplugged {
    pub fn set(&mut self, pad: Pad, is_gone: bool) {
        self.0 = self.0 & !(1 << (pad.id % 64)) | u64::from(is_gone) << (pad.id % 64);
    }

    pub fn has(self, pad: Pad) -> bool {
        self.0 >> (pad.id % 64) & 1 == 1
    }
}

/// Whose names a pad's buttons have. Most others copy the Xbox's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Make {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl Make {
    /// What it calls the button in that place.
    pub fn name_of(self, button: Button) -> &'static str {
        let (playstation, nintendo) = match button {
            Button::A => ("Cross", "B"),
            Button::B => ("Circle", "A"),
            Button::X => ("Square", "Y"),
            Button::Y => ("Triangle", "X"),
            Button::LeftShoulder => ("L1", "L"),
            Button::RightShoulder => ("R1", "R"),
            Button::LeftTrigger => ("L2", "ZL"),
            Button::RightTrigger => ("R2", "ZR"),
            Button::LeftStick => ("L3", "LS"),
            Button::RightStick => ("R3", "RS"),
            Button::Start => ("Options", "+"),
            Button::Select => ("Share", "–"),
            Button::Up | Button::Down | Button::Left | Button::Right => return button.key(),
        };
        match self {
            Make::Xbox => button.key(),
            Make::PlayStation => playstation,
            Make::Nintendo => nintendo,
        }
    }
}

#[cfg(any(test, feature = "devtools"))]
impl Pad {
    pub const FIRST: Pad = Pad { id: 0, make: Make::Xbox, identity: 0 };
}
