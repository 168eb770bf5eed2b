//! The soak, on a host where nothing depends on timing: a seed always gives the same run.

use crate::coach::{Budget, Reply, Request};
use crate::devtools::headless::{Driver, soak};
use crate::host::Jobs;
use crate::jobs::lock;
use crate::ui::{Screen, Start};
use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Does the jobs between frames, in the order asked.
#[derive(Default)]
struct InOrder(Mutex<Vec<Box<dyn FnOnce() + Send>>>);

impl InOrder {
    /// Returns whether there were any. Those that they start wait for the next call.
    fn run_waiting(&self) -> bool {
        let jobs = std::mem::take(&mut *lock(&self.0));
        jobs.into_iter().map(|job| job()).count() > 0
    }
}

/// It moves only when it is read. One that stood still would never end the search for a hopeless deal.
fn counting_clock() -> Duration {
    thread_local!(static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) });
    NOW.replace(NOW.get() + Duration::from_micros(20))
}

impl Jobs for InOrder {
    fn run(&self, _: &str, _: Duration, job: Box<dyn FnOnce() + Send>) {
        lock(&self.0).push(job);
    }

    fn search(&self, request: Request, cancelled: Arc<AtomicBool>, mut reply: Box<dyn FnMut(Reply) + Send>) {
        lock(&self.0).push(Box::new(move || request.answer(Budget::quick(counting_clock), &cancelled, &mut reply)));
    }

    fn wake(&self) {}

    fn wait_until(&self, _: Duration, is_done: &mut dyn FnMut() -> bool) {
        while !is_done() && self.run_waiting() {}
    }
}

fn driver() -> Driver {
    let jobs = Arc::new(InOrder::default());
    let mut driver = Driver::with_jobs(Start::Menu, soak::CONFIG, jobs.clone());
    driver.watcher = Some(Box::new(move |app| {
        app.frame();
        jobs.run_waiting();
    }));
    driver
}

#[test]
fn random_input_reaches_every_screen_and_never_panics() {
    // Loading and Quitting may be gone before a tick ends.
    let is_lasting = |screen: &Screen| ![Screen::Loading, Screen::Quitting].contains(screen);
    let mut missed: BTreeSet<Screen> = Screen::ALL.iter().copied().filter(is_lasting).collect();
    for seed in 1..=24 {
        if !missed.is_empty() {
            missed = &missed - &soak::run(driver(), seed, 60_000, |_, _| {});
        }
    }
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let [first, second] = [(); 2].map(|()| {
        let mut states = Vec::new();
        let screens = soak::run(driver(), 1, 4000, |_, driver| {
            states.push((driver.app.screen(), driver.app.stack.session().map(|it| it.saved().replay)));
        });
        assert!(screens.contains(&Screen::Playing), "{screens:?}");
        states
    });
    assert_eq!(first.iter().zip(&second).position(|(one, other)| one != other), None);
}
