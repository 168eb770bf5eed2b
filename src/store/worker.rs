//! The queue of work for the disk. The window reaches the disk only through it, and so never waits for it.

use super::folder::Notice;
use super::{
    Config, ConfigError, DifficultyEdit, Export, Gains, GameId, GivenUp, Name, Paths, PlayerId, Players, Progress,
    Save, SavedGame, Scores, Store, StoreError, save_difficulty, save_settings, theme_names,
};
use crate::jobs::{JobRunner, Pending, Promise, lock};
use crate::language::Inherited;
use crate::rules::Game;
use crate::settings::Settings;
use jiff::civil::{Date, DateTime};
use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// A failed write is tried again after this long, and then after twice as long each time.
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(8);
/// Another window holds the lock for a moment whenever it writes, so that is told only once retries are this far apart.
const LONG_HELD_LOCK: Duration = Duration::from_secs(2);
/// The program must end, even if the disk never answers. The window has waited for the games before it closes.
const QUIT_PATIENCE: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotResumed {
    Gone,
    OpenElsewhere,
}

/// What the data folder holds, with whatever is still to be written to it.
pub struct Data {
    /// Whose progress and games these are.
    pub player: PlayerId,
    pub players: Option<Players>,
    /// None if they cannot be read.
    pub scores: Option<Scores>,
    pub progress: Option<Progress>,
    /// The latest first.
    pub saves: Vec<Save>,
    pub last_game: Option<SavedGame>,
    pub themes: Vec<String>,
}

/// Something for the player to hear of.
#[derive(Debug)]
pub enum StoreEvent {
    NotSaved(StoreError),
    /// All that was not saved now is.
    CaughtUp,
    NotRead(StoreError),
    Recovered(Notice),
    DifficultyNotSaved(ConfigError),
    Exported(PathBuf),
    Imported(Result<Gains, StoreError>),
}

/// Does what it is asked in order, in the background.
pub struct Disk {
    shared: Arc<Shared>,
    events: Receiver<StoreEvent>,
}

struct Shared {
    queue: Mutex<Queue>,
    /// None once it is closed.
    worker: Mutex<Option<Worker>>,
    jobs: JobRunner,
}

struct Queue {
    jobs: VecDeque<Job>,
    is_running: bool,
    /// To word errors in.
    language: Inherited,
}

/// The first two come many times a second, so one that is still waiting gives way to the next.
enum Job {
    Save(Box<SavedGame>, Option<GivenUp>),
    Settings { old: Box<Settings>, new: Box<Settings>, config: Promise<Result<Config, ConfigError>> },
    Other(Work),
}

type Work = Box<dyn FnOnce(&mut Option<Worker>) + Send>;

impl Disk {
    /// Reads the data folder, which blocks.
    pub fn open(paths: Paths, jobs: JobRunner) -> (Disk, Data) {
        let (sender, events) = mpsc::channel();
        let mut worker = Worker {
            store: Store::new(paths.clone()),
            paths,
            events: sender,
            jobs: jobs.clone(),
            unsaved_settings: None,
            retry_wait: FIRST_RETRY,
            awaits_retry: false,
            told: Vec::new(),
        };
        worker.write(Store::take_back_spares);
        let data = worker.read_data(true);
        let queue = Queue { jobs: VecDeque::new(), is_running: false, language: Inherited::from_this_thread() };
        let shared = Arc::new(Shared { queue: Mutex::new(queue), worker: Mutex::new(Some(worker)), jobs });
        lock(&shared.worker).iter_mut().for_each(|worker| shared.plan_retry(worker));
        (Disk { shared, events }, data)
    }

    pub fn poll(&self) -> Option<StoreEvent> {
        self.events.try_recv().ok()
    }

    /// A failure is told once, and tried again until it succeeds.
    pub fn write(&self, write: impl FnOnce(&mut Store) -> Result<(), StoreError> + Send + 'static) {
        self.send(Job::of(|worker| worker.write(write)));
    }

    /// A game in play, and the save that the player gave up for it.
    pub fn save(&self, game: SavedGame, given_up: Option<GivenUp>) {
        self.send(Job::Save(Box::new(game), given_up));
    }

