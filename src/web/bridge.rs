//! How messages cross between Rust and the page's script. Rust owns every buffer, so it follows no pointer of the script's.

use crate::jobs::lock;
use crate::ui::Outline;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

/// `Message` in `web/src/protocol.ts`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Message<'a> {
    /// The bytes are RGBA.
    Pixels([i32; 4]),
    Drawn {
        /// In milliseconds. 0 is the next refresh, and none is when there is input.
        next_frame: Option<f64>,
        screen: &'a str,
        score: Option<i64>,
        shows_game: bool,
        shows_pointer: bool,
        is_fullscreen: bool,
    },
    Outline(&'a Outline),
    Wake,
    JobDue(f64),
    Search(u32),
    Cancel(u32),
    /// Whether it is the last of its search.
    Reply(bool),
    Write(&'a Path),
    Remove(&'a Path),
    /// A file that the page comes with.
    Fetch(&'a str),
    Download(&'a str),
    PickFile,
    Edit {
        title: &'a str,
        save: &'a str,
        cancel: &'a str,
    },
    Share(&'a str),
    /// A call for the worker that makes sound.
    Sound(serde_json::Value),
    Volume {
        gain: f32,
        has_music: bool,
    },
    /// The bytes of these two are 16-bit stereo.
    Voice(f32),
    Music {
        is_sounding: bool,
    },
    Rumble {
        pad: u32,
        strength: u8,
        millis: u32,
    },
    Crashed(&'a str),
}

#[allow(unsafe_code)]
#[link(wasm_import_module = "page")]
// SAFETY: the script only reads the bytes that it is shown, and does not call back before it returns.
unsafe extern "C" {
    safe fn deliver(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    safe fn steady_millis() -> f64;
    /// Since 1970, by the clock on the player's wall.
    pub safe fn local_millis() -> f64;
}

static INBOX: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Room for the script to write a call: its JSON, and then its bytes.
#[allow(unsafe_code, reason = "nothing else in the module has this name")]
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    std::panic::set_hook(Box::new(|panic| send(Message::Crashed(&panic.to_string()))));
    let mut inbox = lock(&INBOX);
    *inbox = vec![0; length];
    inbox.as_mut_ptr()
}

pub fn receive<T: DeserializeOwned>(json_length: usize) -> (T, Vec<u8>) {
    let mut json = std::mem::take(&mut *lock(&INBOX));
    let bytes = json.split_off(json_length);
    (serde_json::from_slice(&json).expect("the script is built with the module"), bytes)
}

pub fn send(message: Message) {
    send_with(message, &[]);
}

pub fn send_with(message: Message, bytes: &[u8]) {
    let json = serde_json::to_vec(&message).expect("every path came from a string");
    deliver(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len());
}

pub fn now() -> Duration {
    Duration::from_secs_f64(steady_millis() / 1000.0)
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
