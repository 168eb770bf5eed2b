//! Games in play. Each belongs to one window while it is open, and no window writes over what another has played.

use super::error::Verb;
use super::folder::Folder;
use super::{GameId, GivenUp, SavedGame, Slot, StoreError, StorePath, format};
use crate::host::Lock;
use crate::language::tr;
use crate::rules::Game;
use std::time::Duration;

/// More than anybody has windows. It bounds the search for a place in a folder that refuses them all.
const MAX_PLACES: u32 = 100;

/// A saved game, and what can be done with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub game: SavedGame,
    pub status: SaveStatus,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    /// Unfinished, and no other window has it.
    Resumable,
    OpenElsewhere,
    /// Finished like this, but its window ended before all that it earned was on disk.
    CutOff(Box<Game>),
}

/// A game that this window has open, or has not yet managed to put away.
#[derive(Debug)]
struct Held {
    game: SavedGame,
    state: State,
    is_written: bool,
    claim: Option<Claim>,
    /// The save that the player gave up for this game.
    replaces: Option<GivenUp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
enum State {
    Open,
    Left,
    /// It has had its turn at the top 10, but may have more to earn.
    Finished,
    /// Its save goes as soon as all that it earned is on disk.
    Spent,
}

#[derive(Debug, Default)]
pub(super) struct Saves {
    /// The latest last.
    held: Vec<Held>,
}

impl Saves {
    /// This window's games, and then the folder's, the latest first. Files that cannot be used come back as errors.
    pub fn load(&self, folder: &mut Folder) -> (Vec<Save>, Vec<StoreError>) {
        let own = self.held.iter().rev().filter(|held| held.state < State::Finished && !is_over(&held.game));
        let mut saves: Vec<_> = own.map(|it| Save { game: it.game.clone(), status: SaveStatus::Resumable }).collect();
        let mut errors = Vec::new();
        for place in Place::all_in(folder.path()) {
            let (read, is_free) = place
                .look(|file| format::read_unchecked::<SavedGame>(file).and_then(|game| Ok((game.end(file)?, game))));
            match read {
                Ok((_, game)) if self.held.iter().any(|it| it.game.id == game.id || it.gives_up(&game)) => {}
                Ok((_, game)) if !is_free => saves.push(Save { game, status: SaveStatus::OpenElsewhere }),
                Ok((end, game)) if game.is_finished(&end) => {
                    saves.push(Save { game, status: SaveStatus::CutOff(Box::new(end)) });
                }
                Ok((_, game)) => saves.push(Save { game, status: SaveStatus::Resumable }),
                Err(error) if error.is_not_found() => {}
                Err(error) if error.is_damage() => {
                    let claim = place.claim().ok().flatten();
                    // Read again, as its window may have just replaced it.
                    if claim.is_none() || folder.load::<SavedGame>(&place.file).is_err() {
                        errors.push(error);
                    }
                }
                Err(error) => errors.push(error),
            }
        }
        (saves, errors)
    }

    /// Takes an unfinished game for this window, as it now stands.
    pub fn open(&mut self, id: GameId, folder: &mut Folder) -> Result<Option<SavedGame>, StoreError> {
        if let Some(held) = self.held.iter_mut().find(|held| held.game.id == id) {
            let is_resumable = held.state < State::Finished;
            held.state = if is_resumable { State::Open } else { held.state };
            return Ok(is_resumable.then(|| held.game.clone()));
        }
        let Some(place) = place_of(id, folder.path()) else { return Ok(None) };
        let claim = match place.claim() {
            Ok(None) => return Err(StoreError::OpenElsewhere),
            Ok(claim) => claim,
            // A folder that cannot be written can still be played from.
            Err(_) => None,
        };
        let game = folder.load::<SavedGame>(&place.file)?;
        let game = game.filter(|game| game.id == id && !is_over(game));
        self.held.extend(game.clone().map(|game| Held { is_written: true, claim, ..Held::new(game) }));
        Ok(game)
    }

