//! The data folder's lock, the files that are changed under it, and what becomes of a damaged one.

use super::format::Stored;
use super::text::shown;
use super::{StoreError, StorePath, format};
use crate::host::Lock;
use crate::language::tr;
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
    pub notices: Vec<Notice>,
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

    /// Turns a failure into a notice.
    pub fn mention<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.notices.push(Notice::Trouble(error))).ok()
    }

    /// None if the file is absent, or damaged and now set aside.
    pub fn load<T: Stored>(&mut self, path: &StorePath) -> Result<Option<T>, StoreError> {
        self.read_or_set_aside(path, format::read)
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
                self.notices.push(Notice::SetAside { cause, aside });
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
}

/// A file that every copy of the game adds to, and that must never be lost, so it is changed only under the lock. It is
/// `NAME.bin`, with a backup in `NAME.bak`. With neither, it holds the default.
#[derive(Debug)]
pub(super) struct SharedFile<T> {
    pub name: &'static str,
    /// A kill may come between a write and whatever marks it as done, so merging twice must be the same as once.
    merge: fn(&mut T, &T),
    /// The changes that the file still lacks, oldest first.
    pub queued: Vec<T>,
}

impl<T: Stored + Clone + Default + PartialEq> SharedFile<T> {
    pub fn new(name: &'static str, merge: fn(&mut T, &T)) -> Self {
        SharedFile { name, merge, queued: Vec::new() }
    }

    /// With the queued changes in it.
    pub fn load(&self, folder: &mut Folder) -> Result<T, StoreError> {
        self.read(folder).map(|value| self.with_queued(value))
    }

    /// Merges the queued changes into what the file holds now, which is how other copies' changes are kept.
    /// `then` sees it before and after, with the lock still held. After any error the changes stay queued.
    pub fn write(
        &mut self,
        folder: &mut Folder,
        then: impl FnOnce(&T, &T) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        if self.queued.is_empty() { Ok(()) } else { self.edit(folder, |_| {}, then) }
    }

    /// The same, with an edit that no queued change can make. That is not tried again.
    pub fn edit(
        &mut self,
        folder: &mut Folder,
        edit: impl FnOnce(&mut T),
        then: impl FnOnce(&T, &T) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let ([main, backup], lock) = (self.files(folder), folder.lock()?);
        let before = self.recover(folder, &lock)?;
        let mut after = self.with_queued(before.clone());
        edit(&mut after);
        let bytes = format::seal(&after, &main)?;
        // The backup goes first, so that restoring it cannot undo a change. But one that is alone looks like a loss.
        let is_new = !main.is_taken();
        if is_new && after != before {
            main.write(&bytes)?;
        }
        let backed_up = folder
            .load::<T>(&backup)
            .and_then(|old| if old.unwrap_or_default() == after { Ok(()) } else { backup.write(&bytes) });
        if !is_new && after != before {
            main.write(&bytes)?;
        }
        // The change is safe, so a failure there is only worth a notice.
        folder.mention(backed_up);
        then(&before, &after)?;
        self.queued.clear();
        Ok(())
    }

    pub fn files(&self, folder: &Folder) -> [StorePath; 2] {
        ["bin", "bak"].map(|extension| folder.path().join(format!("{}.{extension}", self.name)))
    }

    fn with_queued(&self, mut value: T) -> T {
        self.queued.iter().for_each(|change| (self.merge)(&mut value, change));
        value
    }

    /// Takes the lock only if there is something to mend.
    fn read(&self, folder: &mut Folder) -> Result<T, StoreError> {
        let [main, backup] = self.files(folder);
        let trouble = match format::read(&main) {
            Err(error) if error.is_not_found() && !backup.is_taken() => return Ok(T::default()),
            Err(error) if error.is_not_found() || error.is_damage() => error,
            result => return result,
        };
        folder.lock().and_then(|lock| self.recover(folder, &lock)).or_else(|unmended| {
            // The folder cannot be written, but the backup can still be shown.
            let Ok(value) = format::read(&backup) else {
                return Err(if trouble.is_damage() { trouble } else { unmended });
            };
            folder.notices.extend([trouble, unmended].map(Notice::Trouble));
            Ok(value)
        })
    }

    fn recover(&self, folder: &mut Folder, _lock: &Lock) -> Result<T, StoreError> {
        let [main, backup] = self.files(folder);
        if let Some(value) = folder.load(&main)? {
            return Ok(value);
        }
        let Some(value) = folder.load(&backup)? else {
            return Ok(T::default());
        };
        format::write(&main, &value)?;
        folder.notices.push(Notice::Restored(T::KIND));
        Ok(value)
    }
}
