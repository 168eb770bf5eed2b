//! One open gamepad: its make, and its stick and triggers as presses.

use super::stick::{self, StickAxis};
use crate::input::{Input, Make, Pad};
use crate::settings::{Action, Button};
use sdl2::controller::{self, Axis, GameController};
use sdl2::sys::{self, SDL_GameControllerType as Type};
use sdl2::{GameControllerSubsystem, JoystickSubsystem};
use std::ffi::CStr;
use std::time::Instant;

/// For a pad that SDL does not know: the most common layout.
const GUESSED_LAYOUT: &str = "Gamepad,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,\
    back:b8,start:b9,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8";

pub struct Gamepad {
    pub pad: Pad,
    controller: GameController,
    axes: [StickAxis; 2],
    direction: Option<Action>,
    triggers: [bool; 2],
}

impl Gamepad {
    pub fn open(controllers: &GameControllerSubsystem, joysticks: &JoystickSubsystem, index: u32) -> Option<Gamepad> {
        if !controllers.is_game_controller(index) {
            // Some mice and sensors pose as joysticks.
            let joystick = joysticks
                .open(index)
                .ok()
                .filter(|it| it.num_buttons() >= 4 && (it.num_axes() >= 2 || it.num_hats() >= 1))?;
            controllers.add_mapping(&format!("{},{GUESSED_LAYOUT}", joystick.guid())).ok()?;
        }
        let controller = controllers.open(index).ok()?;
        let pad = Pad { id: controller.instance_id(), make: make(index), identity: identity(&controller) };
        // Its axes have no values until it has been polled.
        controllers.update();
        let axes = [Axis::LeftX, Axis::LeftY].map(|axis| StickAxis::found_at(travel(&controller, axis)));
        Some(Gamepad { pad, controller, axes, direction: None, triggers: [false; 2] })
    }

    pub fn rumble(&mut self, percent: u8, millis: u32) {
        let strength = u16::MAX / 100 * u16::from(percent.min(100));
        // Many pads cannot.
        let _ = self.controller.set_rumble(strength / 2, strength, millis);
    }

    /// Takes the stick and the triggers as they are now, with no press.
    pub fn catch_up(&mut self) {
        for axis in [Axis::LeftX, Axis::TriggerLeft, Axis::TriggerRight] {
            self.moved(axis);
        }
    }

    pub fn moved(&mut self, axis: Axis) -> Option<Input> {
        let (travel, now) = (|axis| travel(&self.controller, axis), Instant::now());
        let (held, button) = match axis {
            Axis::LeftX | Axis::LeftY => {
                let [x, y] = &mut self.axes;
                let (x, y) = (x.read(travel(Axis::LeftX), now), y.read(travel(Axis::LeftY), now));
                let direction = stick::direction(x, y, self.direction);
                let has_turned = std::mem::replace(&mut self.direction, direction) != direction;
                return has_turned.then_some(Input::Stick(self.pad, direction));
            }
            Axis::TriggerLeft => (&mut self.triggers[0], Button::LeftTrigger),
            Axis::TriggerRight => (&mut self.triggers[1], Button::RightTrigger),
            Axis::RightX | Axis::RightY => return None,
        };
        let pressed = stick::is_pressed(travel(axis), *held);
        let input = if pressed { Input::ButtonDown } else { Input::ButtonUp };
        (std::mem::replace(held, pressed) != pressed).then_some(input(self.pad, button))
    }
}

fn travel(controller: &GameController, axis: Axis) -> f32 {
    f32::from(controller.axis(axis)) / f32::from(i16::MAX)
}

#[allow(unsafe_code)]
fn make(index: u32) -> Make {
    // SAFETY: it takes a plain number, and answers "unknown" for one that is no pad's.
    match unsafe { sys::SDL_GameControllerTypeForIndex(index as i32) } {
        Type::SDL_CONTROLLER_TYPE_PS3 | Type::SDL_CONTROLLER_TYPE_PS4 | Type::SDL_CONTROLLER_TYPE_PS5 => {
            Make::PlayStation
        }
        Type::SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO | Type::SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR => {
            Make::Nintendo
        }
        _ => Make::Xbox,
    }
}

#[allow(unsafe_code)]
fn identity(controller: &GameController) -> u32 {
    // SAFETY: the pad is open, so SDL knows its id. The serial number is null or a C string that lasts as long as the pad.
    let serial = unsafe {
        let serial =
            sys::SDL_GameControllerGetSerial(sys::SDL_GameControllerFromInstanceID(controller.instance_id() as i32));
        (!serial.is_null()).then(|| CStr::from_ptr(serial))
    };
    crc32fast::hash(
        format!("{:?}", (controller.name(), controller.vendor_id(), controller.product_id(), serial)).as_bytes(),
    )
}

pub fn named(button: controller::Button) -> Option<Button> {
    use controller::Button as Sdl;
    Some(match button {
        Sdl::A => Button::A,
        Sdl::B => Button::B,
        Sdl::X => Button::X,
        Sdl::Y => Button::Y,
        Sdl::LeftShoulder => Button::LeftShoulder,
        Sdl::RightShoulder => Button::RightShoulder,
        Sdl::LeftStick => Button::LeftStick,
        Sdl::RightStick => Button::RightStick,
        Sdl::Start => Button::Start,
        Sdl::Back => Button::Select,
        Sdl::DPadUp => Button::Up,
        Sdl::DPadDown => Button::Down,
        Sdl::DPadLeft => Button::Left,
        Sdl::DPadRight => Button::Right,
        _ => return None,
    })
}
