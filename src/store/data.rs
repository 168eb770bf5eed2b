//! The data folder: scores, saves and replays, kept whole through crashes and rival copies of the game.

use super::folder::{Folder, Notice, SharedFile};
use super::saves::{Save, SaveStatus, Saves};
use super::{GameId, GivenUp, Name, Paths, Progress, SavedGame, Scores, Slot, StoreError, StorePath, format};
use jiff::civil::DateTime;
use std::collections::BTreeSet;
use std::path::PathBuf;

/// How the folders in a spare folder are named. No other is read or removed, wherever a link may lead.
const UNSAVED: &str = "popfall-games-";
/// Score and progress files to merge in, in the order of their names.
const UNFILED: &str = "unfiled";
const REPLAYS: &str = "replays";

/// Reads and writes the data folder. Every call blocks on the disk.
///
/// Each change is queued in memory, where all that is loaded shows it, until [`Store::catch_up`] has written it.
/// A damaged file is set aside with a [`Notice`] and then counts as absent. One from a newer version is never written.
#[derive(Debug)]
pub struct Store {
    folder: Folder,
    spare_dirs: Vec<StorePath>,
    queue: Queue,
}

/// All that waits for the disk, in the order that it is written. So wherever that is cut short, an entry has its replay,
/// a finished game has its results or still its save, and an imported file is merged or still there.
#[derive(Debug)]
struct Queue {
    replays: Vec<SavedGame>,
    scores: SharedFile<Scores>,
    progress: SharedFile<Progress>,
    saves: Saves,
    /// Files and folders to remove, whose contents are among the above.
    imported: Vec<StorePath>,
    last_game: Option<SavedGame>,
}

impl Queue {
    fn new() -> Queue {
        Queue {
            replays: Vec::new(),
            scores: SharedFile::new("scores", Scores::merge),
            progress: SharedFile::new("progress", Progress::merge),
            saves: Saves::default(),
            imported: Vec::new(),
            last_game: None,
        }
    }

    /// Queues the results that a folder has outside its scores and its progress, as 1.1.0 left some.
    /// Returns where they were, in the order to remove them: an older name must not outlast a newer.
    fn import(&mut self, folder: &mut Folder) -> Vec<StorePath> {
        let mut sources = Vec::new();
        let rush_file = SharedFile::new("scores-rush", Scores::merge);
        let [main, backup] = rush_file.files(folder);
        if main.is_taken() || backup.is_taken() {
            let rush = rush_file.load(folder);
            if let Some(rush) = folder.mention(rush) {
                let last_name = self.scores.load(folder).unwrap_or_default().last_name;
                self.scores.queued.push(Scores { last_name, ..rush });
                sources.extend([backup, main]);
            }
        }
        // An empty file for each game that the player removed.
        let markers = folder.path().join("removed");
        let removed: BTreeSet<GameId> = markers.list().iter().filter_map(id_in_name).collect();
        if !removed.is_empty() {
            self.scores.queued.push(Scores { removed, ..Scores::default() });
            sources.push(markers);
        }
        for (file, change) in folder.load_all(UNFILED) {
            self.scores.queued.push(change);
            sources.push(file);
        }
        for (file, change) in folder.load_all(UNFILED) {
            self.progress.queued.push(change);
            sources.push(file);
        }
        sources
    }

    /// Writes the games and results into a new folder, to be imported later.
    fn export(&self, dir: &StorePath) -> Result<(), StoreError> {
        let unfiled = |name: String| dir.join(UNFILED).join(name);
        self.replays.iter().try_for_each(|game| format::write(&entry_file(dir, game.id), game))?;
        for (number, change) in self.scores.queued.iter().enumerate() {
            format::write(&unfiled(format!("{number:010}.bin")), change)?;
        }
        for (number, change) in self.progress.queued.iter().enumerate() {
            format::write(&unfiled(format!("{number:010}.progress")), change)?;
        }
        self.saves.held().try_for_each(|game| format::write(&dir.join(file_name(game.id)), game))
    }
}

impl Store {
    /// What there is to import shows at once, and is moved by the first write.
    pub fn new(paths: Paths) -> Store {
        let (mut folder, mut queue) = (Folder::new(&paths.data), Queue::new());
        queue.imported = queue.import(&mut folder);
        Store { folder, spare_dirs: paths.spare_dirs, queue }
    }