    /// A game in play. `replaces` is the save that the player gave up for it.
    pub fn keep(&mut self, game: &SavedGame, replaces: Option<GivenUp>) {
        let mut held = self.take(game.id).unwrap_or_else(|| Held { replaces, ..Held::new(game.clone()) });
        if let Some(old) = held.replaces.and_then(|old| self.take(old.id)) {
            // If that game never reached the disk, what it was to replace is still there.
            (held.claim, held.replaces) = (old.claim, old.replaces.or(held.replaces));
        }
        held.is_written &= held.game == *game;
        self.held.push(Held { game: game.clone(), state: State::Open, ..held });
    }

    /// Frees a game for other windows, once it is written.
    pub fn leave(&mut self, id: GameId) {
        let open = self.held.iter_mut().filter(|held| held.game.id == id && held.state == State::Open);
        open.for_each(|held| held.state = State::Left);
    }

    /// Frees every game, finished or not. One that has more to earn does so when it is next loaded.
    pub fn leave_all(&mut self) {
        self.held.iter_mut().filter(|held| held.state != State::Spent).for_each(|held| held.state = State::Left);
    }

    pub fn finish(&mut self, game: &SavedGame) {
        let mut held = self.take(game.id).unwrap_or_else(|| Held::new(game.clone()));
        held.is_written &= held.game == *game;
        self.held.push(Held { game: game.clone(), state: State::Finished, ..held });
    }

    /// Marks a finished game's save for removal.
    pub fn spend(&mut self, id: GameId) {
        self.held.iter_mut().filter(|held| held.game.id == id).for_each(|held| held.state = State::Spent);
    }

    pub fn held(&self) -> impl Iterator<Item = &SavedGame> {
        self.held.iter().map(|held| &held.game)
    }

    /// Takes over a game from another folder, unless it has been played as far here.
    pub fn adopt(&mut self, game: &SavedGame, folder: &Folder) {
        let is_stored = Place::all_in(folder.path()).iter().any(|place| holds(place, |stored| stored.follows(game)));
        if !is_stored && !self.held().any(|held| held.follows(game)) {
            self.keep(game, None);
            self.leave(game.id);
        }
    }

    /// Brings the disk up to date as far as it can. No save is removed unless `results_are_written`.
    pub fn write(&mut self, folder: &mut Folder, results_are_written: bool) -> Result<(), StoreError> {
        let mut outcome = Ok(());
        self.held.retain_mut(|held| {
            let can_go = held.state == State::Spent && results_are_written;
            let written = if can_go { held.remove(folder) } else { held.write(folder) };
            let is_done = written.is_ok() && (can_go || held.state == State::Left);
            outcome = std::mem::replace(&mut outcome, Ok(())).and(written);
            !is_done
        });
        outcome
    }

    pub fn is_behind(&self) -> bool {
        self.held.iter().any(|held| !held.is_written || matches!(held.state, State::Left | State::Spent))
    }

    fn take(&mut self, id: GameId) -> Option<Held> {
        Some(self.held.remove(self.held.iter().position(|held| held.game.id == id)?))
    }
}

impl Held {
    fn new(game: SavedGame) -> Held {
        Held { game, state: State::Open, is_written: false, claim: None, replaces: None }
    }

    fn write(&mut self, folder: &mut Folder) -> Result<(), StoreError> {
        if self.is_written {
            return Ok(());
        }
        let claim = self.find_place(folder)?;
        let claim = self.claim.insert(move_home(claim, self.game.slot(), folder.path()));
        format::write(&claim.place.file, &self.game)?;
        (self.is_written, self.replaces) = (true, None);
        Ok(())
    }

    /// Where it already is, or where the game that it replaces is, or else the first place that is vacant.
    fn find_place(&mut self, folder: &mut Folder) -> Result<Claim, StoreError> {
        if let Some(claim) = self.claim.take().filter(Claim::holds) {
            return Ok(claim);
        }
        let (dir, slot) = (folder.path().to_owned(), self.game.slot());
        let usual = Place::new(&dir, slot, 1);
        let known =
            [Some(self.game.id), self.replaces.map(|old| old.id)].into_iter().filter_map(|id| place_of(id?, &dir));
        let places = known.chain((1..=MAX_PLACES).map(|number| Place::new(&dir, slot, number)));
        for place in places.filter(|place| place.look(|_| ()).1) {
            if let Some(claim) = place.claim()?.filter(|claim| self.may_use(claim, folder)) {
                return Ok(claim);
            }
        }
        Err(StoreError::io(Verb::Write, &usual.file)(std::io::Error::other(tr!("no-place-for-save"))))
    }

