//! The data folder's lock, the files that are changed under it, and what becomes of a damaged one.

use super::format::Stored;
use super::text::shown;
use super::{SavedGame, StoreError, StorePath, format};
use crate::host::Lock;
use crate::language::tr;
use std::ffi::OsStr;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Short, since whatever needs the lock can be tried again later.
const LOCK_PATIENCE: Duration = Duration::from_millis(250);

/// Something the player should hear of, though the call that met it went on.
#[derive(Debug, thiserror::Error)]
pub enum Notice {
    #[error("{}", tr!("set-aside", cause, name = shown(Path::new(aside.file_name().unwrap_or_default()))))]
    SetAside { cause: StoreError, aside: PathBuf },
    #[error("{}", tr!("restored", kind = .0))]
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

/// A file that every copy of the game adds to, and that must never be lost, so it is changed only under the lock. It is
/// `NAME.bin`, and `NAME.bak` to restore it from. With neither, it holds the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ledger<T> {
    name: &'static str,
    holds: PhantomData<T>,
}

impl<T: Stored + Clone + Default + PartialEq> Ledger<T> {
    pub const fn named(name: &'static str) -> Self {
        Ledger { name, holds: PhantomData }
    }

    /// Takes the lock only if there is something to mend.
    pub fn load(&self, folder: &mut Folder) -> Result<T, StoreError> {
        let [main, spare] = self.files(folder);
        let trouble = match format::read(&main) {
            Err(error) if error.is_not_found() && !spare.is_taken() => return Ok(T::default()),
            Err(error) if error.is_not_found() || error.is_damage() => error,
            result => return result,
        };
        folder.lock().and_then(|lock| self.recover(folder, &lock)).or_else(|unmended| {
            // The folder cannot be written, but the spare can still be shown.
            let Ok(value) = format::read(&spare) else {
                return Err(if trouble.is_damage() { trouble } else { unmended });
            };
            folder.notify(Notice::Trouble(trouble));
            folder.notify(Notice::Trouble(unmended));
            Ok(value)
        })
    }

    /// Makes a change to what the file holds now, which is how other copies' changes are kept. Returns the result.
    ///
    /// After an error the file is as it was. A kill may come between this and whatever marks the change as done, so
    /// making a change twice must be the same as making it once.
    pub fn update(&self, folder: &mut Folder, lock: &Lock, change: impl FnOnce(&mut T)) -> Result<T, StoreError> {
        let [main, spare] = self.files(folder);
        let before = self.recover(folder, lock)?;
        let mut value = before.clone();
        change(&mut value);
        let bytes = format::seal(&value, &main)?;
        if value != before {
            main.write(&bytes)?;
        }
        // The change is safe, so a failure here is only worth a notice.
        let spared = folder
            .read_or_set_aside(&spare, format::read::<T>)
            .and_then(|old| if old.unwrap_or_default() == value { Ok(()) } else { spare.write(&bytes) });
        folder.mention(spared);
        Ok(value)
    }

    fn recover(&self, folder: &mut Folder, _lock: &Lock) -> Result<T, StoreError> {
        let [main, spare] = self.files(folder);
        if let Some(value) = folder.load(&main)? {
            return Ok(value);
        }
        let Some(value) = folder.load(&spare)? else {
            return Ok(T::default());
        };
        main.write(&format::seal(&value, &main)?)?;
        folder.notify(Notice::Restored(T::KIND));
        Ok(value)
    }

    fn files(&self, folder: &Folder) -> [StorePath; 2] {
        ["bin", "bak"].map(|extension| folder.path().join(format!("{}.{extension}", self.name)))
    }
}
