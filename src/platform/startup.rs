//! From launch to the first frame, by the shortest way.

use super::hardware::Hardware;
use super::jobs::Threads;
use super::main_loop::MainLoop;
use super::pacer::Pacer;
use super::theme_loader::ThemeLoader;
use super::window::Display;
use super::{event_queue, hints};
use crate::threads::Waker;
use crate::ui::{App, Launch};
use anyhow::{Result, anyhow, bail};
use sdl2::VideoSubsystem;
use std::sync::Arc;
use std::thread;

const NO_DISPLAY: &str = "there is no display to open a window on (commands such as `deal` and `scores` need none)";

pub fn open(launch: Launch) -> Result<MainLoop> {
    let (paths, exact_size) = (launch.paths.clone(), launch.size.is_some());
    let threads = Arc::new(Threads::default());
    let wake: Waker = threads.clone();
    // Files are read while SDL starts.
    let loading = thread::Builder::new().name("loader".into()).spawn(move || {
        let mut themes = ThemeLoader::new(launch.paths.themes_dir(), Arc::clone(&wake));
        let app = App::new(launch, rand::random(), wake);
        themes.prepare(&app.settings().theme);
        (app, themes)
    });
    let video = start_video();
    let (mut app, themes) = loading?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    let video = video?;
    app.shared.profile.speech.speak();
    let sdl = video.sdl();
    event_queue::drop_unreadable_events();
    let wake = event_queue::waker(&sdl)?;
    let mut display = Display::open(video, app.settings(), exact_size, themes)?;
    threads.wake_by(wake);
    display.present(&mut app)?;

    // All that the first frame does not need comes after it.
    let hardware = Hardware::start(&sdl, display, app.settings(), paths, &(threads as Waker));
    Ok(MainLoop { app, hardware, pacer: Pacer::start() })
}

fn start_video() -> Result<VideoSubsystem> {
    hints::set_all();
    let sdl = sdl2::init().map_err(|error| anyhow!("SDL could not start: {error}"))?;
    let video = sdl.video().map_err(|error| anyhow!("{NO_DISPLAY}: {error}"))?;
    match video.current_video_driver() {
        "x11" => hints::set_for_x11(),
        // SDL falls back on these in silence, and the game would run unseen.
        driver @ ("offscreen" | "dummy" | "evdev") if sdl2::hint::get("SDL_VIDEODRIVER").as_deref() != Some(driver) => {
            bail!(NO_DISPLAY)
        }
        _ => {}
    }
    video.text_input().stop();
    Ok(video)
}
