//! The disk thread. The window reaches the disk only through it, and so never waits for it.

use super::folder::Notice;
use super::{
    Config, ConfigError, GameId, Name, Paths, SavedGame, Scores, Slot, Store, StoreError, save_settings, theme_names,
};
use crate::settings::Settings;
use crate::threads::{Promise, Waker};
use jiff::civil::DateTime;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// Moves in quick succession share a write.
const SAVE_GAP: Duration = Duration::from_millis(500);

/// Done in the order given.
pub enum Job {
    ReadConfig(Promise<Result<Config, ConfigError>>),
    /// Writes what differs, and then reads the config again.
    ChangeSettings {
        old: Box<Settings>,
        new: Box<Settings>,
        config: Promise<Result<Config, ConfigError>>,
    },
    ReadData(Promise<Data>),
    /// A game in play.
    Save(SavedGame),
    /// An unfinished game that the player has left.
    Leave(SavedGame),
    Finish(SavedGame, Name, DateTime),
    Resume(Slot, Promise<Option<SavedGame>>),
    ReadReplay(GameId, Promise<Option<SavedGame>>),
    Export(SavedGame),
    /// Dropping the sender tells the other end that all earlier jobs are done.
    Flush(Sender<()>),
}

/// What the data folder holds.
pub struct Data {
    /// None if they cannot be read, or lack a game that could not be written.
    pub scores: Option<Scores>,
    pub saves: Vec<SavedGame>,
    pub last_game: Option<SavedGame>,
    pub themes: Vec<String>,
}

/// Something for the player to hear of.
#[derive(Debug)]
pub enum News {
    NotSaved(StoreError),
    NotRead(StoreError),
    Recovered(Notice),
    Exported(PathBuf),
}

pub struct Disk {
    jobs: Sender<Job>,
    news: Receiver<News>,
}

impl Disk {
    /// Reads the data folder, which blocks, and then starts the thread.
    pub fn open(paths: Paths, wake: Waker) -> (Disk, Data) {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, news) = mpsc::channel();
        let mut worker = Worker { store: Store::new(paths.clone()), paths, outbox, wake, is_failing: false };
        let data = worker.read_data(true);
        std::thread::spawn(move || worker.run(&inbox));
        (Disk { jobs, news }, data)
    }

    pub fn order(&self, job: Job) {
        // The thread lives as long as this sender.
        let _ = self.jobs.send(job);
    }

    pub fn poll(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    /// Waits until everything ordered is done.
    pub fn flush(&self) {
        let (sender, done) = mpsc::channel();
        self.order(Job::Flush(sender));
        let _ = done.recv();
    }
}

struct Worker {
    store: Store,
    paths: Paths,
    outbox: Sender<News>,
    wake: Waker,
    /// The last write of a game failed.
    is_failing: bool,
}

impl Worker {
    fn run(mut self, inbox: &Receiver<Job>) {
        let (mut next, mut rested) = (inbox.recv().ok(), Instant::now());
        while let Some(mut job) = next.take() {
            // A job gives way to a later one that makes it pointless.
            loop {
                let patience = if matches!(job, Job::Save(_)) { rested } else { Instant::now() };
                let Ok(later) = inbox.recv_timeout(patience.saturating_duration_since(Instant::now())) else { break };
                job = match (job, later) {
                    (Job::Save(older), Job::Save(newer)) if older.id == newer.id => Job::Save(newer),
                    (Job::ChangeSettings { old, .. }, Job::ChangeSettings { new, config, .. }) => {
                        Job::ChangeSettings { old, new, config }
                    }
                    (first, second) => {
                        (job, next) = (first, Some(second));
                        break;
                    }
                };
            }
            if matches!(job, Job::Save(_)) {
                rested = Instant::now() + SAVE_GAP;
            }
            self.work(job);
            next = next.or_else(|| inbox.recv().ok());
        }
    }

    fn work(&mut self, job: Job) {
        match job {
            Job::ReadConfig(config) => config.keep(Config::load(&self.paths)),
            Job::ChangeSettings { old, new, config } => {
                if let Err(error) = save_settings(&self.paths, &old, &new) {
                    self.tell(News::NotSaved(error));
                }
                config.keep(Config::load(&self.paths));
            }
            Job::ReadData(data) if !self.is_failing => data.keep(self.read_data(false)),
            Job::ReadData(_) => {}
            Job::Save(game) => self.write(|store| store.write_save(&game)),
            Job::Leave(game) => self.write(|store| store.write_save(&game).and_then(|()| store.write_last_game(&game))),
            Job::Finish(game, name, date) => {
                self.write(|store| store.write_last_game(&game).and(store.finish(&game, name, date)).map(drop))
            }
            Job::Resume(slot, game) => game.keep(self.read(true, |store| store.load_save(slot)).flatten()),
            Job::ReadReplay(id, game) => game.keep(self.read(true, |store| store.load_entry_replay(id)).flatten()),
            Job::Export(game) => {
                let exported = self.store.export_replay(&game);
                self.tell(exported.map_or_else(News::NotSaved, News::Exported));
            }
            Job::Flush(sender) => drop(sender),
        }
        self.tell_recoveries();
    }

    fn read_data(&mut self, tell: bool) -> Data {
        let data = Data {
            scores: self.read(tell, Store::load_scores),
            saves: Slot::all().filter_map(|slot| self.read(tell, |store| store.load_save(slot))?).collect(),
            last_game: self.read(tell, Store::load_last_game).flatten(),
            themes: theme_names(&self.paths.themes_dir()),
        };
        self.tell_recoveries();
        data
    }

    fn read<T>(&mut self, tell: bool, read: impl FnOnce(&mut Store) -> Result<T, StoreError>) -> Option<T> {
        read(&mut self.store).map_err(|error| tell.then(|| self.tell(News::NotRead(error)))).ok()
    }

    /// A game is saved every second, and one notice is enough.
    fn write(&mut self, write: impl FnOnce(&mut Store) -> Result<(), StoreError>) {
        let result = write(&mut self.store);
        if let (false, Err(error)) = (std::mem::replace(&mut self.is_failing, result.is_err()), result) {
            self.tell(News::NotSaved(error));
        }
    }

    fn tell_recoveries(&mut self) {
        self.store.take_notices().into_iter().for_each(|notice| self.tell(News::Recovered(notice)));
    }

    fn tell(&self, news: News) {
        // Nobody is listening only while the program ends.
        let _ = self.outbox.send(news);
        (self.wake)();
    }
}
