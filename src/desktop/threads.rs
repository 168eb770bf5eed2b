//! The desktop's job runner. Each job has a thread for as long as it lasts, so the game has none at rest.

use crate::coach::{Budget, Reply, Request};
use crate::host::Jobs;
use crate::jobs::lock;
use crate::solver::machine;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

pub struct Threads {
    budget: Budget,
    wake: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

impl Default for Threads {
    fn default() -> Threads {
        Threads::new(Budget::new(machine::now))
    }
}

impl Threads {
    pub fn new(budget: Budget) -> Threads {
        Threads { budget, wake: OnceLock::new() }
    }

    /// A wake that comes before this is not missed, since the loop starts with a frame.
    pub fn wake_by(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake.get_or_init(|| Box::new(wake));
    }
}

impl Jobs for Threads {
    fn run(&self, name: &str, delay: Duration, job: Box<dyn FnOnce() + Send>) {
        let job = Arc::new(Mutex::new(Some(job)));
        let work = move || {
            thread::sleep(delay);
            lock(&job).take().into_iter().for_each(|job| job());
        };
        // If the system has no thread to give, a late frame is better than a lost save.
        if thread::Builder::new().name(name.to_owned()).spawn(work.clone()).is_err() && delay.is_zero() {
            work();
        }
    }

    fn search(&self, request: Request, cancelled: Arc<AtomicBool>, mut reply: Box<dyn FnMut(Reply) + Send>) {
        let budget = self.budget;
        let work = move || {
            request.answer(budget, &cancelled, &mut reply);
            release_memory();
        };
        self.run("search", Duration::ZERO, Box::new(work));
    }

    fn wake(&self) {
        self.wake.get().into_iter().for_each(|wake| wake());
    }

    fn wait_until(&self, patience: Duration, is_done: &mut dyn FnMut() -> bool) {
        let started = Instant::now();
        while !is_done() && started.elapsed() < patience {
            thread::sleep(Duration::from_micros(200));
        }
    }
}

/// A search frees tens of megabytes, which glibc would keep for a next one that may never come.
#[allow(unsafe_code)]
fn release_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, touches only free memory, and may be called from any thread.
    unsafe {
        libc::malloc_trim(0);
    }
}
