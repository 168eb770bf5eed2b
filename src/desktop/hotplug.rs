//! Hears of new devices from the system, so that a game with no pad need not wake to look for one.

use crate::jobs::JobRunner;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub struct Hotplug {
    changed: Arc<AtomicBool>,
}

impl Hotplug {
    /// Watches `devices` and its `input` folder, and wakes the loop when a device appears. None if it cannot.
    #[cfg(target_os = "linux")]
    pub fn watch(devices: &Path, jobs: JobRunner) -> Option<Hotplug> {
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
        Some(Hotplug { changed })
    }

    #[cfg(not(target_os = "linux"))]
    pub fn watch(_devices: &Path, _wake: JobRunner) -> Option<Hotplug> {
        None
    }

    /// Whether a device has appeared since the last call.
    pub fn take_change(&self) -> bool {
        self.changed.swap(false, Ordering::Relaxed)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_new_device_is_heard_even_in_a_folder_that_came_later() {
        let devices = tempfile::tempdir().unwrap();
        let (jobs, wakes) = crate::desktop::Threads::watched();
        let hotplug = Hotplug::watch(devices.path(), jobs).unwrap();
        for path in ["input", "input/event7"] {
            assert!(!hotplug.take_change());
            std::fs::create_dir(devices.path().join(path)).unwrap();
            wakes.recv_timeout(Duration::from_secs(60)).unwrap();
            assert!(hotplug.take_change());
        }
    }
}
