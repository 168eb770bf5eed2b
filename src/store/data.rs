//! The data folder: scores, saves and replays, kept whole through crashes and rival copies of the game.

use super::disk::{self, Lock};
use super::envelope::{self, Stored};
use super::text::shown;
use super::{GameId, Name, Paths, SavedGame, Scores, StoreError};
use crate::game::Mode;
use jiff::civil::DateTime;
use std::path::{Path, PathBuf};

/// Something the player should hear of, though the call that met it went on.
#[derive(Debug, thiserror::Error)]
pub enum Notice {
    #[error("{cause}; it was set aside as {}", shown(Path::new(aside.file_name().unwrap_or_default())))]
    SetAside { cause: StoreError, aside: PathBuf },
    #[error("the last good scores were restored")]
    ScoresRestored,
    #[error("{0}")]
    Trouble(StoreError),
}

/// Reads and writes the data folder. Every call blocks on the disk.
///
/// A damaged file is set aside with a [`Notice`] and then counts as absent. One from a newer
/// version is an error to read and to write.
#[derive(Debug)]
pub struct Store {
    paths: Paths,
    notices: Vec<Notice>,
    /// Finished games that the disk has refused so far.
    unrecorded: Vec<(SavedGame, Name, DateTime)>,
}

impl Store {
    pub fn new(paths: Paths) -> Store {
        Store { paths, notices: Vec::new(), unrecorded: Vec::new() }
    }

