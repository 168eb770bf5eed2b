//! The data folder's lock, and what becomes of a damaged file in it.

use super::StoreError;
use super::disk::{self, Lock};
use super::format::{self, Stored};
use super::text::shown;
use std::path::{Path, PathBuf};

/// Something the player should hear of, though the call that met it went on.
#[derive(Debug, thiserror::Error)]
pub enum Notice {
    #[error("{cause}; it was set aside as {}", shown(Path::new(aside.file_name().unwrap_or_default())))]
    SetAside { cause: StoreError, aside: PathBuf },
    #[error("the last good {0}s were restored")]
    Restored(&'static str),
    #[error("{0}")]
    Trouble(StoreError),
}

#[derive(Debug)]
pub(super) struct Folder {
    path: PathBuf,
    notices: Vec<Notice>,
}

impl Folder {
    pub fn new(path: &Path) -> Folder {
        Folder { path: path.to_owned(), notices: Vec::new() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn lock(&self) -> Result<Lock, StoreError> {
        Lock::take(&self.path)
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

    /// None if the file is absent, or damaged and now set aside. It takes the lock only for that.
    pub fn load<T: Stored>(&mut self, path: &Path) -> Result<Option<T>, StoreError> {
        match format::read(path) {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.is_not_found() => Ok(None),
            // Read again under the lock, as another copy may have just replaced it.
            Err(error) if error.is_damage() => {
                self.lock().and_then(|lock| self.read_or_set_aside(path, format::read, &lock)).map_err(|_| error)
            }
            Err(error) => Err(error),
        }
    }

    /// Like [`Folder::load`], for a caller that has the lock.
    pub fn read_or_set_aside<T: Stored>(
        &mut self,
        path: &Path,
        read: fn(&Path) -> Result<T, StoreError>,
        _lock: &Lock,
    ) -> Result<Option<T>, StoreError> {
        match read(path) {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.is_not_found() => Ok(None),
            Err(cause) if cause.is_damage() => {
                self.notify(Notice::SetAside { cause, aside: disk::set_aside(path)? });
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
}
