//! The progress on disk. Like a score, a change is first left in the folder as a small file, which needs no lock.

use super::folder::Folder;
use super::ledger::Ledger;
use super::{Progress, StoreError, StorePath, format};

const LEDGER: Ledger<Progress> = Ledger::named("progress");
const UNFILED: &str = "unfiled";

#[derive(Clone, Debug, Default)]
pub(super) struct ProgressFile {
    /// What the disk has refused so far.
    unwritten: Progress,
    /// The folder has changes that the ledger lacks.
    has_unfiled: bool,
}

impl ProgressFile {
    /// With every change in it, filed or not.
    pub fn load(&mut self, folder: &mut Folder) -> Result<Progress, StoreError> {
        // Read first, so that one that is filed meanwhile is seen twice rather than never.
        let unfiled = read_unfiled(folder);
        self.has_unfiled |= !unfiled.is_empty();
        let mut progress = LEDGER.load(folder)?;
        unfiled.iter().map(|(_, change)| change).chain([&self.unwritten]).for_each(|change| progress.merge(change));
        Ok(progress)
    }

    pub fn change(&mut self, change: &Progress) {
        self.unwritten.merge(change);
    }

    /// Takes over the changes that were left in another folder.
    pub fn take_in(&mut self, other: &mut Folder) {
        read_unfiled(other).iter().for_each(|(_, change)| self.change(change));
    }

    pub fn is_behind(&self) -> bool {
        self.has_unfiled || !self.unwritten.is_empty()
    }

    /// Leaves the changes in the folder.
    pub fn write(&mut self, folder: &Folder) -> Result<(), StoreError> {
        if !self.unwritten.is_empty() {
            let file = folder.path().join(UNFILED).join(format!("{:016x}.progress", folder.path().storage().random()));
            format::write(&file, &self.unwritten)?;
            (self.unwritten, self.has_unfiled) = (Progress::default(), true);
        }
        Ok(())
    }

    /// Moves the folder's changes into the ledger. Cut short anywhere, it can be done again.
    pub fn file(&mut self, folder: &mut Folder) -> Result<(), StoreError> {
        if self.has_unfiled {
            let lock = folder.lock()?;
            let unfiled = read_unfiled(folder);
            LEDGER.update(folder, &lock, |progress| unfiled.iter().for_each(|(_, change)| progress.merge(change)))?;
            unfiled.iter().try_for_each(|(file, _)| file.remove())?;
            self.has_unfiled = false;
        }
        Ok(())
    }
}

fn read_unfiled(folder: &mut Folder) -> Vec<(StorePath, Progress)> {
    folder.load_all(UNFILED)
}
