//! The player's config, scores and saves, in memory. A change shows at once, and the disk follows.

mod household;
mod results;

use super::chapters::Chapters;
use super::locale::{LanguageTrouble, Locale};
use super::preferences::Preferences;
use super::searches::Dealer;
use super::{Calendar, Par, System};
use crate::coach::Reviews;
use crate::jobs::{JobRunner, Pending};
use crate::rules::versus::Skill;
use crate::rules::{Game, Mode, Rng, Rules, Score};
use crate::settings::Settings;
use crate::store::{
    Config, Data, Difficulty, DifficultyEdit, Disk, GameId, GivenUp, Name, NotResumed, Paths, PlayerId, Players,
    Progress, Save, SaveStatus, SavedGame, Scores, Slot, StoreError, StoreEvent, shipped_chapters,
};
use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;

/// Something for the player to hear of.
#[derive(Debug)]
pub enum Report {
    Disk(StoreEvent),
    ConfigWarning(String),
    /// A game that was cut off before its name was entered is now in its table.
    ScoreRecovered(Score, Name),
    /// What is wrong with one of the player's puzzle packs.
    Pack(String),
    Language(LanguageTrouble),
}

/// A game as it ended. A take back can give one game several.
struct Ending {
    game: SavedGame,
    end: Game,
    coach: Par,
}

/// What belongs to one player, and is dropped when another sits down.
#[derive(Default)]
struct Own {
    progress: Progress,
    /// The unfinished games on offer.
    saves: BTreeMap<Slot, Save>,
    /// The game that was last asked of the disk.
    resumed: Option<GameId>,
    awaiting_par: Vec<Ending>,
    /// Games that have had their turn at the top 10, and whose saves wait for a par.
    filed: Vec<GameId>,
    last_game: Option<SavedGame>,
    /// The name of the difficulty that each mode's selector is at.
    chosen: BTreeMap<Mode, String>,
    last_played: Option<Slot>,
}

pub struct Profile {
    pub calendar: Calendar,
    /// In a browser, the page's address.
    pub page: Option<String>,
    /// The one that the player has typed to share a game.
    pub given_name: Option<Name>,
    paths: Paths,
    preferences: Preferences,
    pub locale: Locale,
    scores: Scores,
    player: PlayerId,
    own: Own,
    players: Players,
    /// The other players' progress, once a screen has asked for it.
    others: BTreeMap<PlayerId, Progress>,
    reading_others: Option<Pending<BTreeMap<PlayerId, Progress>>>,
    switching: Option<Pending<Data>>,
    /// What the next new game replaces.
    pub(super) given_up: Option<GivenUp>,
    themes: Vec<String>,
    pub(super) chapters: Chapters,
    /// Only the latest reading counts, as an earlier one may lack a game kept since.
    reading: Option<Pending<Data>>,
    reports: VecDeque<Report>,
    /// Ask it directly only for what changes nothing here: a replay, an export, or an import, which is read back.
    pub disk: Disk,
    pub(super) jobs: JobRunner,
    rng: Rng,
    pub(super) dealer: Dealer,
    pub reviews: Reviews,
}

impl Profile {
    /// The one call that blocks on the disk. `entropy` seeds the choice of game numbers.
    /// `overrides` changes the settings for this run only.
    pub fn load(
        paths: Paths,
        system: System,
        overrides: impl Fn(&mut Settings),
        entropy: u64,
        jobs: JobRunner,
    ) -> Profile {
        // They are then parsed by the time the menu wants them.
        Pending::spawn("packs", &jobs, shipped_chapters);
        let (disk, data) = Disk::open(paths.clone(), jobs.clone());
        let read_config = || {
            let mut preferences = Preferences::load(&paths);
            preferences.set_comfort(data.players.as_ref().and_then(|it| it.get(data.player)?.comfort.clone()));
            overrides(&mut preferences.settings);
            preferences
        };
        let mut preferences = read_config();
        let (calendar, page) = (system.calendar, system.page.clone());
        let locale = Locale::load(paths.clone(), system, preferences.settings.language.clone());
        if preferences.error.is_some() || !preferences.warnings.is_empty() {
            // They were worded before the language was known.
            preferences = read_config();
        }
        let chapters = Chapters::load(paths.clone(), &jobs);
        let mut profile = Profile {
            calendar,
            page,
            given_name: None,
            paths,
            preferences,
            locale,
            scores: Scores::default(),
            player: data.player,
            own: Own::default(),
            players: Players::default(),
            others: BTreeMap::new(),
            reading_others: None,
            switching: None,
            given_up: None,
            themes: Vec::new(),
            chapters,
            reading: None,
            reports: VecDeque::new(),
            disk,
            jobs,
            rng: Rng::new(entropy),
            dealer: Dealer::new(entropy),
            reviews: Reviews::default(),
        };
        profile.begin_with(data);
        profile
    }

