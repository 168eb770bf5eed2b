//! Locks that keep other copies of the game out. The system frees them if we are killed.

use super::{create_folder, folder_of, may_fail};
use crate::store::StoreError;
use crate::store::error::Verb;
use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant};

/// Held until dropped. On a file system with no locks it is always granted, since saving unlocked beats not saving.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    /// None if another holds it for longer than `patience`.
    pub fn take(path: &Path, patience: Duration) -> Result<Option<Lock>, StoreError> {
        let dir = folder_of(path);
        let open = || File::options().create(true).truncate(false).read(true).write(true).open(path);
        let file = may_fail::reading(path).and_then(|()| create_folder(dir)).and_then(|()| open());
        let (file, start) = (file.map_err(StoreError::io(Verb::WriteIn, dir))?, Instant::now());
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if start.elapsed() > patience {
                return Ok(None);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(Some(Lock(file)))
    }

    /// Does `work` without waiting or writing. Also returns whether nobody had the lock all the while.
    pub fn peek<T>(path: &Path, work: impl FnOnce() -> T) -> (T, bool) {
        let Ok(lock) = File::open(path).map(Lock) else { return (work(), !path.exists()) };
        let is_free = !matches!(lock.0.try_lock_shared(), Err(TryLockError::WouldBlock));
        (work(), is_free)
    }
}

impl Drop for Lock {
    /// Closing the file frees the lock too, but on Windows only some time later.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}
