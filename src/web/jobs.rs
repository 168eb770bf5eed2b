//! The page's job runner. A job runs between frames, inside a transaction of the browser's storage. A search goes to a worker.

use super::bridge::{self, Message};
use crate::coach::{Budget, Reply, Request};
use crate::host::Jobs;
use crate::jobs::lock;
use crate::store::format::{from_bytes, to_bytes};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

type Job = Box<dyn FnOnce() + Send>;

/// Each with when it is due.
static WAITING: Mutex<Vec<(Duration, Job)>> = Mutex::new(Vec::new());
static SEARCHES: Mutex<BTreeMap<u32, Search>> = Mutex::new(BTreeMap::new());

struct Search {
    request: Request,
    /// None once the worker has been told.
    cancelled: Option<Arc<AtomicBool>>,
    reply: Box<dyn FnMut(Reply) + Send>,
}

pub struct BetweenFrames;

impl Jobs for BetweenFrames {
    fn run(&self, _: &str, delay: Duration, job: Job) {
        // A browser's timers may run a little ahead of its clock.
        lock(&WAITING).push((bridge::now() + delay.mul_f32(0.9), job));
        bridge::send(Message::JobDue(bridge::millis(delay)));
    }

    fn search(&self, request: Request, cancelled: Arc<AtomicBool>, reply: Box<dyn FnMut(Reply) + Send>) {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        let id = NEXT.fetch_add(1, Ordering::Relaxed);
        bridge::send_with(Message::Search(id), &to_bytes(&request));
        lock(&SEARCHES).insert(id, Search { request, cancelled: Some(cancelled), reply });
    }

    fn wake(&self) {
        bridge::send(Message::Wake);
    }

    fn wait_until(&self, _: Duration, _: &mut dyn FnMut() -> bool) {}
}

pub fn run_due() {
    let now = bridge::now();
    let due: Vec<_> = lock(&WAITING).extract_if(.., |(due, _)| *due <= now).collect();
    due.into_iter().for_each(|(_, job)| job());
}

/// A worker shares no memory, so it cannot see a flag. The script ends one that does not finish soon.
pub fn pass_on_cancellations() {
    for (&id, search) in &mut *lock(&SEARCHES) {
        if search.cancelled.take_if(|flag| flag.load(Ordering::Relaxed)).is_some() {
            bridge::send(Message::Cancel(id));
        }
    }
}

/// No bytes mean that the worker is gone. The request then answers here, as one that was cancelled at once.
pub fn take_reply(id: u32, bytes: &[u8]) {
    let Some(mut search) = lock(&SEARCHES).remove(&id) else { return };
    let Some(reply) = from_bytes(bytes) else {
        return search.request.answer(Budget::new(bridge::now), &AtomicBool::new(true), &mut search.reply);
    };
    let has_more = !is_last(&reply);
    (search.reply)(reply);
    lock(&SEARCHES).extend(has_more.then_some((id, search)));
}

/// In a worker.
pub fn answer(bytes: &[u8]) {
    let request: Request = from_bytes(bytes).expect("the page runs the same module");
    let mut send = |reply| bridge::send_with(Message::Reply(is_last(&reply)), &to_bytes(&reply));
    request.answer(Budget::new(bridge::now), &AtomicBool::new(false), &mut send);
}

fn is_last(reply: &Reply) -> bool {
    !matches!(reply, Reply::Answer(_))
}
