//! Gamepads: any number, plugged in at any time.

use super::stick::StickAxis;
use crate::input::stick;
use crate::input::{Input, Make, Pad};
use crate::jobs::JobRunner;
use crate::settings::{Action, Button};
use sdl2::controller::{self, Axis, GameController};
use sdl2::event::{Event, EventType, WindowEvent};
use sdl2::sys::{self, SDL_GameControllerType as Type};
use sdl2::{GameControllerSubsystem, JoystickSubsystem, Sdl};
use std::ffi::CStr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// SDL cannot wait on a pad, so pads are polled: often while one is in use, and seldom otherwise.
const POLL_IN_USE: Duration = Duration::from_millis(4);
const POLL_LAID_DOWN: Duration = Duration::from_millis(25);
const POLL_FOR_NEW: Duration = Duration::from_millis(1500);
/// After a device appears, SDL can take some seconds to offer it.
const SEARCH: Duration = Duration::from_secs(5);
const LAID_DOWN_AFTER: Duration = Duration::from_secs(2);

pub struct Pads {
    open: Vec<Gamepad>,
    /// None if SDL cannot do gamepads here; the game goes on without.
    sdl: Option<(GameControllerSubsystem, JoystickSubsystem)>,
    /// The instance id of the pad used last, and when.
    in_use: Option<(u32, Instant)>,
    polled: Instant,
    has_focus: bool,
    /// Without it, new pads are found by polling.
    hotplug: Option<Arc<AtomicBool>>,
    search_until: Instant,
}

