//! The files that hold saves, and which window has which.

use super::{SavedGame, Slot, StoreError, StorePath};
use crate::host::Lock;
use std::time::Duration;

/// Long enough for another window to finish looking at the save.
const CLAIM_PATIENCE: Duration = Duration::from_millis(200);

/// `save-classic.popfall`, or `save-classic-2.popfall` and so on when that holds another game.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Place {
    file: StorePath,
}

/// The right to write a place. The system frees it if we are killed.
#[derive(Debug)]
pub(super) struct Claim {
    pub place: Place,
    _lock: Lock,
}

impl Place {
    /// `number` is 1 for the usual one.
    pub fn new(dir: &StorePath, slot: Slot, number: u32) -> Place {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        Place { file: dir.join(format!("save-{}{suffix}.{}", slot.key(), SavedGame::EXTENSION)) }
    }

    /// Those that have a file, the latest written first.
    pub fn all_in(dir: &StorePath) -> Vec<Place> {
        let place_of = |file: StorePath| {
            let number = file.file_stem()?.to_str()?.rsplit('-').next()?.parse().unwrap_or(1);
            Slot::all().map(|slot| Place::new(dir, slot, number)).find(|place| place.file == file)
        };
        let mut places: Vec<Place> = dir.list().into_iter().filter_map(place_of).collect();
        places.sort_by_cached_key(|place| std::cmp::Reverse(place.file.written()));
        places
    }

    pub fn file(&self) -> &StorePath {
        &self.file
    }

    pub fn is_vacant(&self) -> bool {
        !self.file.is_taken()
    }

    /// None if a window has it.
    pub fn claim(&self) -> Result<Option<Claim>, StoreError> {
        Ok(self.lock_file().lock(CLAIM_PATIENCE)?.map(|lock| Claim { place: self.clone(), _lock: lock }))
    }

    /// Returns what `read` found, and whether the place was free all the while.
    pub fn look<T>(&self, read: fn(&StorePath) -> T) -> (T, bool) {
        let mut found = None;
        let is_free = self.file.storage().peek(&self.lock_file(), &mut || found = Some(read(&self.file)));
        (found.unwrap_or_else(|| read(&self.file)), is_free)
    }

    /// A file of its own, since the save is replaced by each write. It is never removed, as two windows could then
    /// lock two different files.
    fn lock_file(&self) -> StorePath {
        self.file.at(self.file.with_file_name(format!(".{}.lock", self.file.file_stem().unwrap_or_default().display())))
    }
}

impl Claim {
    /// False if the folder was deleted under the game, when the lock keeps nobody out.
    pub fn holds(&self) -> bool {
        self.place.lock_file().is_taken()
    }
}
