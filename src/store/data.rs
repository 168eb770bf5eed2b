//! The data folder: scores, saves and replays, kept whole through crashes and rival copies of the game.

use super::folder::{Folder, Notice};
use super::results::{Change, ProgressFile, ScoreFiles};
use super::saves::{Save, SaveStatus, Saves};
use super::{GameId, GivenUp, Name, Paths, Progress, SavedGame, Scores, Slot, StoreError, StorePath, format, results};
use jiff::civil::DateTime;
use std::path::PathBuf;

/// How the folders in a spare folder are named. No other is read or removed, wherever a link may lead.
const UNSAVED: &str = "popfall-games-";

/// Reads and writes the data folder. Every call blocks on the disk.
///
/// What the disk refuses is kept in memory, shows in all that is loaded, and is written by [`Store::catch_up`].
/// A damaged file is set aside with a [`Notice`] and then counts as absent. One from a newer version is never written.
#[derive(Debug)]
pub struct Store {
    folder: Folder,
    saves: Saves,
    scores: ScoreFiles,
    progress: ProgressFile,
    unwritten_last_game: Option<SavedGame>,
    paths: Paths,
    /// The folders of [`Store::save_elsewhere`] that were taken in. Each goes once this folder has what it held.
    taken_in: Vec<StorePath>,
}

impl Store {
    pub fn new(paths: Paths) -> Store {
        let folder = Folder::new(&paths.data);
        Store {
            folder,
            saves: Saves::default(),
            scores: ScoreFiles::default(),
            progress: ProgressFile::default(),
            unwritten_last_game: None,
            paths,
            taken_in: Vec::new(),
        }
    }

