//! The scores and the progress on disk, and the changes on their way to them.
//!
//! A change is first left in the folder as a small file, which needs no lock. From then on every copy of the game shows
//! it, and the first to get the lock files it. So a held lock delays nothing that a player can see.

use super::folder::{Folder, Ledger};
use super::{GameId, Progress, SavedGame, Scores, StoreError, StorePath, format};
use crate::rules::Mode;
use std::collections::VecDeque;

/// The first release's score file. It also holds the last name used and the daily results.
const FIRST_SCORES: Ledger<Scores> = Ledger::named("scores");

/// The file that holds a mode's tables.
fn scores_of(mode: Mode) -> Ledger<Scores> {
    match mode {
        // Versus has no tables.
        Mode::Classic | Mode::Arcade | Mode::Versus => FIRST_SCORES,
        Mode::Rush => Ledger::named("scores-rush"),
    }
}

/// Changes to the progress, and score files of one game each, which are numbered in the order to merge them.
const UNFILED: &str = "unfiled";
/// An empty file for each game that the player removed.
const REMOVED: &str = "removed";
const REPLAYS: &str = "replays";

#[derive(Clone, Debug)]
pub(super) enum Change {
    /// A game's result, or its entry under a new name.
    Enter(Scores),
    Remove(GameId),
}

#[derive(Clone, Debug, Default)]
pub(super) struct ScoreFiles {
    /// What the disk has refused so far, oldest first.
    unwritten: VecDeque<Change>,
    unwritten_replays: Vec<SavedGame>,
    /// The folder has changes that the score files lack.
    has_unfiled: bool,
}

impl ScoreFiles {
    /// The scores with every change in them, filed or not.
    pub fn load(&mut self, folder: &mut Folder) -> Result<Scores, StoreError> {
        // Read first, so that one that is filed meanwhile is seen twice rather than never.
        let unfiled = read_unfiled(folder);
        let mut scores = FIRST_SCORES.load(folder)?;
        for ledger in ledgers().into_iter().filter(|ledger| *ledger != FIRST_SCORES) {
            let loaded = ledger.load(folder);
            scores.join(folder.mention(loaded).unwrap_or_default());
        }
        let removed = read_removed(folder.path());
        let is_left_over = |&id: &GameId| scores.contains(id) || entry_file(folder.path(), id).is_taken();
        self.has_unfiled |= !unfiled.is_empty() || removed.iter().any(is_left_over);
        removed.into_iter().for_each(|id| scores.remove(id));
        unfiled.iter().for_each(|(_, result)| scores.merge(result));
        for change in &self.unwritten {
            match change {
                Change::Enter(result) => scores.merge(result),
                Change::Remove(id) => scores.remove(*id),
            }
        }
        Ok(scores)
    }

    pub fn change(&mut self, change: Change) {
        if let Change::Remove(id) = change {
            self.unwritten_replays.retain(|game| game.id != id);
        }
        self.unwritten.push_back(change);
    }

    pub fn keep_replay(&mut self, game: SavedGame) {
        self.unwritten_replays.push(game);
    }

    pub fn unwritten_replay(&self, id: GameId) -> Option<&SavedGame> {
        self.unwritten_replays.iter().find(|game| game.id == id)
    }

    /// Takes over the changes that were left in another folder.
    pub fn take_in(&mut self, other: &mut Folder) {
        other.load_all(REPLAYS).into_iter().for_each(|(_, game)| self.keep_replay(game));
        read_unfiled(other).into_iter().for_each(|(_, result)| self.change(Change::Enter(result)));
        read_removed(other.path()).into_iter().for_each(|id| self.change(Change::Remove(id)));
    }

    pub fn is_behind(&self) -> bool {
        self.has_unfiled || !self.unwritten.is_empty() || !self.unwritten_replays.is_empty()
    }

    /// Leaves the changes in the folder. A replay that is refused holds up no score.
    pub fn write(&mut self, folder: &Folder) -> Result<(), StoreError> {
        self.write_replays(folder.path()).and(self.write_changes(folder.path()))
    }

    fn write_replays(&mut self, dir: &StorePath) -> Result<(), StoreError> {
        while let Some(game) = self.unwritten_replays.last() {
            format::write(&entry_file(dir, game.id), game)?;
            self.unwritten_replays.pop();
        }
        Ok(())
    }

    fn write_changes(&mut self, dir: &StorePath) -> Result<(), StoreError> {
        while let Some(change) = self.unwritten.front() {
            match change {
                Change::Enter(result) => format::write(&next_unfiled(dir), result)?,
                Change::Remove(id) => dir.join(REMOVED).join(id.to_string()).write(&[])?,
            }
            self.unwritten.pop_front();
            self.has_unfiled = true;
        }
        Ok(())
    }

