//! The data folder's lock, and what becomes of a damaged file in it.

use super::format::{self, Stored};
use super::text::shown;
use super::{SavedGame, StoreError, StorePath};
use crate::host::Lock;
use crate::language::say;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Short, since whatever needs the lock can be tried again later.
const LOCK_PATIENCE: Duration = Duration::from_millis(250);

/// Something the player should hear of, though the call that met it went on.
#[derive(Debug, thiserror::Error)]
pub enum Notice {
    #[error("{}", say!("set-aside", cause, name = shown(Path::new(aside.file_name().unwrap_or_default()))))]
    SetAside { cause: StoreError, aside: PathBuf },
    #[error("{}", say!("restored", kind = .0))]
    Restored(&'static str),
    #[error("{0}")]
    Trouble(StoreError),
}

#[derive(Debug)]
pub(super) struct Folder {
    path: StorePath,
    notices: Vec<Notice>,
    /// The lock was refused last time. Waiting for it again and again would use up the time for quitting.
    was_locked: bool,
}

impl Folder {
    pub fn new(path: &StorePath) -> Folder {
        Folder { path: path.to_owned(), notices: Vec::new(), was_locked: false }
    }

    pub fn path(&self) -> &StorePath {
        &self.path
    }

    pub fn lock(&mut self) -> Result<Lock, StoreError> {
        let lock = self.path.join(".lock").lock(if self.was_locked { Duration::ZERO } else { LOCK_PATIENCE })?;
        self.was_locked = lock.is_none();
        lock.ok_or_else(|| StoreError::Locked(self.path.to_path_buf()))
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    /// Turns a failure into a notice.
    pub fn mention<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.notify(Notice::Trouble(error))).ok()
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// None if the file is absent, or damaged and now set aside.
    pub fn load<T: Stored>(&mut self, path: &StorePath) -> Result<Option<T>, StoreError> {
        self.read_or_set_aside(path, format::read)
    }

    /// The files in a subfolder that hold a `T`, told by their contents. One from a newer version is left for that version.
    pub fn load_all<T: Stored>(&mut self, subfolder: &str) -> Vec<(StorePath, T)> {
        let is_ours = |extension: &OsStr| ["bin", "progress", SavedGame::EXTENSION].iter().any(|it| extension == *it);
        let files = self.path().join(subfolder).list().into_iter();
        let files = files.filter(|file| file.extension().is_some_and(is_ours) && !format::is_another_kind::<T>(file));
        files.filter_map(|file| self.load(&file).ok()?.map(|value| (file, value))).collect()
    }

    /// Like [`Folder::load`], with a choice of how much to check.
    pub fn read_or_set_aside<T: Stored>(
        &mut self,
        path: &StorePath,
        read: fn(&StorePath) -> Result<T, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        match read(path) {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.is_not_found() => Ok(None),
            Err(cause) if cause.is_damage() => {
                let Ok(aside) = path.set_aside() else { return Err(cause) };
                self.notify(Notice::SetAside { cause, aside });
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
}
