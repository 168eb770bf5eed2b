//! The disk thread. The window reaches the disk only through it, and so never waits for it.

use super::jobs::{Data, Job, News, NotResumed};
use super::{Config, ConfigError, Paths, Store, StoreError, save_difficulty, save_settings, theme_names};
use crate::language::Inherited;
use crate::settings::Settings;
use crate::threads::Waker;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// A failed write is tried again after this long, and then after twice as long each time.
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(8);
/// The program must end, even if the disk never answers. The window has waited for the games before it closes.
const QUIT_PATIENCE: Duration = Duration::from_millis(1500);

pub struct Disk {
    jobs: Sender<Job>,
    news: Receiver<News>,
}

impl Disk {
    /// Reads the data folder, which blocks, and then starts the thread.
    pub fn open(paths: Paths, wake: Waker) -> (Disk, Data) {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, news) = mpsc::channel();
        let store = Store::new(paths.clone());
        let mut worker = Worker { store, paths, outbox, wake, unsaved_settings: None, retry: None, told: Vec::new() };
        worker.write(Store::take_in_spares);
        let data = worker.read_data(true);
        std::thread::spawn(move || worker.run(&inbox));
        let disk = Disk { jobs, news };
        disk.speak();
        (disk, data)
    }

    pub fn order(&self, job: Job) {
        // The thread lives until it is closed.
        let _ = self.jobs.send(job);
    }

    /// Has it word errors in this thread's language.
    pub fn speak(&self) {
        self.order(Job::Speak(Inherited::from_this_thread()));
    }

    pub fn poll(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    /// Gives everything ordered a last try, and waits for that a short while only.
    pub fn close(&self) -> Result<(), StoreError> {
        let (sender, done) = mpsc::channel();
        self.speak();
        self.order(Job::Close(sender));
        done.recv_timeout(QUIT_PATIENCE).unwrap_or(Err(StoreError::NoAnswer))
    }

    /// Waits until everything ordered has been tried. Returns whether it is all on disk.
    #[cfg(any(test, feature = "devtools"))]
    pub fn flush(&self) -> bool {
        let (sender, done) = mpsc::channel();
        self.order(Job::CatchUp(sender));
        matches!(done.recv(), Ok(Ok(())))
    }
}

struct Worker {
    store: Store,
    paths: Paths,
    outbox: Sender<News>,
    wake: Waker,
    /// What they were, and what the player made them.
    unsaved_settings: Option<(Box<Settings>, Box<Settings>)>,
    /// When failed writes are next tried, and how long the wait for that is.
    retry: Option<(Instant, Duration)>,
    /// The failures that the player has heard of. A game is saved every second, and one notice is enough.
    told: Vec<String>,
}

impl Worker {
    fn run(mut self, inbox: &Receiver<Job>) {
        let mut next = None;
        while let Some(job) = next.take().or_else(|| self.wait_for_job(inbox)) {
            let job = absorb_later(job, inbox, &mut next);
            if let Job::Close(answer) = job {
                let outcome = self.catch_up();
                drop(self);
                return drop(answer.send(outcome));
            }
            self.work(job);
            self.tell_recoveries();
        }
    }

    /// Meanwhile it tries failed writes again. With none, it sleeps.
    fn wait_for_job(&mut self, inbox: &Receiver<Job>) -> Option<Job> {
        loop {
            if !self.store.is_behind() && self.unsaved_settings.is_none() {
                if !std::mem::take(&mut self.told).is_empty() {
                    self.tell(News::CaughtUp);
                }
                self.retry = None;
                return inbox.recv().ok();
            }
            let (due, wait) = *self.retry.get_or_insert_with(|| (Instant::now() + FIRST_RETRY, FIRST_RETRY));
            match inbox.recv_timeout(due.saturating_duration_since(Instant::now())) {
                Err(RecvTimeoutError::Timeout) => {}
                job => return job.ok(),
            }
            let outcome = self.catch_up();
            self.report(outcome);
            self.tell_recoveries();
            let wait = (wait * 2).min(SLOWEST_RETRY);
            self.retry = Some((Instant::now() + wait, wait));
        }
    }