    fn may_use(&self, claim: &Claim, folder: &mut Folder) -> bool {
        match folder.read_or_set_aside(&claim.place.file, format::read_unchecked::<SavedGame>) {
            Ok(Some(old)) => self.gives_up(&old) || self.game.follows(&old),
            Ok(None) => claim.place.is_vacant(),
            Err(_) => false,
        }
    }

    /// Removes its save, and the one that it was to replace.
    fn remove(&self, folder: &Folder) -> Result<(), StoreError> {
        let is_spent = |place: &Place| holds(place, |old| self.game.follows(old) || self.gives_up(old));
        for place in Place::all_in(folder.path()).into_iter().filter(is_spent) {
            let is_ours = self.claim.as_ref().is_some_and(|claim| claim.place == place);
            let claim = if is_ours { None } else { place.claim()? };
            if is_ours || (claim.is_some() && is_spent(&place)) {
                place.file.remove()?;
            }
        }
        Ok(())
    }

    fn gives_up(&self, game: &SavedGame) -> bool {
        self.replaces.is_some_and(|old| old.is(game))
    }
}

fn is_over(game: &SavedGame) -> bool {
    game.replay.play_through().is_ok_and(|end| game.is_finished(&end))
}

fn holds(place: &Place, test: impl Fn(&SavedGame) -> bool) -> bool {
    format::read_unchecked(&place.file).is_ok_and(|game| test(&game))
}

fn place_of(id: GameId, dir: &StorePath) -> Option<Place> {
    Place::all_in(dir).into_iter().find(|place| holds(place, |game| game.id == id))
}

/// Moves a save to its slot's usual file if that is vacant, since scripts look only there.
fn move_home(claim: Claim, slot: Slot, dir: &StorePath) -> Claim {
    let home = Place::new(dir, slot, 1);
    if home == claim.place || !home.is_vacant() {
        return claim;
    }
    let is_moved = |new: &Claim| new.place.is_vacant() && claim.place.file.rename(&home.file).is_ok();
    home.claim().ok().flatten().filter(is_moved).unwrap_or(claim)
}

/// Long enough for another window to finish looking at the save.
const CLAIM_PATIENCE: Duration = Duration::from_millis(200);

/// `save-classic.popfall`, or `save-classic-2.popfall` and so on when that holds another game.
#[derive(Clone, Debug, PartialEq)]
struct Place {
    file: StorePath,
}

/// The right to write a place. The system frees it if we are killed.
#[derive(Debug)]
struct Claim {
    place: Place,
    _lock: Lock,
}

impl Place {
    /// `number` is 1 for the usual one.
    fn new(dir: &StorePath, slot: Slot, number: u32) -> Place {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        Place { file: dir.join(format!("save-{}{suffix}.{}", slot.key(), SavedGame::EXTENSION)) }
    }

    /// Those that have a file, the latest written first.
    fn all_in(dir: &StorePath) -> Vec<Place> {
        let place_of = |file: StorePath| {
            let number = file.file_stem()?.to_str()?.rsplit('-').next()?.parse().unwrap_or(1);
            Slot::all().map(|slot| Place::new(dir, slot, number)).find(|place| place.file == file)
        };
        let mut places: Vec<Place> = dir.list().into_iter().filter_map(place_of).collect();
        places.sort_by_cached_key(|place| std::cmp::Reverse(place.file.written()));
        places
    }

    fn is_vacant(&self) -> bool {
        !self.file.is_taken()
    }

    /// None if a window has it.
    fn claim(&self) -> Result<Option<Claim>, StoreError> {
        Ok(self.lock_file().lock(CLAIM_PATIENCE)?.map(|lock| Claim { place: self.clone(), _lock: lock }))
    }

    /// Returns what `read` found, and whether the place was free all the while.
    fn look<T>(&self, read: fn(&StorePath) -> T) -> (T, bool) {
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
    fn holds(&self) -> bool {
        self.place.lock_file().is_taken()
    }
}