    /// What has come up since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.folder.take_notices()
    }

    pub fn load_scores(&mut self) -> Result<Scores, StoreError> {
        self.scores.load(&mut self.folder)
    }

    pub fn load_progress(&mut self) -> Result<Progress, StoreError> {
        self.progress.load(&mut self.folder)
    }

    /// Merges a change into the progress.
    pub fn add_progress(&mut self, change: &Progress) -> Result<(), StoreError> {
        self.progress.change(change);
        self.catch_up()
    }

    /// Every saved game, the latest first, and why any others cannot be read.
    pub fn load_saves(&mut self) -> (Vec<Save>, Vec<StoreError>) {
        self.saves.load(&mut self.folder)
    }

    /// The slot's latest game, whatever its [`SaveStatus`].
    pub fn load_save(&mut self, slot: Slot) -> Result<Option<SavedGame>, StoreError> {
        let (saves, errors) = self.load_saves();
        let save =
            saves.into_iter().filter(|it| it.game.slot() == slot).min_by_key(|it| it.status != SaveStatus::Resumable);
        match (save, errors.into_iter().next()) {
            (None, Some(error)) => Err(error),
            (save, _) => Ok(save.map(|save| save.game)),
        }
    }

    /// Takes an unfinished game for this window, until it is left or finished. None if it is no longer there.
    pub fn open_save(&mut self, id: GameId) -> Result<Option<SavedGame>, StoreError> {
        self.saves.open(id, &mut self.folder)
    }

    pub fn load_last_game(&mut self) -> Result<Option<SavedGame>, StoreError> {
        let path = self.last_game_file();
        self.unwritten_last_game.clone().map_or_else(|| self.folder.load(&path), |game| Ok(Some(game)))
    }

    pub fn load_entry_replay(&mut self, id: GameId) -> Result<Option<SavedGame>, StoreError> {
        let path = self.entry_file(id);
        self.scores.unwritten_replay(id).cloned().map_or_else(|| self.folder.load(&path), |game| Ok(Some(game)))
    }

    /// Saves a game in play, which is then this window's. The only other save that it may replace is `given_up`.
    pub fn write_save_over(&mut self, game: &SavedGame, given_up: Option<GivenUp>) -> Result<(), StoreError> {
        self.saves.keep(game, given_up);
        self.write_unlocked()
    }

    #[cfg(any(test, feature = "devtools"))]
    pub fn write_save(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        self.write_save_over(game, None)
    }

    /// Frees an unfinished game for other windows.
    pub fn leave(&mut self, id: GameId) -> Result<(), StoreError> {
        self.saves.leave(id);
        self.write_unlocked()
    }

    pub fn write_last_game(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        self.unwritten_last_game = Some(game.clone());
        self.catch_up_last_game()
    }

    /// Records a game, and keeps its replay if it enters a table. Doing so again changes nothing.
    pub fn enter(&mut self, game: &SavedGame, name: Name, date: DateTime) -> Result<(), StoreError> {
        let mut result = Scores::default();
        result.record(game, name, date);
        let scores = self.load_scores().unwrap_or_default();
        let enters = scores.rank_for(game).is_some();
        if !enters {
            result.tables.clear();
        }
        if enters || (scores.contains(game.id) && !self.entry_file(game.id).is_taken()) {
            self.scores.keep_replay(game.signed(None));
        }
        if enters || !result.daily.is_empty() {
            self.scores.change(Change::Enter(result));
        }
        self.saves.finish(game);
        self.catch_up()
    }

    /// Removes the save of a game that has nothing more to earn, once every result so far is on disk.
    pub fn remove_save(&mut self, id: GameId) -> Result<(), StoreError> {
        self.saves.spend(id);
        self.write_unlocked()
    }

    /// Enters a game and removes its save. Returns the scores as they now stand, with other copies' entries.
    #[cfg(any(test, feature = "devtools"))]
    pub fn finish(&mut self, game: &SavedGame, name: Name, date: DateTime) -> Result<Scores, StoreError> {
        self.enter(game, name, date).and(self.remove_save(game.id))?;
        self.load_scores()
    }

    /// Does nothing if the entry is gone.
    pub fn rename_entry(&mut self, id: GameId, name: Name) -> Result<(), StoreError> {
        if let Some(mut entry) = self.load_scores()?.only(id) {
            entry.rename(id, name);
            self.scores.change(Change::Enter(entry));
        }
        self.catch_up()
    }

    /// Removes an entry and its replay. That game can never enter again.
    pub fn remove_entry(&mut self, id: GameId) -> Result<(), StoreError> {
        self.scores.change(Change::Remove(id));
        self.catch_up()
    }

    /// Whether [`Store::catch_up`] has anything to do.
    pub fn is_behind(&self) -> bool {
        self.saves.is_behind()
            || self.scores.is_behind()
            || self.progress.is_behind()
            || self.unwritten_last_game.is_some()
    }

    /// Writes all that it can, and returns the first failure. A held lock is none, since the scores are safe without it.
    pub fn catch_up(&mut self) -> Result<(), StoreError> {
        let written = self.write_unlocked().and(self.catch_up_last_game());
        match self.scores.file(&mut self.folder).and_then(|()| self.progress.file(&mut self.folder)) {
            Err(StoreError::Locked(_)) => written,
            filed => written.and(filed),
        }
    }

    /// Writes a replay for a friend into `exports/`, and returns its path.
    pub fn export_replay(&mut self, game: &SavedGame) -> Result<PathBuf, StoreError> {
        let dir = self.folder.path().join("exports");
        let stem = format!("{}-score-{}", game.file_stem(), game.replay.score);
        let bytes = game.seal(&dir)?;
        let mut copy = 1;
        loop {
            let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
            let path = dir.join(format!("{stem}{suffix}.{}", SavedGame::EXTENSION));
            let is_exported = path.read(bytes.len() as u64).is_ok_and(|old| old == bytes);
            if is_exported || path.create(&bytes)? {
                return Ok(path.to_path_buf());
            }
            copy += 1;
        }
    }

    /// The replay of a table's entry.
    pub fn entry_file(&self, id: GameId) -> StorePath {
        results::entry_file(self.folder.path(), id)
    }

    /// Writes every game and result that is only in memory. Results come first, so that wherever this is cut short a
    /// finished game has them on disk, or still its save.
    pub fn write_unlocked(&mut self) -> Result<(), StoreError> {
        let results = self.progress.write(&self.folder).and(self.scores.write(&self.folder));
        let saves = self.saves.write(&mut self.folder, results.is_ok());
        results.and(saves)?;
        self.taken_in.drain(..).for_each(|dir| dir.storage().remove_folder(&dir));
        Ok(())
    }

    /// Hands the games and results that the disk has refused to the first spare folder that takes them, and returns it.
    pub fn save_elsewhere(&mut self) -> Result<PathBuf, StoreError> {
        let mut refusal = StoreError::NoHome;
        for spare in self.paths.spare_dirs.clone() {
            // One for each time, since another window may be taking in an earlier one.
            let dir = spare.join(format!("{UNSAVED}{:08x}", spare.storage().random() as u32));
            let mut other = Store::new(Paths::new(dir.clone()));
            (other.scores, other.progress) = (self.scores.clone(), self.progress.clone());
            self.saves.held().for_each(|game| other.saves.keep(game, None));
            if let Err(error) = other.write_unlocked() {
                dir.storage().remove_folder(&dir);
                refusal = error;
            } else {
                *self = Store::new(self.paths.clone());
                return Ok(spare.to_path_buf());
            }
        }
        Err(refusal)
    }

    /// Takes back what [`Store::save_elsewhere`] left.
    pub fn take_in_spares(&mut self) -> Result<(), StoreError> {
        let is_ours = |dir: &StorePath| dir.file_name().is_some_and(|name| name.to_string_lossy().starts_with(UNSAVED));
        for dir in self.paths.spare_dirs.iter().flat_map(StorePath::list).filter(is_ours) {
            let mut other = Folder::new(&dir);
            self.progress.take_in(&mut other);
            self.scores.take_in(&mut other);
            other.load_all("").iter().for_each(|(_, game)| self.saves.take_in(game, &self.folder));
            self.taken_in.push(dir);
        }
        self.write_unlocked()
    }

    fn catch_up_last_game(&mut self) -> Result<(), StoreError> {
        let path = self.last_game_file();
        let Some(game) = &self.unwritten_last_game else { return Ok(()) };
        // Neither a damaged file nor a newer one may be overwritten.
        let old = self.folder.read_or_set_aside(&path, format::read_unchecked::<SavedGame>);
        if !matches!(old, Err(StoreError::Newer(_))) {
            old.and_then(|_| format::write(&path, game))?;
        }
        self.unwritten_last_game = None;
        Ok(())
    }

    fn last_game_file(&self) -> StorePath {
        self.folder.path().join(format!("last-game.{}", SavedGame::EXTENSION))
    }
}
