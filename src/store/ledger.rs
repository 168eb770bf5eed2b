//! A file that every copy of the game adds to, and that must never be lost: versioned, replaced atomically, backed up,
//! and changed only under the lock.

use super::folder::{Folder, Notice};
use super::format::{self, Stored};
use super::{StoreError, StorePath};
use crate::host::Lock;
use std::marker::PhantomData;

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
