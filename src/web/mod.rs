//! The browser host. The script in `web/` calls it with JSON and bytes, and it sends the same back.
//!
//! One module does three jobs: the page has an instance for the game, and workers have one each for a search or for sound.

mod bridge;
mod devices;
mod downloads;
mod jobs;
mod page;
mod sound;
mod storage;

use page::{Event, Page, Start};
use serde::Deserialize;
use std::cell::RefCell;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static MIXER: RefCell<sound::Mixer> = RefCell::default();
}

/// `Call` in `web/src/protocol.ts`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Call {
    Start(Start),
    Event(Event),
    Storage(storage::Change),
    RunJobs,
    Search,
    Reply(u32),
    Sound(sound::Call),
}

#[allow(unsafe_code, reason = "nothing else in the module has this name")]
#[unsafe(no_mangle)]
extern "C" fn call(json_length: usize) {
    let (call, bytes) = bridge::receive(json_length);
    match call {
        Call::Start(start) => PAGE.set(Some(Page::new(start))),
        Call::Event(event) => PAGE.with_borrow_mut(|page| _ = page.as_mut().map(|page| page.handle(event, bytes))),
        Call::Storage(change) => storage::BLOBS.follow(change, bytes),
        Call::RunJobs => jobs::run_due(),
        Call::Search => jobs::answer(&bytes),
        Call::Reply(id) => jobs::take_reply(id, &bytes),
        Call::Sound(call) => MIXER.with_borrow_mut(|mixer| mixer.handle(call, bytes)),
    }
}