    fn work(&mut self, job: Job) {
        match job {
            Job::ReadConfig(config) => config.keep(self.read_config()),
            Job::ChangeSettings { old, new, config } => {
                let (_, wanted) = self.unsaved_settings.get_or_insert_with(|| (old.clone(), old.clone()));
                wanted.adopt_changes(&old, &new);
                let outcome = self.write_settings();
                self.report(outcome);
                config.keep(self.read_config());
            }
            Job::EditDifficulty { edit, done, config } => {
                let saved = save_difficulty(&self.paths, &edit);
                done.keep(saved.map_err(|error| self.tell(News::DifficultyNotSaved(error))).is_ok());
                config.keep(self.read_config());
            }
            Job::Speak(language) => language.adopt(),
            Job::ReadData(data) => data.keep(self.read_data(false)),
            Job::Save(game, given_up) => self.write(|store| store.write_save_over(&game, given_up)),
            Job::SaveLastGame(game) => self.write(|store| store.write_last_game(&game)),
            Job::Leave(id) => self.write(|store| store.leave(id)),
            Job::Enter(game, name, date) => {
                // The table is about to show the score, so its failure is told even if it is no news.
                let outcome = self.store.enter(&game, name, date).inspect_err(|_| self.told.clear());
                self.report(outcome);
            }
            Job::RemoveSave(id) => self.write(|store| store.remove_save(id)),
            Job::WriteAll(outcome) => outcome.keep(self.store.write_unlocked()),
            Job::SaveElsewhere(folder) => folder.keep(self.store.save_elsewhere().inspect(|_| self.told.clear())),
            Job::Resume(id, game) => game.keep(match self.store.open_save(id) {
                Err(StoreError::OpenElsewhere) => Err(NotResumed::OpenElsewhere),
                opened => self.read(true, |_| opened).flatten().ok_or(NotResumed::Gone),
            }),
            Job::RenameEntry(id, name) => self.write(|store| store.rename_entry(id, name)),
            Job::RemoveEntry(id) => self.write(|store| store.remove_entry(id)),
            Job::AddProgress(change) => self.write(|store| store.add_progress(&change)),
            Job::ReadReplay(id, game) => game.keep(self.read(true, |store| store.load_entry_replay(id)).flatten()),
            Job::Export(game, file) => {
                let exported = self.store.export_replay(&game).inspect(|path| file.keep(path.clone()));
                self.tell(exported.map_or_else(News::NotSaved, News::Exported));
            }
            #[cfg(any(test, feature = "devtools"))]
            Job::CatchUp(answer) => drop(answer.send(self.catch_up())),
            Job::Close(answer) => drop(answer.send(self.catch_up())),
        }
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
        unreadable.into_iter().filter(|_| tell).for_each(|error| self.tell(News::NotRead(error)));
        let data = Data {
            scores: self.read(tell, Store::load_scores),
            progress: self.read(tell, Store::load_progress),
            saves,
            last_game: self.read(tell, Store::load_last_game).flatten(),
            themes: theme_names(&self.paths.themes_dir()),
        };
        self.tell_recoveries();
        data
    }

    fn read<T>(&mut self, tell: bool, read: impl FnOnce(&mut Store) -> Result<T, StoreError>) -> Option<T> {
        read(&mut self.store).map_err(|error| tell.then(|| self.tell(News::NotRead(error)))).ok()
    }

    fn write(&mut self, write: impl FnOnce(&mut Store) -> Result<(), StoreError>) {
        let outcome = write(&mut self.store);
        self.report(outcome);
    }

    fn report(&mut self, outcome: Result<(), StoreError>) {
        let Err(error) = outcome else { return };
        // By cause, since one full disk fails many files.
        let cause = if let StoreError::Io { cause, .. } = &error { cause.to_string() } else { error.to_string() };
        if !self.told.contains(&cause) {
            self.told.push(cause);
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

/// Lets a job give way to waiting ones that make it pointless. The first that is not of its kind is left in `next`.
fn absorb_later(mut job: Job, inbox: &Receiver<Job>, next: &mut Option<Job>) -> Job {
    loop {
        let Ok(later) = inbox.try_recv() else { return job };
        job = match (job, later) {
            (Job::Save(older, given_up), Job::Save(newer, _)) if older.id == newer.id => Job::Save(newer, given_up),
            (Job::ChangeSettings { old, .. }, Job::ChangeSettings { new, config, .. }) => {
                Job::ChangeSettings { old, new, config }
            }
            (first, second) => {
                *next = Some(second);
                return first;
            }
        };
    }
}
