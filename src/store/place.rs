//! The files that hold saves, and which window has which.

use super::disk::{self, Lock};
use super::{SavedGame, Slot, StoreError};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Long enough for another window to finish looking at the save.
const CLAIM_PATIENCE: Duration = Duration::from_millis(200);

/// `save-classic.popfall`, or `save-classic-2.popfall` and so on when that holds another game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Place {
    file: PathBuf,
}

/// The right to write a place. The system frees it if we are killed.
#[derive(Debug)]
pub(super) struct Claim {
    pub place: Place,
    _lock: Lock,
}

impl Place {
    /// `number` is 1 for the usual one.
    pub fn new(dir: &Path, slot: Slot, number: u32) -> Place {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        Place { file: dir.join(format!("save-{}{suffix}.{}", slot.key(), SavedGame::EXTENSION)) }
    }

    /// Those that have a file, the latest written first.
    pub fn all_in(dir: &Path) -> Vec<Place> {
        let place_of = |file: PathBuf| {
            let number = file.file_stem()?.to_str()?.rsplit('-').next()?.parse().unwrap_or(1);
            Slot::all().map(|slot| Place::new(dir, slot, number)).find(|place| place.file == file)
        };
        let mut places: Vec<Place> = disk::list(dir).into_iter().filter_map(place_of).collect();
        places.sort_by_cached_key(|place| std::cmp::Reverse(place.file.metadata().and_then(|it| it.modified()).ok()));
        places
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    pub fn is_vacant(&self) -> bool {
        self.file.symlink_metadata().is_err()
    }

    /// None if a window has it.
    pub fn claim(&self) -> Result<Option<Claim>, StoreError> {
        Ok(Lock::take(&self.lock_file(), CLAIM_PATIENCE)?.map(|lock| Claim { place: self.clone(), _lock: lock }))
    }

    /// Returns what `read` found, and whether the place was free all the while.
    pub fn look<T>(&self, read: impl FnOnce(&Path) -> T) -> (T, bool) {
        Lock::peek(&self.lock_file(), || read(&self.file))
    }

    /// A file of its own, since the save is replaced by each write. It is never removed, as two windows could then
    /// lock two different files.
    fn lock_file(&self) -> PathBuf {
        self.file.with_file_name(format!(".{}.lock", self.file.file_stem().unwrap_or_default().display()))
    }
}

impl Claim {
    /// False if the folder was deleted under the game, when the lock keeps nobody out.
    pub fn holds(&self) -> bool {
        self.place.lock_file().exists()
    }
}
