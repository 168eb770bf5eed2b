//! A disk that is full or hangs, for tests and the soak.

use std::cell::Cell;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Condvar, Mutex};
use std::thread::{self, ThreadId};

thread_local!(static STEPS_LEFT: Cell<Option<u32>> = const { Cell::new(None) });
static OUTAGES: Mutex<Vec<(PathBuf, Fault)>> = Mutex::new(Vec::new());
static MENDED: Condvar = Condvar::new();

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    Full,
    #[cfg_attr(not(test), expect(dead_code))]
    Sync(io::ErrorKind),
    #[cfg_attr(not(test), expect(dead_code))]
    Hung {
        for_all_but: ThreadId,
    },
}

/// A fault in one folder, for every thread, until this is dropped.
pub struct Outage(PathBuf);

impl Outage {
    pub fn full(dir: &Path) -> Outage {
        Outage::begin(dir, Fault::Full)
    }

    /// Every read and write blocks. The calling thread panics instead, as it must never wait.
    #[cfg(test)]
    pub fn hung(dir: &Path) -> Outage {
        Outage::begin(dir, Fault::Hung { for_all_but: thread::current().id() })
    }

    /// Every sync gets this answer.
    #[cfg(test)]
    pub fn of_sync(dir: &Path, answer: io::ErrorKind) -> Outage {
        Outage::begin(dir, Fault::Sync(answer))
    }

    fn begin(dir: &Path, fault: Fault) -> Outage {
        OUTAGES.lock().unwrap().push((dir.to_owned(), fault));
        Outage(dir.to_owned())
    }
}

impl Drop for Outage {
    fn drop(&mut self) {
        OUTAGES.lock().unwrap().retain(|(dir, _)| *dir != self.0);
        MENDED.notify_all();
    }
}

/// Runs `work` on a disk that is full after `steps` changes. Also returns whether that point was reached.
#[cfg(test)]
pub fn after<T>(steps: u32, work: impl FnOnce() -> T) -> (T, bool) {
    STEPS_LEFT.set(Some(steps + 1));
    (work(), STEPS_LEFT.take() == Some(0))
}

pub(super) fn reading(path: &Path) -> io::Result<()> {
    is_full(path);
    Ok(())
}

/// Waits out a hang.
fn is_full(path: &Path) -> bool {
    let mut outages = OUTAGES.lock().unwrap();
    loop {
        match outages.iter().find(|(dir, _)| path.starts_with(dir)).map(|&(_, fault)| fault) {
            Some(Fault::Hung { for_all_but }) if for_all_but == thread::current().id() => break,
            Some(Fault::Hung { .. }) => outages = MENDED.wait(outages).unwrap(),
            fault => return fault == Some(Fault::Full),
        }
    }
    drop(outages);
    panic!("the main thread waited for {}", path.display());
}

pub(super) fn changing(path: &Path) -> io::Result<()> {
    STEPS_LEFT.set(STEPS_LEFT.get().map(|left| left.saturating_sub(1)));
    if is_full(path) || STEPS_LEFT.get() == Some(0) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
}

pub(super) fn syncing(path: &Path) -> io::Result<()> {
    match OUTAGES.lock().unwrap().iter().find(|(dir, _)| path.starts_with(dir)) {
        Some(&(_, Fault::Sync(answer))) => Err(answer.into()),
        _ => Ok(()),
    }
}