    /// Moves the folder's changes into the score files. Cut short anywhere, it can be done again.
    pub fn file(&mut self, folder: &mut Folder) -> Result<(), StoreError> {
        if !self.has_unfiled {
            return Ok(());
        }
        let lock = folder.lock()?;
        let (unfiled, removed) = (read_unfiled(folder), read_removed(folder.path()));
        let (mut dropped, mut last_name) = (removed.clone(), None);
        for ledger in ledgers().into_iter().rev() {
            let belongs = |result: &&Scores| result.mode().map_or(FIRST_SCORES, scores_of) == ledger;
            let results: Vec<&Scores> = unfiled.iter().map(|(_, result)| result).filter(belongs).collect();
            let is_needed = ledger == FIRST_SCORES || !results.is_empty();
            let updated = ledger.update(folder, &lock, |scores| {
                let mut ids: Vec<GameId> = scores.ids().collect();
                removed.iter().for_each(|&id| scores.remove(id));
                for result in results {
                    let is_new = !result.ids().any(|id| scores.contains(id));
                    scores.merge(result);
                    if is_new && result.ids().any(|id| scores.contains(id)) {
                        last_name = Some(scores.last_name().clone());
                    }
                    ids.extend(result.ids());
                }
                if let Some(name) = &last_name {
                    scores.last_name = name.clone();
                }
                // Removals are stored apart, as version 1 has no room for them.
                scores.removed.clear();
                dropped.extend(ids.into_iter().filter(|&id| !scores.contains(id)));
            });
            if is_needed {
                updated?;
            }
        }
        let replays = dropped.into_iter().map(|id| entry_file(folder.path(), id));
        replays.filter(|file| file.is_taken()).try_for_each(|file| file.remove())?;
        unfiled.iter().try_for_each(|(file, _)| file.remove())?;
        self.has_unfiled = false;
        ["", UNFILED, REMOVED, REPLAYS]
            .into_iter()
            .for_each(|dir| folder.path().storage().sweep(&folder.path().join(dir)));
        Ok(())
    }
}

pub(super) fn entry_file(dir: &StorePath, id: GameId) -> StorePath {
    dir.join(REPLAYS).join(format!("{id}.{}", SavedGame::EXTENSION))
}

/// Each once, [`FIRST_SCORES`] first.
fn ledgers() -> Vec<Ledger<Scores>> {
    let mut ledgers = vec![FIRST_SCORES];
    for ledger in Mode::ALL.map(scores_of) {
        if !ledgers.contains(&ledger) {
            ledgers.push(ledger);
        }
    }
    ledgers
}

/// The random part keeps two copies from choosing one name.
fn next_unfiled(dir: &StorePath) -> StorePath {
    let number_of = |file: &StorePath| file.file_name()?.to_str()?.split('-').next()?.parse::<u32>().ok();
    let last = dir.join(UNFILED).list().iter().filter_map(number_of).max().unwrap_or(0);
    dir.join(UNFILED).join(format!("{:010}-{:08x}.bin", last.saturating_add(1), dir.storage().random() as u32))
}

fn read_unfiled(folder: &mut Folder) -> Vec<(StorePath, Scores)> {
    folder.load_all(UNFILED)
}

fn read_removed(dir: &StorePath) -> Vec<GameId> {
    let id_of = |file: &StorePath| u64::from_str_radix(file.file_name()?.to_str()?, 16).ok().map(GameId);
    dir.join(REMOVED).list().iter().filter_map(id_of).collect()
}

const PROGRESS: Ledger<Progress> = Ledger::named("progress");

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
        let unfiled = folder.load_all::<Progress>(UNFILED);
        self.has_unfiled |= !unfiled.is_empty();
        let mut progress = PROGRESS.load(folder)?;
        unfiled.iter().map(|(_, change)| change).chain([&self.unwritten]).for_each(|change| progress.merge(change));
        Ok(progress)
    }

    pub fn change(&mut self, change: &Progress) {
        self.unwritten.merge(change);
    }

    /// Takes over the changes that were left in another folder.
    pub fn take_in(&mut self, other: &mut Folder) {
        other.load_all(UNFILED).iter().for_each(|(_, change)| self.change(change));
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
            let unfiled = folder.load_all::<Progress>(UNFILED);
            PROGRESS.update(folder, &lock, |progress| unfiled.iter().for_each(|(_, change)| progress.merge(change)))?;
            unfiled.iter().try_for_each(|(file, _)| file.remove())?;
            self.has_unfiled = false;
        }
        Ok(())
    }
}
