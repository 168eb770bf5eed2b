//! The data folder: players, scores, saves and replays, kept whole through crashes and rival copies of the game.

mod leftovers;

use super::folder::{Folder, Notice, SharedFile};
use super::saves::{Save, SaveStatus, Saves};
use super::{
    Comfort, GameId, GivenUp, Name, Paths, Player, PlayerId, Players, Progress, SavedGame, Scores, Slot, StoreError,
    StorePath, format,
};
use crate::rules::Game;
use jiff::civil::DateTime;
use std::collections::BTreeMap;
use std::path::PathBuf;

const REPLAYS: &str = "replays";

/// Reads and writes the data folder. Every call blocks on the disk.
///
/// Each change is queued in memory, where all that is loaded shows it, until [`Store::catch_up`] has written it.
/// A damaged file is set aside with a [`Notice`] and then counts as absent. One from a newer version is never written.
///
/// Progress, saves and the last game are those of the current [player](Store::player).
///
/// The queues are written in the order of the fields. So wherever that is cut short, an entry has its replay, a finished
/// game has its results or still its save, and a leftover is merged or still there.
#[derive(Debug)]
pub struct Store {
    folder: Folder,
    spare_dirs: Vec<StorePath>,
    player: PlayerId,
    replays: Vec<SavedGame>,
    scores: SharedFile<Scores>,
    /// Of each player whose files have been asked for.
    own: BTreeMap<PlayerId, Own>,
    players: SharedFile<Players>,
    /// Files and folders to remove, whose contents are among the above.
    leftovers: Vec<StorePath>,
}

/// One player's files.
#[derive(Debug)]
pub(super) struct Own {
    pub folder: Folder,
    pub progress: SharedFile<Progress>,
    pub saves: Saves,
    pub last_game: Option<SavedGame>,
}

impl Own {
    pub fn load_last_game(&mut self) -> Result<Option<SavedGame>, StoreError> {
        self.last_game.clone().map_or_else(|| self.folder.load(&self.last_game_file()), |game| Ok(Some(game)))
    }

    fn write_last_game(&mut self) -> Result<(), StoreError> {
        let path = self.last_game_file();
        let Some(game) = &self.last_game else { return Ok(()) };
        // Neither a damaged file nor a newer one may be overwritten.
        let old = self.folder.read_or_set_aside(&path, format::read_unchecked::<SavedGame>);
        if !matches!(old, Err(StoreError::Newer(_))) {
            old.and_then(|_| format::write(&path, game))?;
        }
        self.last_game = None;
        Ok(())
    }

    fn last_game_file(&self) -> StorePath {
        self.folder.path().join(format!("last-game.{}", SavedGame::EXTENSION))
    }
}

impl Store {
    /// What an old version left in other files shows at once, and is moved by the first write.
    pub fn new(paths: Paths) -> Store {
        let mut store = Store::at(&paths.data, paths.spare_dirs);
        store.queue_old_files();
        store.player = paths.player.unwrap_or_else(|| store.load_players().unwrap_or_default().usual());
        store
    }

    fn at(data: &StorePath, spare_dirs: Vec<StorePath>) -> Store {
        Store {
            folder: Folder::new(data),
            spare_dirs,
            player: PlayerId::FIRST,
            replays: Vec::new(),
            scores: SharedFile::new("scores", Scores::merge),
            own: BTreeMap::new(),
            players: SharedFile::new("players", Players::merge),
            leftovers: Vec::new(),
        }
    }

    fn own(&mut self) -> &mut Own {
        self.files_of(self.player)
    }

    pub(super) fn files_of(&mut self, player: PlayerId) -> &mut Own {
        self.own.entry(player).or_insert_with(|| Own {
            folder: Folder::new(&player.folder(self.folder.path())),
            progress: SharedFile::new("progress", Progress::merge),
            saves: Saves::default(),
            last_game: None,
        })
    }

    /// What has come up since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let folders = [&mut self.folder].into_iter().chain(self.own.values_mut().map(|own| &mut own.folder));
        folders.flat_map(|folder| folder.notices.drain(..)).collect()
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// For this store only. What is queued still goes to the player before.
    pub fn switch_to(&mut self, player: PlayerId) {
        self.own().saves.leave_all();
        self.player = player;
    }

    /// None are listed while somebody plays alone.
    pub fn load_players(&mut self) -> Result<Players, StoreError> {
        self.players.load(&mut self.folder)
    }

    /// The same, but a lone player is listed too, under the last name that they entered.
    pub fn load_household(&mut self) -> Result<Players, StoreError> {
        let mut players = self.load_players()?;
        if players.all.is_empty() {
            players.all.push(Player { name: self.load_scores().unwrap_or_default().last_name, ..Player::default() });
        }
        Ok(players)
    }

    /// Queues a change. From the first one on the scores are everyone's, so what only they knew is put in the progress.
    pub fn edit_players(&mut self, edit: impl FnOnce(&mut Players)) -> Result<(), StoreError> {
        let (before, mut after) = (self.load_players()?, self.load_household()?);
        if before.all.is_empty() {
            let whole = self.load_whole_progress(PlayerId::FIRST).unwrap_or_default();
            self.files_of(PlayerId::FIRST).progress.queued.push(whole);
        }
        edit(&mut after);
        self.players.queued.push(after.changes_since(&before));
        Ok(())
    }