impl Pads {
    pub fn start(sdl: &Sdl, jobs: JobRunner) -> Pads {
        let sdl = sdl.game_controller().ok().zip(sdl.joystick().ok());
        let (hotplug, now) = (watch_devices(Path::new("/dev"), jobs), Instant::now());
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
        if self.hotplug.as_ref().is_some_and(|changed| changed.swap(false, Ordering::Relaxed)) {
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
        if let Some(gamepad) = self.in_use.and_then(|(id, _)| self.used(id)) {
            gamepad.rumble(percent, millis);
        }
    }

    pub fn rumble_one(&mut self, pad: Pad, percent: u8, millis: u32) {
        // SDL ends a rumble only when polled.
        self.in_use.iter_mut().for_each(|(_, when)| *when = Instant::now());
        self.find(pad.id).into_iter().for_each(|gamepad| gamepad.rumble(percent, millis));
    }

    pub fn handle(&mut self, event: &Event, inputs: &mut Vec<Input>) {
        let pad_of = |id| self.open.iter().map(|gamepad| gamepad.pad).find(|pad| pad.id == id);
        let (id, input) = match *event {
            Event::Window { win_event: WindowEvent::FocusGained, .. } => return self.gain_focus(),
            Event::Window { win_event: WindowEvent::FocusLost, .. } => return self.has_focus = false,
            Event::JoyDeviceAdded { which: index, .. } => return self.plug_in(index),
            Event::JoyDeviceRemoved { which: id, .. } => {
                let was_in_use = self.in_use.take_if(|in_use| in_use.0 == id).is_some();
                inputs.extend(pad_of(id).map(if was_in_use { Input::PadRemoved } else { Input::OtherPadRemoved }));
                return self.open.retain(|gamepad| gamepad.pad.id != id);
            }
            Event::ControllerButtonDown { which, button, .. } => {
                (which, pad_of(which).zip(named(button)).map(|(pad, button)| Input::ButtonDown(pad, button)))
            }
            Event::ControllerButtonUp { which, button, .. } => {
                (which, pad_of(which).zip(named(button)).map(|(pad, button)| Input::ButtonUp(pad, button)))
            }
            Event::ControllerAxisMotion { which, axis, .. } => (which, self.find(which).and_then(|it| it.moved(axis))),
            _ => return,
        };
        if let Some(input) = input.filter(|_| self.has_focus) {
            self.used(id);
            inputs.push(input);
        }
    }

    /// Pads are not polled without the focus, so the system has kept the presses that were meant for another window.
    fn gain_focus(&mut self) {
        self.has_focus = true;
        let Some((controllers, _)) = &self.sdl else { return };
        controllers.update();
        if let Ok(events) = controllers.sdl().event() {
            events.flush_events(EventType::ControllerAxisMotion as u32, EventType::ControllerButtonUp as u32);
        }
        self.open.iter_mut().for_each(Gamepad::catch_up);
    }

    fn plug_in(&mut self, index: u32) {
        let opened =
            self.sdl.as_ref().and_then(|(controllers, joysticks)| Gamepad::open(controllers, joysticks, index));
        let new = opened.filter(|new| self.find(new.pad.id).is_none());
        self.open.extend(new);
    }

    fn find(&mut self, id: u32) -> Option<&mut Gamepad> {
        self.open.iter_mut().find(|gamepad| gamepad.pad.id == id)
    }

    fn used(&mut self, id: u32) -> Option<&mut Gamepad> {
        self.in_use = Some((id, Instant::now()));
        self.find(id)
    }
}

/// For a pad that SDL does not know: the most common layout.
const GUESSED_LAYOUT: &str = "Gamepad,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,\
    back:b8,start:b9,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8";

/// One open gamepad: its make, and its stick and triggers as presses.
struct Gamepad {
    pad: Pad,
    controller: GameController,
    axes: [StickAxis; 2],
    direction: Option<Action>,
    triggers: [bool; 2],
}

impl Gamepad {
    fn open(controllers: &GameControllerSubsystem, joysticks: &JoystickSubsystem, index: u32) -> Option<Gamepad> {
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

    fn rumble(&mut self, percent: u8, millis: u32) {
        let strength = u16::MAX / 100 * u16::from(percent.min(100));
        // Many pads cannot.
        let _ = self.controller.set_rumble(strength / 2, strength, millis);
    }

    /// Takes the stick and the triggers as they are now, with no press.
    fn catch_up(&mut self) {
        for axis in [Axis::LeftX, Axis::TriggerLeft, Axis::TriggerRight] {
            self.moved(axis);
        }
    }

    fn moved(&mut self, axis: Axis) -> Option<Input> {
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

/// Sets a flag and wakes the loop when a device appears in `devices` or its `input` folder, so that a game with no pad
/// need not wake to look for one. None if it cannot.
#[cfg(target_os = "linux")]
pub fn watch_devices(devices: &Path, jobs: JobRunner) -> Option<Arc<AtomicBool>> {
    use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
    use rustix::io::{read, retry_on_intr};

    let watch = inotify::init(CreateFlags::CLOEXEC).ok()?;
    inotify::add_watch(&watch, devices, WatchFlags::CREATE).ok()?;
    let input = devices.join("input");
    // The folder may come only with the first device. A device's permissions come after the device.
    let watch_input = move |watch: &std::os::fd::OwnedFd| {
        let _ = inotify::add_watch(watch, &input, WatchFlags::CREATE | WatchFlags::ATTRIB);
    };
    watch_input(&watch);
    let changed = Arc::new(AtomicBool::new(false));
    let listener = Arc::downgrade(&changed);
    let listen = move || {
        // Any event will do, so none is parsed.
        while retry_on_intr(|| read(&watch, &mut [0; 1024])).is_ok() {
            let Some(changed) = listener.upgrade() else { return };
            watch_input(&watch);
            changed.store(true, Ordering::Relaxed);
            jobs.wake();
        }
    };
    std::thread::Builder::new().name("hotplug".into()).spawn(listen).ok()?;
    Some(changed)
}

#[cfg(not(target_os = "linux"))]
pub fn watch_devices(_devices: &Path, _jobs: JobRunner) -> Option<Arc<AtomicBool>> {
    None
}