    pub fn paths(&self) -> &Paths {
        &self.paths
    }

    pub fn config(&self) -> &Config {
        &self.preferences.config
    }

    /// Why some or all of the player's config is not in use.
    pub fn config_error(&self) -> Option<&str> {
        self.preferences.error.as_deref()
    }

    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    pub fn address(&self) -> &str {
        self.page.as_deref().unwrap_or(self.settings().page_address())
    }

    /// None if the player has never been asked.
    pub fn name(&self) -> Option<Name> {
        let name = self.players.get(self.player).map_or(self.scores.last_name(), |player| &player.name);
        Some(name.clone()).filter(|name| !name.is_default()).or(self.given_name.clone())
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn progress(&self) -> &Progress {
        &self.own.progress
    }

    pub fn add_progress(&mut self, change: Progress) {
        self.add_progress_of(self.player, change);
    }

    pub fn themes(&self) -> &[String] {
        &self.themes
    }

    pub fn last_played(&self) -> Option<Slot> {
        self.own.last_played
    }

    pub fn has_played(&self, mode: Mode) -> bool {
        let is_in_mode = |slot: Slot| slot != Slot::Puzzle && slot.mode() == mode;
        let is_finished = |slot: Slot| self.progress().games().keys().any(|series| series.way == slot.key());
        let begun = self.own.saves.keys().copied().chain(self.last_game().map(SavedGame::slot));
        begun.chain(Slot::all().filter(|&slot| is_finished(slot))).any(is_in_mode)
    }

    /// The one chosen in the menu. Failing that it is normal, or in Versus the easy rival.
    pub fn difficulty(&self, mode: Mode) -> &Difficulty {
        let all = self.config().difficulties(mode);
        let named = |name: &str| all.iter().find(|difficulty| difficulty.name == name);
        let usual = || named(if mode == Mode::Versus { Skill::Easy.key() } else { Difficulty::NORMAL });
        self.own.chosen.get(&mode).and_then(|name| named(name)).or_else(usual).unwrap_or(&all[0])
    }

    pub fn choose(&mut self, mode: Mode, difficulty: &str) {
        self.own.chosen.insert(mode, difficulty.to_owned());
    }

    /// Has the next game of Classic ready, if the chosen difficulty is slow to deal. Cheap to call often.
    pub fn deal_ahead(&mut self) {
        if let Rules::Classic(rules) = self.difficulty(Mode::Classic).rules {
            self.dealer.deal_ahead(&rules, &self.jobs);
        }
    }

    /// For this run only.
    pub fn override_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.preferences.settings);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        if let comfort @ Some(_) = self.preferences.change(change, &self.disk) {
            self.edit_player(self.player, move |player| player.comfort.clone_from(&comfort));
        }
    }

    /// The player may have edited it.
    pub fn reload_config(&mut self) {
        self.preferences.reload(&self.disk);
    }

    pub fn is_reading_config(&self) -> bool {
        self.preferences.is_reading()
    }

    /// Another copy of the game may have played.
    pub fn reload_data(&mut self) {
        self.reading = Some(self.disk.read_data());
    }

    pub fn rename_entries(&mut self, ids: Vec<GameId>, name: Name) {
        ids.iter().for_each(|&id| self.scores.rename(id, name.clone()));
        self.disk.write(move |store| store.rename_entries(&ids, &name));
        self.reload_data();
    }

    /// Removes an entry and its replay, for good.
    pub fn remove_entry(&mut self, id: GameId) {
        self.scores.remove(id);
        self.disk.write(move |store| store.remove_entry(id));
        self.reload_data();
    }

    /// The name on one of the player's games. None if they have not given one.
    pub fn player_of(&self, id: GameId) -> Option<Name> {
        self.scores.entry(id).map(|entry| entry.name.clone()).or_else(|| self.name()).filter(|name| !name.is_default())
    }

    /// Takes in what the disk has answered. Call it until it returns None.
    pub fn poll(&mut self) -> Option<Report> {
        self.preferences.poll();
        if self.locale.follow(self.preferences.settings.language.as_ref(), &self.jobs) && self.config_error().is_some()
        {
            self.reload_config();
        }
        self.reports.extend(self.locale.take_troubles().into_iter().map(Report::Language));
        self.reports.extend(self.chapters.poll(&self.jobs).into_iter().map(Report::Pack));
        self.reports.extend(self.preferences.warnings.drain(..).map(Report::ConfigWarning));
        self.poll_household();
        if let Some(data) = self.reading.as_ref().filter(|_| !self.is_switching()).and_then(Pending::poll) {
            self.reading = None;
            self.adopt(data);
        }
        self.credit_pars();
        let event = self.disk.poll();
        if let Some(StoreEvent::Imported(_)) = event {
            self.reload_config();
            self.reload_data();
            self.chapters.reload(&self.jobs);
        }
        event.map(Report::Disk).or_else(|| self.reports.pop_front())
    }

    /// Puts what the disk has refused into another folder, where the next start finds it.
    pub fn save_elsewhere(&mut self) -> Pending<Result<PathBuf, StoreError>> {
        // Their saves go along, and earn the rest at the next start.
        self.own.awaiting_par.clear();
        self.own.filed.clear();
        self.disk.save_elsewhere()
    }

    /// Only for when the program ends. It waits for the disk, though not for long.
    pub fn close(&self) -> Result<(), StoreError> {
        self.disk.close()
    }

    /// Waits until the disk has tried all that it was asked. Returns whether it took it all.
    #[cfg(any(test, feature = "devtools"))]
    pub fn flush(&self) -> bool {
        self.disk.flush()
    }

    pub(super) fn entropy(&mut self) -> u64 {
        self.rng.next_u64()
    }

    /// Turns the menu to where this game is.
    pub(super) fn note_played(&mut self, game: &SavedGame) {
        if let Slot::Mode(mode) = game.slot() {
            self.choose(mode, &game.difficulty);
        }
        self.own.last_played = Some(game.slot());
    }

    /// Takes a player's files, and turns each mode to the difficulty that they played last.
    fn begin_with(&mut self, data: Data) {
        for mode in Mode::ALL {
            let played = data.progress.iter().flat_map(Progress::games).filter(|(series, _)| series.way == mode.key());
            let last = played.max_by_key(|(_, games)| games.iter().map(|game| game.date).max());
            self.own.chosen.extend(last.map(|(series, _)| (mode, series.difficulty.clone())));
        }
        let games = data.saves.iter().rev().map(|save| &save.game).chain(&data.last_game);
        games.for_each(|game| self.note_played(game));
        self.adopt(data);
    }

    fn adopt(&mut self, data: Data) {
        let (cut_off, mut saves): (Vec<_>, Vec<_>) =
            data.saves.into_iter().partition(|it| matches!(it.status, SaveStatus::CutOff(_)));
        // A slot may have several. One that can be played comes first, and the one on offer stays so.
        let is_on_offer = |game: &SavedGame| self.save(game.slot()).is_some_and(|offered| offered.id == game.id);
        saves.sort_by_key(|save| (save.status != SaveStatus::Resumable, !is_on_offer(&save.game)));
        self.own.saves = saves.into_iter().rev().map(|save| (save.game.slot(), save)).collect();
        (self.own.last_game, self.themes) = (data.last_game, data.themes);
        if let Some(players) = data.players {
            self.players = players;
        }
        if let Some(scores) = data.scores {
            self.scores = scores;
        }
        if let Some(progress) = data.progress {
            // A reading may be older than a change made here, and merging loses neither.
            let known = std::mem::replace(&mut self.own.progress, progress);
            self.own.progress.merge(&known);
        }
        cut_off.into_iter().for_each(|save| self.recover(save));
    }
}

