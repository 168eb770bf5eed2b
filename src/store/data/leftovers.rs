//! Changes that wait outside the usual files: in those of 1.1.0, and where "Save elsewhere" put them.
//!
//! They join the store's queues as if they had just been made, so a removal or a new name among them stands. That is how
//! they differ from an import, which only adds.

use super::{REPLAYS, Store, entry_file, file_name};
use crate::store::folder::{Folder, SharedFile};
use crate::store::format::{self, Stored};
use crate::store::{GameId, PlayerId, SavedGame, Scores, StoreError, StorePath};
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::PathBuf;

/// How the folders in a spare folder are named. No other is read or removed, wherever a link may lead.
const UNSAVED: &str = "popfall-games-";
/// A folder with a file for each change, in the order of their names.
const UNFILED: &str = "unfiled";

impl Store {
    /// Queues what 1.1.0 kept in other files. An older name must not outlast a newer, so the oldest go first.
    pub(super) fn queue_old_files(&mut self) {
        let rush_file = SharedFile::new("scores-rush", Scores::merge);
        let [main, backup] = rush_file.files(&self.folder);
        if main.is_taken() || backup.is_taken() {
            let rush = rush_file.load(&mut self.folder);
            if let Some(rush) = self.folder.mention(rush) {
                let last_name = self.scores.load(&mut self.folder).unwrap_or_default().last_name;
                self.scores.queued.push(Scores { last_name, ..rush });
                self.leftovers.extend([backup, main]);
            }
        }
        // An empty file for each game that the player removed.
        let markers = self.folder.path().join("removed");
        let removed: BTreeSet<GameId> = markers.list().iter().filter_map(number_in_name).map(GameId).collect();
        if !removed.is_empty() {
            self.scores.queued.push(Scores { removed, ..Scores::default() });
            self.leftovers.push(markers);
        }
        // One from a newer version is left for that version.
        for (file, change) in load_each(&mut self.folder, UNFILED).into_iter().flatten() {
            self.scores.queued.push(change);
            self.leftovers.push(file);
        }
        for (file, change) in load_each(&mut self.folder, UNFILED).into_iter().flatten() {
            self.files_of(PlayerId::FIRST).progress.queued.push(change);
            self.leftovers.push(file);
        }
    }

    /// Hands the games and results that the disk has refused to the first spare folder that takes them, and returns it.
    pub fn save_elsewhere(&mut self) -> Result<PathBuf, StoreError> {
        let mut refusal = StoreError::NoHome;
        for spare in &self.spare_dirs {
            // One for each time, since another window may be taking back an earlier one.
            let dir = spare.join(format!("{UNSAVED}{:08x}", spare.storage().random() as u32));
            if let Err(error) = self.write_queues_to(&dir) {
                dir.storage().remove_folder(&dir);
                refusal = error;
            } else {
                let spare = spare.to_path_buf();
                *self = Store { player: self.player, ..Store::at(self.folder.path(), self.spare_dirs.clone()) };
                return Ok(spare);
            }
        }
        Err(refusal)
    }

    fn write_queues_to(&self, dir: &StorePath) -> Result<(), StoreError> {
        self.replays.iter().try_for_each(|game| format::write(&entry_file(dir, game.id), game))?;
        write_unfiled(&self.scores, dir).and_then(|()| write_unfiled(&self.players, dir))?;
        self.own.iter().try_for_each(|(player, own)| {
            let dir = player.folder(dir);
            write_unfiled(&own.progress, &dir)?;
            own.saves.held().try_for_each(|game| format::write(&dir.join(file_name(game.id)), game))
        })
    }

    /// Takes back what [`Store::save_elsewhere`] left.
    pub fn take_back_spares(&mut self) -> Result<(), StoreError> {
        let is_ours = |dir: &StorePath| dir.file_name().is_some_and(|name| name.to_string_lossy().starts_with(UNSAVED));
        for dir in Vec::from_iter(self.spare_dirs.iter().flat_map(StorePath::list).filter(is_ours)) {
            let queued = self.queue_spare(dir);
            self.folder.mention(queued);
        }
        self.catch_up()
    }

    /// The folder is removed whole, so one with a file that cannot be read is left whole.
    fn queue_spare(&mut self, dir: StorePath) -> Result<(), StoreError> {
        let (scores, players) = (load_all(&dir, UNFILED)?, load_all(&dir, UNFILED)?);
        let (replays, others, mut own) = (load_all(&dir, REPLAYS)?, dir.join(PlayerId::FOLDERS).list(), Vec::new());
        for player in others.iter().filter_map(number_in_name).chain([0]).map(|id| PlayerId(id as u32)) {
            own.push((player, load_all(&player.folder(&dir), UNFILED)?, load_all(&player.folder(&dir), "")?));
        }
        self.scores.queued.extend(scores);
        self.players.queued.extend(players);
        self.replays.extend(replays);
        for (player, progress, saves) in own {
            let own = self.files_of(player);
            own.progress.queued.extend(progress);
            saves.iter().for_each(|game| own.saves.adopt(game, &own.folder));
        }
        self.leftovers.push(dir);
        Ok(())
    }
}

fn write_unfiled<T: Stored>(changes: &SharedFile<T>, dir: &StorePath) -> Result<(), StoreError> {
    let file = |number: usize| dir.join(UNFILED).join(format!("{}-{number:010}.bin", changes.name));
    changes.queued.iter().enumerate().try_for_each(|(number, change)| format::write(&file(number), change))
}

/// The files in a subfolder that hold a `T`, told by their contents.
fn load_each<T: Stored>(folder: &mut Folder, subfolder: &str) -> Vec<Result<(StorePath, T), StoreError>> {
    let is_ours = |extension: &OsStr| ["bin", "progress", SavedGame::EXTENSION].iter().any(|it| extension == *it);
    let files = folder.path().join(subfolder).list().into_iter();
    let files = files.filter(|file| file.extension().is_some_and(is_ours) && !format::is_another_kind::<T>(file));
    files.filter_map(|file| Some(folder.load(&file).transpose()?.map(|value| (file, value)))).collect()
}

fn load_all<T: Stored>(dir: &StorePath, subfolder: &str) -> Result<Vec<T>, StoreError> {
    load_each(&mut Folder::new(dir), subfolder).into_iter().map(|loaded| Ok(loaded?.1)).collect()
}

fn number_in_name(file: &StorePath) -> Option<u64> {
    u64::from_str_radix(file.file_name()?.to_str()?, 16).ok()
}
