//! Gamepads: any number, plugged in at any time.

use super::gamepad::{Gamepad, named};
use super::hotplug::Hotplug;
use crate::input::{Input, Pad};
use crate::jobs::JobRunner;
use sdl2::event::{Event, EventType, WindowEvent};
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

pub struct Pads {
    open: Vec<Gamepad>,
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
    pub fn start(sdl: &Sdl, jobs: JobRunner) -> Pads {
        let sdl = sdl.game_controller().ok().zip(sdl.joystick().ok());
        let (hotplug, now) = (Hotplug::watch(Path::new("/dev"), jobs), Instant::now());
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