    /// What has come up since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.folder.notices)
    }

    pub fn load_scores(&mut self) -> Result<Scores, StoreError> {
        let scores = self.queue.scores.load(&mut self.folder)?;
        // A kill can leave the replay of a removed entry. Any write of the scores deletes it.
        if self.queue.scores.queued.is_empty() && scores.removed.iter().any(|&id| self.entry_file(id).is_taken()) {
            self.queue.scores.queued.push(Scores::default());
        }
        Ok(scores)
    }

    pub fn load_progress(&mut self) -> Result<Progress, StoreError> {
        self.queue.progress.load(&mut self.folder)
    }

    /// Merges a change into the progress.
    pub fn add_progress(&mut self, change: &Progress) -> Result<(), StoreError> {
        self.queue.progress.queued.push(change.clone());
        self.catch_up()
    }

    /// Every saved game, the latest first, and why any others cannot be read.
    pub fn load_saves(&mut self) -> (Vec<Save>, Vec<StoreError>) {
        self.queue.saves.load(&mut self.folder)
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
        self.queue.saves.open(id, &mut self.folder)
    }

    pub fn load_last_game(&mut self) -> Result<Option<SavedGame>, StoreError> {
        let path = self.last_game_file();
        self.queue.last_game.clone().map_or_else(|| self.folder.load(&path), |game| Ok(Some(game)))
    }

    pub fn load_entry_replay(&mut self, id: GameId) -> Result<Option<SavedGame>, StoreError> {
        let path = self.entry_file(id);
        let queued = self.queue.replays.iter().find(|game| game.id == id);
        queued.cloned().map_or_else(|| self.folder.load(&path), |game| Ok(Some(game)))
    }

    /// Saves a game in play, which is then this window's. The only other save that it may replace is `given_up`.
    pub fn write_save_over(&mut self, game: &SavedGame, given_up: Option<GivenUp>) -> Result<(), StoreError> {
        self.queue.saves.keep(game, given_up);
        self.catch_up()
    }

    #[cfg(any(test, feature = "devtools"))]
    pub fn write_save(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        self.write_save_over(game, None)
    }

    /// Frees an unfinished game for other windows.
    pub fn leave(&mut self, id: GameId) -> Result<(), StoreError> {
        self.queue.saves.leave(id);
        self.catch_up()
    }

    pub fn write_last_game(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        self.queue.last_game = Some(game.clone());
        self.catch_up()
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
            self.queue.replays.push(game.signed(None));
        }
        if enters || !result.daily.is_empty() {
            self.queue.scores.queued.push(result);
        }
        self.queue.saves.finish(game);
        self.catch_up()
    }

    /// Removes the save of a game that has nothing more to earn, once every result so far is on disk.
    pub fn remove_save(&mut self, id: GameId) -> Result<(), StoreError> {
        self.queue.saves.spend(id);
        self.catch_up()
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
            self.queue.scores.queued.push(entry);
        }
        self.catch_up()
    }

    /// Removes an entry and its replay. That game can never enter again.
    pub fn remove_entry(&mut self, id: GameId) -> Result<(), StoreError> {
        self.queue.replays.retain(|game| game.id != id);
        self.queue.scores.queued.push(Scores { removed: [id].into(), ..Scores::default() });
        self.catch_up()
    }

    /// Whether [`Store::catch_up`] has anything to do.
    pub fn is_behind(&self) -> bool {
        let Queue { replays, scores, progress, saves, imported, last_game } = &self.queue;
        let has_results = !(replays.is_empty() && scores.queued.is_empty() && progress.queued.is_empty());
        has_results || saves.is_behind() || !imported.is_empty() || last_game.is_some()
    }

    /// Writes all that it can, and returns the first failure.
    pub fn catch_up(&mut self) -> Result<(), StoreError> {
        self.write_games().and(self.write_queued_last_game())
    }

    /// The same for all that a player would miss, which is all but the copy of the last game.
    pub fn write_games(&mut self) -> Result<(), StoreError> {
        // A replay that is refused holds up no score.
        let results = self.write_replays().and(self.write_scores());
        let results = results.and(self.queue.progress.write(&mut self.folder, |_, _| Ok(())));
        // A save's failure comes first, as that of the results may be only a held lock.
        self.queue.saves.write(&mut self.folder, results.is_ok()).and(results)?;
        for source in &self.queue.imported {
            if source.is_folder() { source.storage().remove_folder(source) } else { source.remove()? }
        }
        self.queue.imported.clear();
        Ok(())
    }

    /// Writes a replay for a friend into `exports/`, and returns its path.
    pub fn export_replay(&mut self, game: &SavedGame) -> Result<PathBuf, StoreError> {
        let dir = self.folder.path().join("exports");
        let stem = format!("{}-score-{}", game.file_stem(), game.replay.score);
        dir.add(&stem, SavedGame::EXTENSION, &game.seal(&dir)?)
    }

    /// The replay of a table's entry.
    pub fn entry_file(&self, id: GameId) -> StorePath {
        entry_file(self.folder.path(), id)
    }

    /// Hands the games and results that the disk has refused to the first spare folder that takes them, and returns it.
    pub fn save_elsewhere(&mut self) -> Result<PathBuf, StoreError> {
        let mut refusal = StoreError::NoHome;
        for spare in &self.spare_dirs {
            // One for each time, since another window may be importing an earlier one.
            let dir = spare.join(format!("{UNSAVED}{:08x}", spare.storage().random() as u32));
            if let Err(error) = self.queue.export(&dir) {
                dir.storage().remove_folder(&dir);
                refusal = error;
            } else {
                self.queue = Queue::new();
                return Ok(spare.to_path_buf());
            }
        }
        Err(refusal)
    }

    /// Takes back what [`Store::save_elsewhere`] left.
    pub fn import_spares(&mut self) -> Result<(), StoreError> {
        let is_ours = |dir: &StorePath| dir.file_name().is_some_and(|name| name.to_string_lossy().starts_with(UNSAVED));
        for dir in self.spare_dirs.iter().flat_map(StorePath::list).filter(is_ours) {
            let mut spare = Folder::new(&dir);
            self.queue.import(&mut spare);
            self.queue.replays.extend(spare.load_all(REPLAYS).into_iter().map(|(_, game)| game));
            spare.load_all("").iter().for_each(|(_, game)| self.queue.saves.import(game, &self.folder));
            self.queue.imported.push(dir);
        }
        self.catch_up()
    }

    fn write_replays(&mut self) -> Result<(), StoreError> {
        while let Some(game) = self.queue.replays.last() {
            format::write(&self.entry_file(game.id), game)?;
            self.queue.replays.pop();
        }
        Ok(())
    }

    /// Deletes the replays of the entries that go.
    fn write_scores(&mut self) -> Result<(), StoreError> {
        let dir = self.folder.path().clone();
        let offered: Vec<GameId> = self.queue.scores.queued.iter().flat_map(Scores::ids).collect();
        self.queue.scores.write(&mut self.folder, |before, after| {
            dir.storage().sweep(&dir);
            dir.storage().sweep(&dir.join(REPLAYS));
            let known = before.ids().chain(offered).chain(after.removed.iter().copied());
            let replays = known.filter(|&id| !after.contains(id)).map(|id| entry_file(&dir, id));
            replays.filter(StorePath::is_taken).try_for_each(|file| file.remove())
        })
    }

    fn write_queued_last_game(&mut self) -> Result<(), StoreError> {
        let path = self.last_game_file();
        let Some(game) = &self.queue.last_game else { return Ok(()) };
        // Neither a damaged file nor a newer one may be overwritten.
        let old = self.folder.read_or_set_aside(&path, format::read_unchecked::<SavedGame>);
        if !matches!(old, Err(StoreError::Newer(_))) {
            old.and_then(|_| format::write(&path, game))?;
        }
        self.queue.last_game = None;
        Ok(())
    }

    fn last_game_file(&self) -> StorePath {
        self.folder.path().join(format!("last-game.{}", SavedGame::EXTENSION))
    }
}

fn entry_file(dir: &StorePath, id: GameId) -> StorePath {
    dir.join(REPLAYS).join(file_name(id))
}

fn file_name(id: GameId) -> String {
    format!("{id}.{}", SavedGame::EXTENSION)
}

fn id_in_name(file: &StorePath) -> Option<GameId> {
    u64::from_str_radix(file.file_name()?.to_str()?, 16).ok().map(GameId)
}