    /// The player of this name, who is queued to be added or brought back if need be.
    /// A lone player who has neither a name nor a game just takes the name.
    pub fn join(&mut self, name: &Name, comfort: Option<Comfort>) -> Result<PlayerId, StoreError> {
        let (players, name) = (self.load_household()?, name.clone());
        let player = match players.named(&name) {
            Some(known) if !known.is_removed => return Ok(known.id),
            Some(known) => Player { is_removed: false, ..known.clone() },
            None if self.is_unused()? => Player { name, ..Player::default() },
            None => Player { id: players.free_id(&name), name, comfort, ..Player::default() },
        };
        let id = player.id;
        self.edit_players(|players| players.merge(&Players { all: vec![player], ..Players::default() })).map(|()| id)
    }

    pub(super) fn is_unused(&mut self) -> Result<bool, StoreError> {
        Ok(self.load_players()?.all.is_empty()
            && self.load_scores().is_ok_and(|scores| scores == Scores::default())
            && self.load_progress().is_ok_and(|progress| progress.is_empty())
            && matches!(self.load_saves(), (saves, errors) if saves.is_empty() && errors.is_empty()))
    }

    pub fn load_scores(&mut self) -> Result<Scores, StoreError> {
        let scores = self.scores.load(&mut self.folder)?;
        // A kill can leave the replay of a removed entry. Any write of the scores deletes it.
        if self.scores.queued.is_empty() && scores.removed.iter().any(|&id| self.entry_file(id).is_taken()) {
            self.scores.queued.push(Scores::default());
        }
        Ok(scores)
    }

    pub fn load_progress(&mut self) -> Result<Progress, StoreError> {
        let own = self.own();
        own.progress.load(&mut own.folder)
    }

    /// Any player's. A lone player's has what only the scores tell of them.
    pub fn load_whole_progress(&mut self, player: PlayerId) -> Result<Progress, StoreError> {
        let own = self.files_of(player);
        let mut progress = own.progress.load(&mut own.folder)?;
        if player == PlayerId::FIRST && self.load_players().is_ok_and(|players| players.all.is_empty()) {
            progress.merge(&progress.missing_from(&self.load_scores().unwrap_or_default()));
        }
        Ok(progress)
    }

    #[cfg(any(test, feature = "devtools"))]
    pub fn add_progress(&mut self, change: &Progress) -> Result<(), StoreError> {
        self.add_progress_of(self.player, change.clone())
    }

    /// Merges a change into a player's progress.
    pub fn add_progress_of(&mut self, player: PlayerId, change: Progress) -> Result<(), StoreError> {
        self.files_of(player).progress.queued.push(change);
        self.catch_up()
    }

    /// Every saved game, the latest first, and why any others cannot be read.
    pub fn load_saves(&mut self) -> (Vec<Save>, Vec<StoreError>) {
        let own = self.own();
        own.saves.load(&mut own.folder)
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
        let own = self.own();
        own.saves.open(id, &mut own.folder)
    }

    pub fn load_last_game(&mut self) -> Result<Option<SavedGame>, StoreError> {
        self.own().load_last_game()
    }

    pub fn load_entry_replay(&mut self, id: GameId) -> Result<Option<SavedGame>, StoreError> {
        let path = self.entry_file(id);
        let queued = self.replays.iter().find(|game| game.id == id);
        queued.cloned().map_or_else(|| self.folder.load(&path), |game| Ok(Some(game)))
    }

    /// Saves a game in play, which is then this window's. The only other save that it may replace is `given_up`.
    pub fn write_save_over(&mut self, game: &SavedGame, given_up: Option<GivenUp>) -> Result<(), StoreError> {
        self.own().saves.keep(game, given_up);
        self.catch_up()
    }

    #[cfg(any(test, feature = "devtools"))]
    pub fn write_save(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        self.write_save_over(game, None)
    }

    /// Frees an unfinished game for other windows.
    pub fn leave(&mut self, id: GameId) -> Result<(), StoreError> {
        self.own().saves.leave(id);
        self.catch_up()
    }

    pub fn write_last_game(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        self.own().last_game = Some(game.clone());
        self.catch_up()
    }

    /// Records a game, and keeps its replay if it enters a table. Doing so again changes nothing.
    pub fn enter(&mut self, game: &SavedGame, end: &Game, name: Name, date: DateTime) -> Result<(), StoreError> {
        let mut result = Scores::default();
        result.record_ending(game, end, name, date);
        let scores = self.load_scores().unwrap_or_default();
        let enters = scores.rank_for(game).is_some();
        if !enters {
            result.tables.clear();
        }
        if enters || (scores.contains(game.id) && !self.entry_file(game.id).is_taken()) {
            self.replays.push(game.signed(None));
        }
        if enters || !result.daily.is_empty() {
            self.scores.queued.push(result);
        }
        self.own().saves.finish(game);
        self.catch_up()
    }

