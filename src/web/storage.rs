//! The player's files, in memory. The script brings them up to date from IndexedDB before each job and stores what the job
//! wrote, all in one transaction, so two tabs take turns.

use super::bridge::{self, Message};
use crate::host::{Lock, Metadata, Reader, Storage};
use crate::jobs::lock;
use crate::rules::Rng;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

pub const DATA: &str = "popfall";
/// What is in these passes through, and is not stored.
pub const DROPPED: &str = "dropped";
const EXPORTS: &str = "popfall/exports";

pub static BLOBS: Blobs =
    Blobs { all: Mutex::new(BTreeMap::new()), tabs: Mutex::new(Vec::new()), rng: Mutex::new(None) };

pub struct Blobs {
    /// Each with when it was written.
    all: Mutex<BTreeMap<PathBuf, (Vec<u8>, Duration)>>,
    /// The ids of those that are open, this one first.
    tabs: Mutex<Vec<String>>,
    rng: Mutex<Option<Rng>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    Tabs(Vec<String>),
    /// Another tab has written, and every blob follows.
    Forget,
    Blob {
        name: PathBuf,
        written: u64,
    },
}

impl Blobs {
    pub fn follow(&self, change: Change, bytes: Vec<u8>) {
        match change {
            Change::Tabs(tabs) => *lock(&self.tabs) = tabs,
            Change::Forget => lock(&self.all).retain(|name, _| !is_stored(name)),
            Change::Blob { name, written } => _ = lock(&self.all).insert(name, (bytes, Duration::from_millis(written))),
        }
    }

    pub fn seed(&self, entropy: u64) {
        *lock(&self.rng) = Some(Rng::new(entropy));
    }

    pub fn put(&self, name: &Path, bytes: &[u8]) {
        lock(&self.all).insert(name.to_owned(), (bytes.to_vec(), Duration::MAX));
        if is_stored(name) {
            bridge::send_with(Message::Write(name), bytes);
        }
    }

    pub fn get(&self, name: &Path) -> io::Result<Vec<u8>> {
        lock(&self.all).get(name).map(|(bytes, _)| bytes.clone()).ok_or(io::ErrorKind::NotFound.into())
    }

    /// A lock's blob names the tab that holds it. That counts for as long as the tab is open.
    fn is_locked(&self, name: &Path) -> bool {
        self.get(name).is_ok_and(|holder| lock(&self.tabs).iter().any(|tab| tab.as_bytes() == holder))
    }

    fn names_under(&self, folder: &Path) -> Vec<PathBuf> {
        lock(&self.all).keys().filter(|name| name.starts_with(folder) && *name != folder).cloned().collect()
    }
}

fn is_stored(name: &Path) -> bool {
    name.starts_with(DATA) && !name.starts_with(EXPORTS)
}

#[derive(Debug)]
struct Held(PathBuf);

impl Drop for Held {
    fn drop(&mut self) {
        BLOBS.put(&self.0, &[]);
    }
}

impl Storage for Blobs {
    fn stat(&self, name: &Path) -> io::Result<Metadata> {
        let blob =
            lock(&self.all).get(name).map(|(it, written)| Metadata::Blob { bytes: it.len() as u64, written: *written });
        let folder = || self.names_under(name).first().map(|_| Metadata::Folder);
        blob.or_else(folder).ok_or(io::ErrorKind::NotFound.into())
    }

    fn contains(&self, name: &Path) -> bool {
        self.stat(name).is_ok()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let child = |name: &PathBuf| name.ancestors().find(|it| it.parent() == Some(folder)).map(Path::to_owned);
        Ok(Vec::from_iter(self.names_under(folder).iter().filter_map(child).collect::<BTreeSet<_>>()))
    }

    fn open(&self, name: &Path) -> io::Result<Reader> {
        Ok(Box::new(io::Cursor::new(self.get(name)?)))
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        self.put(name, bytes);
        Ok(())
    }

    fn create(&self, name: &Path, bytes: &[u8]) -> io::Result<bool> {
        Ok((!self.contains(name)).then(|| self.put(name, bytes)).is_some())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.put(to, &self.get(from)?);
        self.remove(from)
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        lock(&self.all).remove(name).ok_or(io::ErrorKind::NotFound)?;
        if is_stored(name) {
            bridge::send(Message::Remove(name));
        }
        Ok(())
    }

    fn remove_folder(&self, folder: &Path) {
        self.names_under(folder).iter().for_each(|name| _ = self.remove(name));
    }

    /// A transaction leaves nothing behind.
    fn sweep(&self, _: &Path) {}

    fn lock(&self, name: &Path, _: Duration) -> io::Result<Option<Lock>> {
        if self.is_locked(name) {
            return Ok(None);
        }
        let own = lock(&self.tabs).first().cloned().unwrap_or_default();
        self.put(name, own.as_bytes());
        Ok(Some(Box::new(Held(name.to_owned()))))
    }

    fn peek(&self, lock: &Path, work: &mut dyn FnMut()) -> bool {
        work();
        !self.is_locked(lock)
    }

    fn random(&self) -> u64 {
        lock(&self.rng).as_mut().map_or(0, Rng::next_u64)
    }
}
