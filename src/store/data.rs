//! The data folder: scores, saves and replays, kept whole through crashes and rival copies of the game.

use super::disk::{self, Lock};
use super::folder::{Folder, Notice};
use super::ledger::Ledger;
use super::{GameId, Name, Paths, SavedGame, Scores, Slot, StoreError, format, replay_file};
use crate::game::Mode;
use jiff::civil::DateTime;
use std::path::{Path, PathBuf};

/// The first release's score file. It also holds the last name used and the daily results.
const FIRST_SCORES: Ledger<Scores> = Ledger::named("scores");

/// The file that holds a mode's tables. A new mode gets a new one, so that older releases can still use theirs.
fn scores_of(mode: Mode) -> Ledger<Scores> {
    match mode {
        Mode::Classic | Mode::Arcade => FIRST_SCORES,
    }
}

/// Reads and writes the data folder. Every call blocks on the disk.
///
/// A damaged file is set aside with a [`Notice`] and then counts as absent. One from a newer
/// version is an error to read and to write.
#[derive(Debug)]
pub struct Store {
    folder: Folder,
    /// Finished games that the disk has refused so far.
    unrecorded: Vec<(SavedGame, Name, DateTime)>,
}

impl Store {
    pub fn new(paths: Paths) -> Store {
        Store { folder: Folder::new(paths.data_dir()), unrecorded: Vec::new() }
    }

    /// What has come up since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.folder.take_notices()
    }

    pub fn load_scores(&mut self) -> Result<Scores, StoreError> {
        let mut scores = FIRST_SCORES.load(&mut self.folder)?;
        let mut read = vec![FIRST_SCORES];
        for ledger in Mode::ALL.map(scores_of) {
            if !read.contains(&ledger) {
                let loaded = ledger.load(&mut self.folder);
                scores.join(self.folder.mention(loaded).unwrap_or_default());
                read.push(ledger);
            }
        }
        Ok(scores)
    }

    /// The game of this mode that was left unfinished, or finished but not yet passed to [`Store::finish`].
    pub fn load_save(&mut self, slot: Slot) -> Result<Option<SavedGame>, StoreError> {
        Ok(self.folder.load::<SavedGame>(&self.save_file(slot))?.filter(|game| game.mode() == slot.mode()))
    }

    pub fn load_last_game(&mut self) -> Result<Option<SavedGame>, StoreError> {
        self.folder.load(&self.last_game_file())
    }

    pub fn load_entry_replay(&mut self, id: GameId) -> Result<Option<SavedGame>, StoreError> {
        self.folder.load(&self.entry_file(id))
    }

    /// Replaces the save of the game's mode.
    pub fn write_save(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        let lock = self.folder.lock()?;
        // The old save may be all there is on disk of such a game. Its failure was reported when it finished.
        if !self.unrecorded.is_empty() {
            self.record_finished(&lock).ok();
        }
        let path = self.save_file(game.slot());
        write_game(&mut self.folder, &path, game, &lock)
    }

    pub fn write_last_game(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        let lock = self.folder.lock()?;
        let path = self.last_game_file();
        write_game(&mut self.folder, &path, game, &lock)
    }

    /// Records a game, keeps its replay if it enters a table, and removes its save. Returns the
    /// scores as they now stand, with other copies' entries. After an error the save remains, and
    /// the game is tried again with the next save or finish.
    pub fn finish(&mut self, game: &SavedGame, name: Name, date: DateTime) -> Result<Scores, StoreError> {
        // A game that can never be written must not hold up those after it.
        replay_file::seal(game, &self.entry_file(game.id))?;
        self.unrecorded.push((game.clone(), name, date));
        let lock = self.folder.lock()?;
        self.record_finished(&lock)?;
        drop(lock);
        self.load_scores()
    }

    /// Writes a replay for a friend into `exports/`, and returns its path.
    pub fn export_replay(&mut self, game: &SavedGame) -> Result<PathBuf, StoreError> {
        let dir = self.folder.path().join("exports");
        let stem = format!("{}-score-{}", game.file_stem(), game.replay.score);
        let bytes = replay_file::seal(game, &dir)?;
        let mut copy = 1;
        loop {
            let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
            let path = dir.join(format!("{stem}{suffix}.{}", SavedGame::EXTENSION));
            let is_exported = disk::read_limited(&path, bytes.len() as u64).is_ok_and(|old| old == bytes);
            if is_exported || disk::create(&path, &bytes)? {
                return Ok(path);
            }
            copy += 1;
        }
    }

    /// The replay of a table's entry.
    pub fn entry_file(&self, id: GameId) -> PathBuf {
        self.replays_dir().join(format!("{id}.{}", SavedGame::EXTENSION))
    }

    /// Replay, then scores, then the save's removal. Cut short anywhere, the save is still there to
    /// be finished again, and the game's id keeps it from entering twice.
    fn record_finished(&mut self, lock: &Lock) -> Result<(), StoreError> {
        while let Some((game, name, date)) = self.unrecorded.first().cloned() {
            let (entry_file, mut dropped, mut entered) = (self.entry_file(game.id), Vec::new(), false);
            scores_of(game.mode()).update(&mut self.folder, lock, |scores, folder| {
                dropped.extend(scores.tables().iter().flat_map(|table| &table.entries).map(|entry| entry.id));
                dropped.push(game.id);
                entered = scores.record(&game, name.clone(), date).is_some();
                dropped.retain(|&id| !scores.contains(id));
                if entered { write_game(folder, &entry_file, &game, lock) } else { Ok(()) }
            })?;
            if entered && scores_of(game.mode()) != FIRST_SCORES {
                let named = FIRST_SCORES.update(&mut self.folder, lock, |scores, _| {
                    scores.last_name = name;
                    Ok(())
                });
                self.folder.mention(named);
            }
            self.unrecorded.remove(0);

            // The scores are safe, so from here on a failure is only worth a notice.
            let tidied = dropped.into_iter().try_for_each(|id| disk::remove(&self.entry_file(id)));
            self.folder.mention(tidied);
            self.folder.mention(self.remove_save_of(&game));
        }
        disk::sweep_drafts(self.folder.path());
        disk::sweep_drafts(&self.replays_dir());
        Ok(())
    }

    /// Another copy of the game may have saved its own game there since.
    fn remove_save_of(&self, game: &SavedGame) -> Result<(), StoreError> {
        let path = self.save_file(game.slot());
        match format::read_unchecked::<SavedGame>(&path) {
            Ok(saved) if saved.id == game.id => disk::remove(&path),
            _ => Ok(()),
        }
    }

    fn save_file(&self, slot: Slot) -> PathBuf {
        self.folder.path().join(format!("save-{}.{}", slot.key(), SavedGame::EXTENSION))
    }

    fn last_game_file(&self) -> PathBuf {
        self.folder.path().join(format!("last-game.{}", SavedGame::EXTENSION))
    }

    fn replays_dir(&self) -> PathBuf {
        self.folder.path().join("replays")
    }
}

fn write_game(folder: &mut Folder, path: &Path, game: &SavedGame, lock: &Lock) -> Result<(), StoreError> {
    // Neither a damaged file nor a newer one may be overwritten.
    folder.read_or_set_aside(path, format::read_unchecked::<SavedGame>, lock)?;
    replay_file::write_replay(path, game)
}