    /// Gives a finished game its turn at the top 10.
    pub fn enter(&self, game: SavedGame, end: Game, name: Name, date: DateTime) {
        self.send(Job::of(move |worker| {
            // The table is about to show the score, so its failure is told even if it is no news.
            let outcome = worker.store.enter(&game, &end, name, date).inspect_err(|_| worker.told.clear());
            worker.report(outcome);
        }));
    }

    pub fn read_config(&self) -> Pending<Result<Config, ConfigError>> {
        self.ask(|worker| worker.read_config())
    }

    /// Writes what differs, and then reads the config again.
    pub fn change_settings(&self, old: Settings, new: Settings) -> Pending<Result<Config, ConfigError>> {
        let (config, pending) = Pending::new(&self.shared.jobs);
        self.send(Job::Settings { old: Box::new(old), new: Box::new(new), config });
        pending
    }

    /// Answers whether it was done. It is not tried a second time.
    pub fn edit_difficulty(&self, edit: DifficultyEdit) -> Pending<bool> {
        self.ask(move |worker| {
            save_difficulty(&worker.paths, &edit)
                .map_err(|error| worker.tell(StoreEvent::DifficultyNotSaved(error)))
                .is_ok()
        })
    }

    pub fn read_data(&self) -> Pending<Data> {
        self.ask(|worker| worker.read_data(false))
    }

    /// Turns to the player that `choose` gives, now and at the next start, and reads their files.
    pub fn switch(
        &self,
        choose: impl FnOnce(&mut Store) -> Result<PlayerId, StoreError> + Send + 'static,
    ) -> Pending<Data> {
        self.ask(|worker| {
            worker.write(|store| {
                let player = choose(store)?;
                store.switch_to(player);
                store.edit_players(|players| players.last_chosen = Some(player)).and(store.catch_up())
            });
            worker.read_data(true)
        })
    }

    pub fn read_progress(&self, players: Vec<PlayerId>) -> Pending<BTreeMap<PlayerId, Progress>> {
        self.ask(|worker| {
            players.into_iter().filter_map(|id| Some((id, worker.store.load_whole_progress(id).ok()?))).collect()
        })
    }

    /// That of a top-10 entry.
    pub fn read_replay(&self, id: GameId) -> Pending<Option<SavedGame>> {
        self.ask(move |worker| worker.read(true, |store| store.load_entry_replay(id)).flatten())
    }

    pub fn resume(&self, id: GameId) -> Pending<Result<SavedGame, NotResumed>> {
        self.ask(move |worker| match worker.store.open_save(id) {
            Err(StoreError::OpenElsewhere) => Err(NotResumed::OpenElsewhere),
            opened => worker.read(true, |_| opened).flatten().ok_or(NotResumed::Gone),
        })
    }

    /// Answers with the file, if it was written.
    pub fn export(&self, game: SavedGame) -> Pending<PathBuf> {
        self.write_export(move |worker| worker.store.export_replay(&game))
    }

    /// The same for everything that the players have.
    pub fn export_all(&self, today: Date) -> Pending<PathBuf> {
        self.write_export(move |Worker { store, paths, .. }| {
            let (dir, export) = (paths.exports_dir(), Export::of(store, paths)?);
            dir.add(&format!("progress-{today}"), SavedGame::EXTENSION, &export.to_bytes(&dir)?)
        })
    }

    fn write_export(
        &self,
        write: impl FnOnce(&mut Worker) -> Result<PathBuf, StoreError> + Send + 'static,
    ) -> Pending<PathBuf> {
        let (file, pending) = Pending::new(&self.shared.jobs);
        self.send(Job::of(move |worker| {
            let exported = write(worker).inspect(|path| file.resolve(path.clone()));
            worker.tell(exported.map_or_else(StoreEvent::NotSaved, StoreEvent::Exported));
        }));
        pending
    }

    /// What it gains is told.
    pub fn import(&self, export: Export) {
        self.send(Job::of(move |worker| worker.import(Ok(export))));
    }

