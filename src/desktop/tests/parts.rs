//! The parts of the desktop that need no window.

use crate::desktop::Threads;
use crate::desktop::events::key;
use crate::desktop::placement::Placement;
use crate::settings::{Key, NamedKey, WindowSize};
use sdl2::keyboard::{Keycode, Scancode};
use std::sync::Arc;

impl Threads {
    /// With a message for each wake.
    pub fn watched() -> (crate::jobs::JobRunner, std::sync::mpsc::Receiver<()>) {
        let budget = crate::coach::Budget::quick(crate::solver::machine::now);
        let ((sender, wakes), threads) = (std::sync::mpsc::channel(), Threads::new(budget));
        threads.wake_by(move || sender.send(()).unwrap_or_default());
        (Arc::new(threads), wakes)
    }
}

#[test]
fn shortcuts_work_on_other_layouts_and_on_the_numpad() {
    assert_eq!(key(Keycode::from_i32('я' as i32), Some(Scancode::Z)), Some(Key::Char('z')));
    assert_eq!(key(Some(Keycode::Z), Some(Scancode::Y)), Some(Key::Char('z')));
    assert_eq!(key(Some(Keycode::KP_ENTER), None), Some(Key::Named(NamedKey::Enter)));
    assert_eq!(key(Some(Keycode::KP_8), Some(Scancode::Kp8)), Some(Key::Named(NamedKey::Num8)));
    assert_eq!(key(Some(Keycode::LSHIFT), Some(Scancode::LShift)), None);
}

fn wide(width: u32) -> WindowSize {
    WindowSize { width, height: 700 }
}

#[test]
fn only_a_size_that_the_player_chose_is_kept() {
    let mut placement = Placement::new(wide(2000), wide(1280));
    placement.resized(wide(1280));
    assert_eq!(placement.size_to_keep(), wide(2000), "a small desktop changes nothing");
    placement.resized(wide(900));
    placement.resized(wide(1270));
    placement.maximized_to(wide(1270));
    assert!(!placement.follow(wide(2000)));
    assert_eq!(placement.size_to_keep(), wide(900));
    placement.restored_to(wide(900));
    placement.maximized_to(wide(900));
    placement.maximized_to(wide(1270));
    assert_eq!(placement.size_to_keep(), wide(900), "whichever is reported first");
    assert!(placement.follow(wide(1000)));
    assert_eq!(placement.size_to_keep(), wide(1000), "an edit comes after the drag");
}

#[cfg(target_os = "linux")]
#[test]
fn a_new_device_is_heard_even_in_a_folder_that_came_later() {
    let devices = tempfile::tempdir().unwrap();
    let (jobs, wakes) = Threads::watched();
    let hotplug = crate::desktop::pads::Hotplug::watch(devices.path(), jobs).unwrap();
    for path in ["input", "input/event7"] {
        assert!(!hotplug.take_change());
        std::fs::create_dir(devices.path().join(path)).unwrap();
        wakes.recv_timeout(std::time::Duration::from_secs(60)).unwrap();
        assert!(hotplug.take_change());
    }
}
