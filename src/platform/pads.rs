//! Gamepads: any number, plugged in at any time.

use super::hotplug::Hotplug;
use super::stick;
use crate::input;
use crate::input::Input;
use crate::settings::{Action, Button};
use crate::threads::Waker;
use sdl2::controller::{self, Axis, GameController};
use sdl2::event::{Event, WindowEvent};
use sdl2::{GameControllerSubsystem, JoystickSubsystem, Sdl};
use std::path::Path;
use std::time::{Duration, Instant};

/// SDL cannot wait on a pad, so pads are polled: often while one is in use, and seldom otherwise.
const POLL_IN_USE: Duration = Duration::from_millis(4);
const POLL_LAID_DOWN: Duration = Duration::from_millis(25);
const POLL_FOR_NEW: Duration = Duration::from_millis(1500);
/// After a device appears, SDL can take some seconds to offer it.
const SEARCH: Duration = Duration::from_secs(5);
const LAID_DOWN_AFTER: Duration = Duration::from_secs(2);
/// For a pad that SDL does not know: the most common layout.
const GUESSED_LAYOUT: &str = "Gamepad,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,\
    back:b8,start:b9,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8";

struct Pad {
    controller: GameController,
    direction: Option<Action>,
    triggers: [bool; 2],
}

pub struct Pads {
    open: Vec<Pad>,
    /// None if SDL cannot do gamepads here; the game goes on without.
    sdl: Option<(GameControllerSubsystem, JoystickSubsystem)>,
    /// The instance id of the pad used last, and when.
    in_use: Option<(u32, Instant)>,
    polled: Instant,
    has_focus: bool,
    /// Without it, new pads are found by polling.
    hotplug: Option<Hotplug>,
    search_until: Instant,
}

impl Pads {
    pub fn start(sdl: &Sdl, wake: Waker) -> Pads {
        let sdl = sdl.game_controller().ok().zip(sdl.joystick().ok());
        let (hotplug, now) = (Hotplug::watch(Path::new("/dev"), wake), Instant::now());
        Pads { open: Vec::new(), sdl, in_use: None, polled: now, has_focus: true, hotplug, search_until: now }
    }

    pub fn next_poll(&self) -> Option<Instant> {
        let is_in_use = self.in_use.is_some_and(|(_, when)| self.polled < when + LAID_DOWN_AFTER);
        let wait = match self.open.is_empty() {
            // SDL ends a rumble only when polled, so polling outlasts the focus by a little.
            _ if is_in_use => POLL_IN_USE,
            _ if !self.has_focus || self.sdl.is_none() => return None,
            true if self.polled < self.search_until => POLL_LAID_DOWN,
            true if self.hotplug.is_some() => return None,
            true => POLL_FOR_NEW,
            false => POLL_LAID_DOWN,
        };
        Some(self.polled + wait)
    }

    pub fn poll_if_due(&mut self) {
        let now = Instant::now();
        if self.hotplug.as_ref().is_some_and(Hotplug::take_change) {
            self.search_until = now + SEARCH;
        }
        if let Some((controllers, _)) = self.sdl.as_ref().filter(|_| self.next_poll().is_some_and(|due| due <= now)) {
            controllers.update();
            self.polled = now;
        }
    }

    /// Whether the pad that was used last is still plugged in.
    pub fn is_in_hand(&self) -> bool {
        self.in_use.is_some()
    }

    pub fn rumble(&mut self, percent: u8, millis: u32) {
        let strength = u16::MAX / 100 * u16::from(percent.min(100));
        if let Some(pad) = self.in_use.and_then(|(id, _)| self.used(id)) {
            // Many pads cannot.
            let _ = pad.controller.set_rumble(strength / 2, strength, millis);
        }
    }

    pub fn handle(&mut self, event: &Event, inputs: &mut Vec<Input>) {
        let (id, input) = match *event {
            Event::Window { win_event: WindowEvent::FocusGained, .. } => return self.has_focus = true,
            Event::Window { win_event: WindowEvent::FocusLost, .. } => return self.has_focus = false,
            Event::JoyDeviceAdded { which: index, .. } => return self.open.extend(self.plug_in(index)),
            Event::JoyDeviceRemoved { which: id, .. } => {
                self.open.retain(|pad| pad.controller.instance_id() != id);
                return inputs.extend(
                    self.in_use.take_if(|in_use| in_use.0 == id).map(|_| Input::PadRemoved(input::Pad { id })),
                );
            }
            Event::ControllerButtonDown { which, button, .. } => {
                (which, named(button).map(|button| Input::ButtonDown(input::Pad { id: which }, button)))
            }
            Event::ControllerButtonUp { which, button, .. } => {
                (which, named(button).map(|button| Input::ButtonUp(input::Pad { id: which }, button)))
            }
            Event::ControllerAxisMotion { which, axis, .. } => {
                (which, self.find(which).and_then(|pad| pad.moved(axis)))
            }
            _ => return,
        };
        if let Some(input) = input {
            self.used(id);
            inputs.push(input);
        }
    }

    fn plug_in(&self, index: u32) -> Option<Pad> {
        let (controllers, joysticks) = self.sdl.as_ref()?;
        if !controllers.is_game_controller(index) {
            // Some mice and sensors pose as joysticks.
            let joystick = joysticks
                .open(index)
                .ok()
                .filter(|it| it.num_buttons() >= 4 && (it.num_axes() >= 2 || it.num_hats() >= 1))?;
            controllers.add_mapping(&format!("{},{GUESSED_LAYOUT}", joystick.guid())).ok()?;
        }
        let controller = controllers.open(index).ok()?;
        let is_new = self.open.iter().all(|pad| pad.controller.instance_id() != controller.instance_id());
        is_new.then_some(Pad { controller, direction: None, triggers: [false; 2] })
    }

    fn find(&mut self, id: u32) -> Option<&mut Pad> {
        self.open.iter_mut().find(|pad| pad.controller.instance_id() == id)
    }

    fn used(&mut self, id: u32) -> Option<&mut Pad> {
        self.in_use = Some((id, Instant::now()));
        self.find(id)
    }
}

impl Pad {
    fn moved(&mut self, axis: Axis) -> Option<Input> {
        let pad = input::Pad { id: self.controller.instance_id() };
        let travel = |axis| f32::from(self.controller.axis(axis)) / f32::from(i16::MAX);
        let (held, button) = match axis {
            Axis::LeftX | Axis::LeftY => {
                let direction = stick::direction(travel(Axis::LeftX), travel(Axis::LeftY), self.direction);
                return (std::mem::replace(&mut self.direction, direction) != direction)
                    .then_some(Input::Stick(pad, direction));
            }
            Axis::TriggerLeft => (&mut self.triggers[0], Button::LeftTrigger),
            Axis::TriggerRight => (&mut self.triggers[1], Button::RightTrigger),
            Axis::RightX | Axis::RightY => return None,
        };
        let pressed = stick::is_pressed(travel(axis), *held);
        (std::mem::replace(held, pressed) != pressed).then_some(if pressed {
            Input::ButtonDown(pad, button)
        } else {
            Input::ButtonUp(pad, button)
        })
    }
}

fn named(button: controller::Button) -> Option<Button> {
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