    /// Imports all that is in `imports/`. Answers with that folder if there is nothing.
    pub fn import_waiting(&self) -> Pending<PathBuf> {
        let (empty, pending) = Pending::new(&self.shared.jobs);
        self.send(Job::of(move |worker| {
            let dir = worker.paths.imports_dir();
            let mut files = dir.list();
            files.retain(|file| file.is_folder() || file.extension().is_some_and(|it| it == SavedGame::EXTENSION));
            files.iter().for_each(|file| worker.import(Export::read(file)));
            files.is_empty().then(|| empty.resolve(dir.to_path_buf()));
        }));
        pending
    }

    /// Answers whether every game and result is on disk, after trying again any that is not.
    pub fn write_all(&self) -> Pending<Result<(), StoreError>> {
        self.ask(|worker| worker.store.write_games())
    }

    /// Answers with the folder that now has them.
    pub fn save_elsewhere(&self) -> Pending<Result<PathBuf, StoreError>> {
        self.ask(|worker| worker.store.save_elsewhere().inspect(|_| worker.told.clear()))
    }

    /// Gives every failed write a last try and frees every game. It waits for that a short while only.
    pub fn close(&self) -> Result<(), StoreError> {
        let (outcome, pending) = Pending::new(&self.shared.jobs);
        let close = move |worker: &mut Option<Worker>| {
            worker.take().map(|mut worker| worker.catch_up()).into_iter().for_each(|it| outcome.resolve(it));
        };
        self.send(Job::Other(Box::new(close)));
        pending.wait(&self.shared.jobs, QUIT_PATIENCE).unwrap_or(Err(StoreError::NoAnswer))
    }

    /// Waits until everything asked has been tried. Returns whether it is all on disk.
    #[cfg(any(test, feature = "devtools"))]
    pub fn flush(&self) -> bool {
        matches!(self.ask(Worker::catch_up).wait(&self.shared.jobs, Duration::MAX), Some(Ok(())))
    }

    fn ask<T: Send + 'static>(&self, work: impl FnOnce(&mut Worker) -> T + Send + 'static) -> Pending<T> {
        let (answer, pending) = Pending::new(&self.shared.jobs);
        self.send(Job::of(move |worker| answer.resolve(work(worker))));
        pending
    }

    fn send(&self, job: Job) {
        lock(&self.shared.queue).language = Inherited::from_this_thread();
        self.shared.push(job);
    }
}

impl Job {
    fn of(work: impl FnOnce(&mut Worker) + Send + 'static) -> Job {
        Job::Other(Box::new(|worker| _ = worker.as_mut().map(work)))
    }
}

impl Shared {
    fn push(self: &Arc<Self>, job: Job) {
        let mut queue = lock(&self.queue);
        match (queue.jobs.back_mut(), job) {
            (Some(Job::Save(older, _)), Job::Save(newer, _)) if older.id == newer.id => *older = newer,
            (Some(Job::Settings { new, config, .. }), Job::Settings { new: newer, config: asker, .. }) => {
                (*new, *config) = (newer, asker);
            }
            (_, job) => queue.jobs.push_back(job),
        }
        if !std::mem::replace(&mut queue.is_running, true) {
            drop(queue);
            let shared = Arc::clone(self);
            self.jobs.run("disk", Duration::ZERO, Box::new(move || shared.run()));
        }
    }

    fn pop(&self) -> Option<Job> {
        let mut queue = lock(&self.queue);
        queue.language.adopt();
        queue.is_running = !queue.jobs.is_empty();
        queue.jobs.pop_front()
    }

    fn run(self: Arc<Self>) {
        while let Some(job) = self.pop() {
            let mut open = lock(&self.worker);
            match (job, &mut *open) {
                (Job::Other(work), open) => work(open),
                (Job::Save(game, given_up), Some(worker)) => worker.write(|it| it.write_save_over(&game, given_up)),
                (Job::Settings { old, new, config }, Some(worker)) => config.resolve(worker.change_settings(old, &new)),
                (_, None) => {}
            }
            if let Some(worker) = &mut *open {
                worker.tell_recoveries();
                self.plan_retry(worker);
            }
        }
    }

    /// The one place where failed writes are tried again of their own accord.
    fn plan_retry(self: &Arc<Self>, worker: &mut Worker) {
        if !worker.store.is_behind() && worker.unsaved_settings.is_none() {
            worker.retry_wait = FIRST_RETRY;
            if !std::mem::take(&mut worker.told).is_empty() {
                worker.tell(StoreEvent::CaughtUp);
            }
        } else if !std::mem::replace(&mut worker.awaits_retry, true) {
            let shared = Arc::downgrade(self);
            let retry = move || _ = shared.upgrade().map(|shared| shared.push(Job::of(Worker::retry)));
            self.jobs.run("retry", worker.retry_wait, Box::new(retry));
        }
    }
}