    /// Removes the save of a game that has nothing more to earn, once every result so far is on disk.
    pub fn remove_save(&mut self, id: GameId) -> Result<(), StoreError> {
        self.own().saves.spend(id);
        self.catch_up()
    }

    /// Enters a game and removes its save. Returns the scores as they now stand, with other copies' entries.
    #[cfg(any(test, feature = "devtools"))]
    pub fn finish(&mut self, game: &SavedGame, name: Name, date: DateTime) -> Result<Scores, StoreError> {
        self.enter(game, &game.end(self.folder.path())?, name, date).and(self.remove_save(game.id))?;
        self.load_scores()
    }

    /// Passes over an entry that is gone.
    pub fn rename_entries(&mut self, ids: &[GameId], name: &Name) -> Result<(), StoreError> {
        let scores = self.load_scores()?;
        self.scores.queued.extend(ids.iter().filter_map(|&id| scores.renaming(id, name)));
        self.catch_up()
    }

    /// Removes an entry and its replay. That game can never enter again.
    pub fn remove_entry(&mut self, id: GameId) -> Result<(), StoreError> {
        self.replays.retain(|game| game.id != id);
        self.scores.queued.push(Scores { removed: [id].into(), ..Scores::default() });
        self.catch_up()
    }

    /// Written at once, and not tried again.
    pub(super) fn edit_scores(&mut self, edit: impl FnOnce(&mut Scores)) -> Result<(), StoreError> {
        self.scores.edit(&mut self.folder, edit, |_, _| Ok(()))
    }

    /// Whether [`Store::catch_up`] has anything to do.
    pub fn is_behind(&self) -> bool {
        let is_behind = |it: &Own| !it.progress.queued.is_empty() || it.saves.is_behind() || it.last_game.is_some();
        let has_shared = !(self.replays.is_empty() && self.scores.queued.is_empty() && self.players.queued.is_empty());
        has_shared || self.own.values().any(is_behind) || !self.leftovers.is_empty()
    }

    /// Writes all that it can, and returns the first failure.
    pub fn catch_up(&mut self) -> Result<(), StoreError> {
        self.write_games().and(self.for_each_player(Own::write_last_game))
    }

    /// The same for all that a player would miss, which is all but the copy of the last game.
    pub fn write_games(&mut self) -> Result<(), StoreError> {
        // A replay that is refused holds up no score.
        let results = self.write_replays().and(self.write_scores());
        let results = results.and(self.for_each_player(|own| own.progress.write(&mut own.folder, |_, _| Ok(()))));
        // A save's failure comes first, as that of the results may be only a held lock.
        let saves = self.for_each_player(|own| own.saves.write(&mut own.folder, results.is_ok()));
        saves.and(results).and(self.players.write(&mut self.folder, |_, _| Ok(())))?;
        for source in &self.leftovers {
            if source.is_folder() { source.storage().remove_folder(source) } else { source.remove()? }
        }
        self.leftovers.clear();
        Ok(())
    }

    /// One player's failure holds up no other.
    fn for_each_player(&mut self, write: impl FnMut(&mut Own) -> Result<(), StoreError>) -> Result<(), StoreError> {
        self.own.values_mut().map(write).fold(Ok(()), Result::and)
    }

    /// Writes a replay for a friend into `exports/`, and returns its path.
    pub fn export_replay(&mut self, game: &SavedGame) -> Result<PathBuf, StoreError> {
        let dir = Paths::new(self.folder.path().clone()).exports_dir();
        let stem = format!("{}-score-{}", game.file_stem(), game.replay.score);
        dir.add(&stem, SavedGame::EXTENSION, &game.seal(&dir)?)
    }

    /// The replay of a table's entry.
    pub fn entry_file(&self, id: GameId) -> StorePath {
        entry_file(self.folder.path(), id)
    }

    fn write_replays(&mut self) -> Result<(), StoreError> {
        while let Some(game) = self.replays.last() {
            format::write(&self.entry_file(game.id), game)?;
            self.replays.pop();
        }
        Ok(())
    }

    /// Deletes the replays of the entries that go.
    fn write_scores(&mut self) -> Result<(), StoreError> {
        let dir = self.folder.path().clone();
        let offered: Vec<GameId> = self.scores.queued.iter().flat_map(Scores::ids).collect();
        self.scores.write(&mut self.folder, |before, after| {
            dir.storage().sweep(&dir);
            dir.storage().sweep(&dir.join(REPLAYS));
            let known = before.ids().chain(offered).chain(after.removed.iter().copied());
            let replays = known.filter(|&id| !after.contains(id)).map(|id| entry_file(&dir, id));
            replays.filter(StorePath::is_taken).try_for_each(|file| file.remove())
        })
    }
}

fn entry_file(dir: &StorePath, id: GameId) -> StorePath {
    dir.join(REPLAYS).join(file_name(id))
}

fn file_name(id: GameId) -> String {
    format!("{id}.{}", SavedGame::EXTENSION)
}