    /// What has come up since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn load_scores(&mut self) -> Result<Scores, StoreError> {
        let [main, spare] = self.score_files();
        let trouble = match envelope::read(&main) {
            Err(error) if error.is_not_found() && !spare.exists() => return Ok(Scores::default()),
            Err(error) if error.is_not_found() || error.is_damage() => error,
            result => return result,
        };
        self.lock().and_then(|lock| self.recover_scores(&lock)).or_else(|unmended| {
            // The folder cannot be written, but the spare can still be shown.
            let Ok(scores) = envelope::read(&spare) else {
                return Err(if trouble.is_damage() { trouble } else { unmended });
            };
            self.notices.extend([trouble, unmended].map(Notice::Trouble));
            Ok(scores)
        })
    }

    /// The game of this mode that was left unfinished, or finished but not yet passed to [`Store::finish`].
    pub fn load_save(&mut self, mode: Mode) -> Result<Option<SavedGame>, StoreError> {
        Ok(self.load_game(&self.save_file(mode))?.filter(|game| game.mode() == mode))
    }

    pub fn load_last_game(&mut self) -> Result<Option<SavedGame>, StoreError> {
        self.load_game(&self.last_game_file())
    }

    pub fn load_entry_replay(&mut self, id: GameId) -> Result<Option<SavedGame>, StoreError> {
        self.load_game(&self.entry_file(id))
    }

    /// Replaces the save of the game's mode.
    pub fn write_save(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        let lock = self.lock()?;
        // The old save may be all there is on disk of such a game. Its failure was reported when it finished.
        if !self.unrecorded.is_empty() {
            self.record_finished(&lock).ok();
        }
        self.write_game(&self.save_file(game.mode()), game, &lock)
    }

    pub fn write_last_game(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        let lock = self.lock()?;
        self.write_game(&self.last_game_file(), game, &lock)
    }

    /// Records a game, keeps its replay if it enters a table, and removes its save. Returns the
    /// scores as they now stand, with other copies' entries. After an error the save remains, and
    /// the game is tried again with the next save or finish.
    pub fn finish(&mut self, game: &SavedGame, name: Name, date: DateTime) -> Result<Scores, StoreError> {
        // A game that can never be written must not hold up those after it.
        game.seal(&self.entry_file(game.id))?;
        self.unrecorded.push((game.clone(), name, date));
        let lock = self.lock()?;
        self.record_finished(&lock)
    }

    /// Writes a replay for a friend into `exports/`, and returns its path.
    pub fn export_replay(&mut self, game: &SavedGame) -> Result<PathBuf, StoreError> {
        let dir = self.paths.data_dir().join("exports");
        let stem = format!("{}-score-{}", game.file_stem(), game.replay.score);
        let bytes = game.seal(&dir)?;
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
    fn record_finished(&mut self, lock: &Lock) -> Result<Scores, StoreError> {
        let mut scores = self.recover_scores(lock)?;
        let before = scores.clone();
        let finished = self.unrecorded.clone();
        for (game, name, date) in &finished {
            if scores.record(game, name.clone(), *date).is_some() {
                self.write_game(&self.entry_file(game.id), game, lock)?;
            }
        }
        let [main, spare] = self.score_files();
        let bytes = envelope::seal(&scores, &main)?;
        if scores != before {
            disk::replace(&main, &bytes)?;
        }
        self.unrecorded.clear();

        // The scores are safe, so from here on a failure is only worth a notice.
        let spared = self
            .read_or_set_aside(&spare, envelope::read::<Scores>, lock)
            .and_then(|old| if old.unwrap_or_default() == scores { Ok(()) } else { disk::replace(&spare, &bytes) });
        let tidied = spared.and_then(|()| {
            let ids = before.tables().iter().flat_map(|table| &table.entries).map(|entry| entry.id);
            let ids = ids.chain(finished.iter().map(|(game, ..)| game.id));
            ids.filter(|&id| !scores.contains(id)).try_for_each(|id| disk::remove(&self.entry_file(id)))
        });
        let removed = finished.iter().try_for_each(|(game, ..)| self.remove_save_of(game));
        self.notices.extend([tidied, removed].into_iter().filter_map(Result::err).map(Notice::Trouble));
        disk::sweep_drafts(self.paths.data_dir());
        disk::sweep_drafts(&self.replays_dir());
        Ok(scores)
    }

    /// Another copy of the game may have saved its own game there since.
    fn remove_save_of(&self, game: &SavedGame) -> Result<(), StoreError> {
        let path = self.save_file(game.mode());
        match envelope::read_unchecked::<SavedGame>(&path) {
            Ok(saved) if saved.id == game.id => disk::remove(&path),
            _ => Ok(()),
        }
    }

    fn recover_scores(&mut self, lock: &Lock) -> Result<Scores, StoreError> {
        let [main, spare] = self.score_files();
        if let Some(scores) = self.read_or_set_aside(&main, envelope::read, lock)? {
            return Ok(scores);
        }
        let Some(scores) = self.read_or_set_aside(&spare, envelope::read, lock)? else {
            return Ok(Scores::default());
        };
        disk::replace(&main, &envelope::seal(&scores, &main)?)?;
        self.notices.push(Notice::ScoresRestored);
        Ok(scores)
    }

    fn load_game(&mut self, path: &Path) -> Result<Option<SavedGame>, StoreError> {
        match envelope::read(path) {
            Ok(game) => Ok(Some(game)),
            Err(error) if error.is_not_found() => Ok(None),
            // Read again under the lock, as another copy may have just replaced it.
            Err(error) if error.is_damage() => {
                self.lock().and_then(|lock| self.read_or_set_aside(path, envelope::read, &lock)).map_err(|_| error)
            }
            Err(error) => Err(error),
        }
    }

    fn write_game(&mut self, path: &Path, game: &SavedGame, lock: &Lock) -> Result<(), StoreError> {
        // Neither a damaged file nor a newer one may be overwritten.
        self.read_or_set_aside(path, envelope::read_unchecked::<SavedGame>, lock)?;
        super::write_replay(path, game)
    }

    fn read_or_set_aside<T: Stored>(
        &mut self,
        path: &Path,
        read: fn(&Path) -> Result<T, StoreError>,
        _lock: &Lock,
    ) -> Result<Option<T>, StoreError> {
        match read(path) {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.is_not_found() => Ok(None),
            Err(cause) if cause.is_damage() => {
                self.notices.push(Notice::SetAside { cause, aside: disk::set_aside(path)? });
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    fn lock(&self) -> Result<Lock, StoreError> {
        Lock::take(self.paths.data_dir())
    }

    /// The scores, and a copy to restore them from.
    fn score_files(&self) -> [PathBuf; 2] {
        ["scores.bin", "scores.bak"].map(|name| self.paths.data_dir().join(name))
    }

    fn save_file(&self, mode: Mode) -> PathBuf {
        self.paths.data_dir().join(format!("save-{}.{}", mode.key(), SavedGame::EXTENSION))
    }

    fn last_game_file(&self) -> PathBuf {
        self.paths.data_dir().join(format!("last-game.{}", SavedGame::EXTENSION))
    }

    fn replays_dir(&self) -> PathBuf {
        self.paths.data_dir().join("replays")
    }
}