struct Worker {
    store: Store,
    paths: Paths,
    events: Sender<StoreEvent>,
    jobs: JobRunner,
    /// What they were, and what the player made them.
    unsaved_settings: Option<(Box<Settings>, Box<Settings>)>,
    retry_wait: Duration,
    awaits_retry: bool,
    /// The failures that the player has heard of. A game is saved every second, and one notice is enough.
    told: Vec<String>,
}

impl Worker {
    fn retry(&mut self) {
        (self.awaits_retry, self.retry_wait) = (false, (self.retry_wait * 2).min(SLOWEST_RETRY));
        let outcome = self.catch_up();
        self.report(outcome);
    }

    fn change_settings(&mut self, old: Box<Settings>, new: &Settings) -> Result<Config, ConfigError> {
        let (_, wanted) = self.unsaved_settings.get_or_insert_with(|| (old.clone(), old.clone()));
        wanted.adopt_changes(&old, new);
        let outcome = self.write_settings();
        self.report(outcome);
        self.read_config()
    }

    fn import(&mut self, export: Result<Export, StoreError>) {
        let gains = export.and_then(|export| export.import(&mut self.store, &self.paths));
        self.tell(StoreEvent::Imported(gains));
    }

    fn catch_up(&mut self) -> Result<(), StoreError> {
        self.store.catch_up().and(self.write_settings())
    }

    fn write_settings(&mut self) -> Result<(), StoreError> {
        if let Some((old, new)) = &self.unsaved_settings {
            save_settings(&self.paths, old, new)?;
        }
        self.unsaved_settings = None;
        Ok(())
    }

    fn read_config(&self) -> Result<Config, ConfigError> {
        let mut config = Config::load(&self.paths)?;
        if let Some((old, new)) = &self.unsaved_settings {
            config.settings.adopt_changes(old, new);
        }
        Ok(config)
    }

    fn read_data(&mut self, tell: bool) -> Data {
        // Saves first: a game that another window finishes meanwhile is then in both, rather than in neither.
        let (saves, unreadable) = self.store.load_saves();
        unreadable.into_iter().filter(|_| tell).for_each(|error| self.tell(StoreEvent::NotRead(error)));
        let player = self.store.player();
        let data = Data {
            player,
            players: self.read(tell, Store::load_players),
            scores: self.read(tell, Store::load_scores),
            progress: self.read(tell, |store| store.load_whole_progress(player)),
            saves,
            last_game: self.read(tell, Store::load_last_game).flatten(),
            themes: theme_names(&self.paths.themes_dir()),
        };
        self.tell_recoveries();
        data
    }

    fn read<T>(&mut self, tell: bool, read: impl FnOnce(&mut Store) -> Result<T, StoreError>) -> Option<T> {
        read(&mut self.store).map_err(|error| tell.then(|| self.tell(StoreEvent::NotRead(error)))).ok()
    }

    fn write(&mut self, write: impl FnOnce(&mut Store) -> Result<(), StoreError>) {
        let outcome = write(&mut self.store);
        self.report(outcome);
    }

    fn report(&mut self, outcome: Result<(), StoreError>) {
        let Err(error) = outcome else { return };
        if matches!(error, StoreError::Locked(_)) && self.retry_wait < LONG_HELD_LOCK {
            return;
        }
        // By cause, since one full disk fails many files.
        let cause = if let StoreError::Io { cause, .. } = &error { cause.to_string() } else { error.to_string() };
        if !self.told.contains(&cause) {
            self.told.push(cause);
            self.tell(StoreEvent::NotSaved(error));
        }
    }

    fn tell_recoveries(&mut self) {
        self.store.take_notices().into_iter().for_each(|notice| self.tell(StoreEvent::Recovered(notice)));
    }

    fn tell(&self, news: StoreEvent) {
        // Nobody is listening only while the program ends.
        let _ = self.events.send(news);
        self.jobs.wake();
    }
}
