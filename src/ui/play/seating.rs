//! Which device plays which side.

use crate::input::{Pad, Unplugged, action_on_half};
use crate::rules::versus::Side;
use crate::settings::{Chord, Settings};
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controller {
    /// Whatever a lone player picks up.
    Any,
    Computer,
    Mouse,
    /// All of it, or if both sides have it, that side's half.
    Keyboard,
    Pad(Pad),
}

/// A side with no controller is waiting for a player to join.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seating {
    pub controllers: [Option<Controller>; 2],
    /// The identity of the pad that was unplugged from each side.
    unplugged: [Option<u32>; 2],
}

impl Controller {
    /// The one that an input comes from.
    pub fn of(input: Input) -> Option<Controller> {
        input.device().map(|device| match device {
            Device::Mouse => Controller::Mouse,
            Device::Keyboard => Controller::Keyboard,
            Device::Gamepad(pad) => Controller::Pad(pad),
        })
    }
}

impl Seating {
    pub const ALONE: Seating =
        Seating { controllers: [Some(Controller::Any), Some(Controller::Computer)], unplugged: [None; 2] };

    pub fn is_full(self) -> bool {
        self.controllers.iter().all(Option::is_some)
    }

    pub fn side_of(self, controller: Controller) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.controllers[side] == Some(controller))
    }

    /// The side that a mouse or a finger plays.
    pub fn pointed_side(self) -> Option<Side> {
        self.side_of(Controller::Mouse).or(self.side_of(Controller::Any))
    }

    pub fn has_mouse(self) -> bool {
        self.side_of(Controller::Mouse).is_some()
    }

    fn shares_keyboard(self) -> bool {
        self.controllers == [Some(Controller::Keyboard); 2]
    }

    pub fn vacate(&mut self, unplugged: Unplugged) {
        for side in Side::BOTH {
            if let Some(Controller::Pad(pad)) = self.controllers[side]
                && unplugged.has(pad)
            {
                (self.controllers[side], self.unplugged[side]) = (None, Some(pad.identity));
            }
        }
    }

    /// The side that a pad was unplugged from, if that can be told.
    pub fn former_side(self, pad: Pad) -> Option<Side> {
        let was_on = |side: Side| self.unplugged[side] == Some(pad.identity);
        Side::BOTH.into_iter().find(|&side| was_on(side) && !was_on(side.other()))
    }

    /// The side that an input belongs to, and what it means there. No input belongs to both.
    pub fn read(self, input: Input, settings: &Settings) -> Option<(Side, Option<Action>)> {
        match input {
            Input::KeyDown(chord) if self.shares_keyboard() => {
                Side::BOTH.into_iter().find_map(|side| Some((side, Some(action_on_half(chord, side, settings)?))))
            }
            _ => {
                let side = self.side_of(Controller::of(input)?).or(self.side_of(Controller::Any))?;
                Some((side, self.action(input, settings)))
            }
        }
    }

    /// By the usual keys and buttons. Where two play, a modifier stops no key.
    pub fn action(self, input: Input, settings: &Settings) -> Option<Action> {
        let action = |input: Input| input.action(&|action| matches!(action, Action::Send | Action::Pause), settings);
        action(input).or_else(|| match input {
            Input::KeyDown(chord) if self != Seating::ALONE => action(Input::KeyDown(Chord::plain(chord.key))),
            _ => None,
        })
    }

    /// `last_used` stands for a lone player's.
    pub fn device(self, side: Side, last_used: Device) -> Option<Device> {
        match self.controllers[side]? {
            Controller::Any => Some(last_used),
            Controller::Computer => None,
            Controller::Mouse => Some(Device::Mouse),
            Controller::Keyboard => Some(Device::Keyboard),
            Controller::Pad(pad) => Some(Device::Gamepad(pad)),
        }
    }

    /// What that side presses for an action.
    pub fn cap(self, side: Side, action: Action, last_used: Device, settings: &Settings) -> Option<Cap> {
        if self.shares_keyboard() && Action::OF_A_SIDE.contains(&action) {
            Cap::on_half(action, side, settings)
        } else {
            Cap::of(action, self.device(side, last_used)?, settings)
        }
    }
}