/// An edit that the disk has been asked for.
pub struct Saving {
    difficulty: Difficulty,
    done: Pending<bool>,
}

impl Profile {
    /// A failure is reported, whether or not anyone waits for the answer.
    pub fn edit_difficulty(&mut self, edit: DifficultyEdit) -> Saving {
        let saving = Saving { difficulty: edit.difficulty().clone(), done: self.disk.edit_difficulty(edit) };
        self.reload_config();
        saving
    }

    /// Ends `saving` once the disk has answered. Returns true if it is saved, and then the menu is turned to it.
    pub fn has_saved(&mut self, saving: &mut Option<Saving>) -> bool {
        let answer = saving.as_ref().filter(|_| !self.is_reading_config()).and_then(|saving| saving.done.poll());
        let saved = saving.take_if(|_| answer.is_some()).filter(|_| answer == Some(true));
        saved.map(|Saving { difficulty, .. }| self.choose(difficulty.rules.mode(), &difficulty.name)).is_some()
    }
}

/// The games that can be continued, and what becomes of one that is left.
impl Profile {
    /// The game to continue. Another window may have it.
    pub fn save(&self, slot: Slot) -> Option<&SavedGame> {
        self.own.saves.get(&slot).map(|save| &save.game)
    }

    /// The game that a new one would replace. One that is open in another window is safe.
    pub fn save_at_stake(&self, slot: Slot) -> Option<&SavedGame> {
        self.own.saves.get(&slot).filter(|save| save.status == SaveStatus::Resumable).map(|save| &save.game)
    }

