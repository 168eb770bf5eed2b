//! From launch to the first frame, by the shortest way.

use super::hardware::Hardware;
use super::main_loop::MainLoop;
use super::pacer::Pacer;
use super::window::Display;
use super::{events, window};
use crate::threads::Waker;
use crate::ui::{App, Launch};
use anyhow::{Result, anyhow};
use sdl2::EventPump;
use std::sync::{Arc, OnceLock};
use std::thread;

pub fn open(launch: Launch) -> Result<(MainLoop, EventPump)> {
    let (sounds_dir, exact_size) = (launch.paths.sounds_dir(), launch.size.is_some());
    // A wake that comes before the loop can hear it is not missed, since the loop starts with a frame.
    let hookup = Arc::new(OnceLock::<Waker>::new());
    let wake_once_hooked_up = Arc::clone(&hookup);
    let wake = Arc::new(move || wake_once_hooked_up.get().into_iter().for_each(|wake| wake()));
    // Files are read and a fair board is found while SDL starts.
    let loading = thread::Builder::new().name("loader".into()).spawn(|| App::new(launch, rand::random(), wake));
    let started = window::start_sdl();
    let mut app = loading?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    let (sdl, video) = started?;
    events::drop_unreadable_events();
    let pump = sdl.event_pump().map_err(|error| anyhow!(error))?;
    let wake = events::waker(&sdl)?;
    hookup.get_or_init(|| Arc::clone(&wake));
    let mut display = Display::open(video, app.settings(), exact_size)?;
    display.present(&mut app, &pump)?;

    // All that the first frame does not need comes after it.
    let hardware = Hardware::start(&sdl, display, sounds_dir, &wake);
    Ok((MainLoop { app, hardware, pacer: Pacer::start(), inputs: Vec::new() }, pump))
}
