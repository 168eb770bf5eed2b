//! How the main thread gets work done without waiting for it.

use crate::language::in_this_language;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;

/// Ends the main loop's sleep. Other threads call it when they have something for the window.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A value that another thread is working on. There is no way to wait for it. Dropping it discards the value.
pub struct Pending<T>(Arc<Slot<T>>);

/// A channel would do, at 15 KiB of code for each type of value.
type Slot<T> = Mutex<Option<T>>;

/// The other end of a [`Pending`].
pub struct Promise<T> {
    slot: Weak<Slot<T>>,
    wake: Waker,
}

impl<T: Send + 'static> Pending<T> {
    pub fn new(wake: &Waker) -> (Promise<T>, Pending<T>) {
        let slot = Arc::default();
        (Promise { slot: Arc::downgrade(&slot), wake: Arc::clone(wake) }, Pending(slot))
    }

    /// Does `work` on a thread of its own. If the system has no thread to give, the value never comes.
    pub fn spawn(name: &str, wake: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let (promise, pending) = Pending::new(wake);
        start(name, Box::new(move || promise.keep(work())));
        pending
    }

    /// The value, once, if it has come.
    pub fn poll(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl<T> Promise<T> {
    pub fn keep(self, value: T) {
        if let Some(slot) = self.slot.upgrade() {
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
            (self.wake)();
        }
    }
}

fn start(name: &str, work: Box<dyn FnOnce() + Send>) {
    let _ = thread::Builder::new().name(name.to_owned()).spawn(in_this_language(work));
}
