//! How the main thread gets work done without waiting for it.

use crate::language::in_this_language;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// Ends the main loop's sleep. Other threads call it when they have something for the window.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A value that another thread is working on. There is no way to wait for it. Dropping it discards the value.
pub struct Pending<T>(Receiver<T>);

/// The other end of a [`Pending`].
pub struct Promise<T> {
    sender: Sender<T>,
    wake: Waker,
}

impl<T: Send + 'static> Pending<T> {
    pub fn new(wake: &Waker) -> (Promise<T>, Pending<T>) {
        let (sender, receiver) = mpsc::channel();
        (Promise { sender, wake: Arc::clone(wake) }, Pending(receiver))
    }

    /// Does `work` on a thread of its own. If the system has no thread to give, the value never comes.
    pub fn spawn(name: &str, wake: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let (promise, pending) = Pending::new(wake);
        let _ = thread::Builder::new().name(name.to_owned()).spawn(in_this_language(move || promise.keep(work())));
        pending
    }

    /// The value, once, if it has come.
    pub fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}

impl<T> Promise<T> {
    pub fn keep(self, value: T) {
        if self.sender.send(value).is_ok() {
            (self.wake)();
        }
    }
}
