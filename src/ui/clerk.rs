//! Files are written on a thread of their own, so a slow disk never holds up a frame.

use super::text;
use crate::store::{GameId, Name, SavedGame, Scores, Store};
use jiff::civil::DateTime;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

/// Called from other threads when they have something for the UI.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub enum Job {
    Save(SavedGame),
    KeepAsLast(SavedGame),
    Finish(SavedGame, Name, DateTime),
    Export(SavedGame),
    FetchReplay(GameId),
    /// Dropping the sender tells the other end that all earlier jobs are done.
    Flush(Sender<()>),
}

pub enum News {
    Scores(Scores),
    Replay(Box<SavedGame>),
    Notice(String),
}

pub struct Clerk {
    jobs: Sender<Job>,
    news: Receiver<News>,
}

impl Clerk {
    pub fn new(store: Store, wake: Waker) -> Clerk {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, news) = mpsc::channel();
        std::thread::spawn(move || {
            work(store, &inbox, |news| {
                // Nobody is listening only while the program ends.
                let _ = outbox.send(news);
                wake();
            });
        });
        Clerk { jobs, news }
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

fn work(mut store: Store, inbox: &Receiver<Job>, tell: impl Fn(News)) {
    let mut saves_are_failing = false;
    while let Ok(first) = inbox.recv() {
        let mut jobs = std::iter::once(first).chain(inbox.try_iter()).collect::<Vec<_>>().into_iter().peekable();
        while let Some(job) = jobs.next() {
            let result = match job {
                Job::Save(game) if matches!(jobs.peek(), Some(Job::Save(newer)) if newer.id == game.id) => Ok(()),
                Job::Save(game) => {
                    // A game is saved every second, and one notice is enough.
                    let result = store.write_save(&game);
                    if std::mem::replace(&mut saves_are_failing, result.is_err()) { Ok(()) } else { result }
                }
                Job::KeepAsLast(game) => {
                    store.write_last_game(&game).or_else(|error| if saves_are_failing { Ok(()) } else { Err(error) })
                }
                Job::Finish(game, name, date) => {
                    store.finish(&game, name, date).map(|scores| tell(News::Scores(scores)))
                }
                Job::Export(game) => store.export_replay(&game).map(|path| tell(News::Notice(text::exported(&path)))),
                Job::FetchReplay(id) => {
                    tell(match store.load_entry_replay(id) {
                        Ok(Some(game)) => News::Replay(Box::new(game)),
                        Ok(None) => News::Notice(text::NO_REPLAY.to_owned()),
                        Err(error) => News::Notice(text::not_read(error)),
                    });
                    Ok(())
                }
                Job::Flush(sender) => {
                    drop(sender);
                    Ok(())
                }
            };
            let failure = result.err().map(text::not_saved);
            store
                .take_notices()
                .iter()
                .map(ToString::to_string)
                .chain(failure)
                .for_each(|notice| tell(News::Notice(notice)));
        }
    }
}