    pub fn last_game(&self) -> Option<&SavedGame> {
        self.own.last_game.as_ref()
    }

    /// Call it when the player asks for a new game. At its first move it replaces the save that is now on offer.
    pub fn give_up_save(&mut self, slot: Slot) {
        self.given_up = self.save_at_stake(slot).map(GivenUp::of);
    }

    /// Takes the slot's game for this window, as the disk has it now.
    pub fn resume(&mut self, slot: Slot) -> Pending<Result<SavedGame, NotResumed>> {
        self.own.resumed = self.save(slot).map(|game| game.id);
        self.own.resumed.map_or_else(|| Pending::ready(Err(NotResumed::Gone)), |id| self.disk.resume(id))
    }

    /// The player did not wait for [`Profile::resume`], so other windows may have the game.
    pub fn cancel_resume(&mut self) {
        if let Some(id) = self.own.resumed.take() {
            self.disk.write(move |store| store.leave(id));
        }
    }

    /// Saves a game in play.
    pub(super) fn keep(&mut self, game: SavedGame, replaces: Option<GivenUp>, end: &Game) {
        let is_over = game.is_finished(end);
        self.reading = None;
        if is_over {
            self.own.saves.remove(&game.slot());
        } else {
            self.offer(&game);
        }
        self.disk.save(game, replaces);
        if is_over {
            // Its rank is about to be announced, and another window may have changed the table.
            self.reload_data();
        }
    }

    /// Puts an unfinished game away.
    pub(super) fn leave(&mut self, game: SavedGame) {
        self.reading = None;
        self.offer(&game);
        self.disk.save(game.clone(), None);
        self.disk.write(move |store| store.leave(game.id));
        self.keep_as_last(&game);
    }

    /// Its replay is the player's own, whoever they played against.
    fn keep_as_last(&mut self, game: &SavedGame) {
        let game = self.own.last_game.insert(game.signed(None)).clone();
        self.disk.write(move |store| store.write_last_game(&game));
    }

    fn offer(&mut self, game: &SavedGame) {
        self.own.saves.insert(game.slot(), Save { game: game.clone(), status: SaveStatus::Resumable });
    }
}
