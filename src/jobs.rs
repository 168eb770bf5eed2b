//! How the main thread gets work done without waiting for it.

use crate::coach::{Reply, Request};
use crate::host::Jobs;
use crate::language::{Inherited, in_this_language};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

/// The host's job runner.
pub type JobRunner = Arc<dyn Jobs>;

/// A value that a job is working on. Dropping it discards the value.
pub struct Pending<T>(Arc<Slot<T>>);

/// A channel would do, at 15 KiB of code for each type of value.
type Slot<T> = Mutex<Option<T>>;

/// The other end of a [`Pending`].
pub struct Promise<T> {
    slot: Weak<Slot<T>>,
    jobs: JobRunner,
}

impl<T: Send + 'static> Pending<T> {
    pub fn new(jobs: &JobRunner) -> (Promise<T>, Pending<T>) {
        let slot = Arc::default();
        (Promise { slot: Arc::downgrade(&slot), jobs: Arc::clone(jobs) }, Pending(slot))
    }

    pub fn ready(value: T) -> Pending<T> {
        Pending(Arc::new(Mutex::new(Some(value))))
    }

    /// Does `work` as a job, in the caller's language. It must not search.
    pub fn spawn(name: &str, jobs: &JobRunner, work: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let (promise, pending) = Pending::new(jobs);
        jobs.run(name, Duration::ZERO, Box::new(in_this_language(move || promise.resolve(work()))));
        pending
    }

    /// For a request with one reply, of which `then` makes the value.
    pub fn search(request: Request, jobs: &JobRunner, then: impl FnOnce(Reply) -> T + Send + 'static) -> Pending<T> {
        let ((promise, pending), language, mut then) = (Pending::new(jobs), Inherited::from_this_thread(), Some(then));
        let reply = move |reply| {
            if let Some(then) = then.take() {
                language.adopt();
                promise.resolve(then(reply));
            }
        };
        jobs.search(request, Arc::default(), Box::new(reply));
        pending
    }

    /// The value, once, if it has come.
    pub fn poll(&self) -> Option<T> {
        lock(&self.0).take()
    }

    /// Blocks until the job has ended, if the host can.
    pub fn wait(self, jobs: &JobRunner, patience: Duration) -> Option<T> {
        jobs.wait_until(patience, &mut || Arc::weak_count(&self.0) == 0);
        self.poll()
    }
}

impl<T> Promise<T> {
    /// Replaces any value that has not been taken.
    pub fn resolve(&self, value: T) {
        if let Some(slot) = self.slot.upgrade() {
            *lock(&slot) = Some(value);
            self.jobs.wake();
        }
    }
}

/// A job that panics must not take the game with it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
