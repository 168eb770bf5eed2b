//! The start of the game, and its main loop: sleep, tick, handle input, draw.

use super::hardware::{Hardware, Update};
use super::theme_loader::ThemeLoader;
use super::threads::Threads;
use super::window::Display;
use super::{event_queue, hints};
use crate::jobs::JobRunner;
use crate::render::Renderer;
use crate::ui::{App, Launch, Moment, Wake};
use anyhow::{Result, anyhow, bail};
use sdl2::VideoSubsystem;
use sdl2::event::Event;
use std::io::Write;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const DRAGGING_BLOCKS: bool = cfg!(any(windows, target_os = "macos"));

pub struct MainLoop {
    pub app: App,
    pub hardware: Hardware,
    pub pacer: Pacer,
}

impl MainLoop {
    pub fn run(&mut self) -> Result<()> {
        let mut events = Vec::new();
        while !self.app.is_quitting() {
            self.sleep(&mut events);
            match self.pacer.update_for(self.hardware.read(events.drain(..))) {
                Update::Nothing => {}
                Update::Pointer => self.frame()?,
                Update::Everything => self.tick_and_frame()?,
                Update::Quit => {
                    self.app.advance(self.pacer.now());
                    self.app.quit();
                    self.frame()?;
                }
            }
            self.hardware.display.hold_pointer();
        }
        Ok(())
    }

    /// Until there is an event, a frame is due or the pads are to be polled.
    fn sleep(&mut self, events: &mut Vec<Event>) {
        self.hardware.pads.poll_if_due();
        let due = [self.pacer.next_frame(), self.hardware.pads.next_poll(), self.hardware.copy_deadline()];
        let deadline = due.into_iter().flatten().min();
        let pump = self.hardware.display.pump.clone();
        let mut wait = || event_queue::wait(&pump, deadline, events);
        // An error in drawing comes again with the next frame.
        if DRAGGING_BLOCKS {
            event_queue::with_redraw(&pump, &mut || drop(self.tick_and_frame()), wait)
        } else {
            wait()
        }
    }

    pub fn tick_and_frame(&mut self) -> Result<()> {
        self.frame_at(self.pacer.now())
    }

    /// Runs the 60 Hz ticks that are due. In a game against the clock, input comes before them, so that a click acts on
    /// the field that was shown and pays what it promised. Any other screen may have slept, and needs the time first.
    pub fn frame_at(&mut self, now: Moment) -> Result<()> {
        if self.app.is_live() {
            self.hardware.feed(&mut self.app);
        }
        self.app.advance(now);
        self.frame()
    }

    pub fn frame(&mut self) -> Result<()> {
        self.hardware.feed(&mut self.app);
        self.app.repeat_held_action();
        self.hardware.show(&mut self.app)?;
        self.hardware.play_effects(&mut self.app);
        self.pacer.schedule(self.app.after_frame(), self.hardware.display.refresh_period);
        Ok(())
    }

    pub fn close(&mut self) {
        let placement = &self.hardware.display.placement;
        if let Some(maximized) = placement.maximized {
            self.app.remember_maximized(maximized);
        }
        if let Some(monitor) = self.hardware.display.new_monitor() {
            self.app.shared.profile.change_settings(|settings| settings.monitor = monitor);
        }
        if let Some(error) = self.app.close(placement.size_to_keep()) {
            writeln!(std::io::stderr(), "warning: not everything was saved: {error}").ok();
        }
    }
}

const NO_DISPLAY: &str = "there is no display to open a window on (commands such as `deal` and `scores` need none)";

pub fn open(launch: Launch) -> Result<MainLoop> {
    let (paths, exact_size) = (launch.paths.clone(), launch.size.is_some());
    let threads = Arc::new(Threads::default());
    let jobs: JobRunner = threads.clone();
    let (send_settings, settings) = mpsc::channel();
    // While SDL starts and the window opens, the files are read and the first frame's pictures are made.
    let loading = thread::Builder::new().name("loader".into()).spawn(move || {
        let mut themes = ThemeLoader::new(launch.paths.themes_dir(), Arc::clone(&jobs));
        let (mut app, mut renderer) = (App::new(launch, rand::random(), jobs), Renderer::default());
        let _ = send_settings.send(app.settings().clone());
        themes.follow(&mut app, &mut renderer);
        // The size of those is not known yet.
        if !app.settings().fullscreen && !app.settings().maximized {
            renderer.prepare(app.frame());
        }
        (app, themes, renderer)
    })?;
    let display = start_video().and_then(|video| Display::open(video, &settings.recv()?, exact_size));
    let (mut app, mut themes, mut renderer) = loading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    let mut display = display?;
    app.shared.profile.locale.activate();
    threads.wake_by(event_queue::waker(&display.video.sdl())?);
    themes.follow(&mut app, &mut renderer);
    display.renderer = renderer;
    display.present(&mut app)?;

    // All that the first frame does not need comes after it.
    let hardware = Hardware::start(display, themes, app.settings(), paths, &(threads as JobRunner));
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
    event_queue::drop_unreadable_events();
    Ok(video)
}

pub struct Pacer {
    started: Instant,
    wake: Wake,
    /// When the next frame of an animation is due. It moves in whole refresh periods, to keep the pace even.
    next_refresh: Instant,
    /// When the loop last woke.
    woke: Instant,
}

impl Pacer {
    /// A frame is due at once.
    pub fn start() -> Pacer {
        let now = Instant::now();
        Pacer { started: now, wake: Wake::EveryFrame, next_refresh: now, woke: now }
    }

    pub fn now(&self) -> Moment {
        Moment::at(self.started.elapsed())
    }

    /// None while nothing moves.
    pub fn next_frame(&self) -> Option<Instant> {
        match self.wake {
            Wake::EveryFrame => Some(self.next_refresh),
            Wake::At(moment) => Some(self.started + Moment::default().until(moment)),
            Wake::Never => None,
        }
    }

    /// What to do on waking, when the events have `asked` for this much.
    pub fn update_for(&mut self, asked: Update) -> Update {
        self.woke = Instant::now();
        let is_due = self.next_frame().is_some_and(|due| due <= self.woke);
        // Outside an animation the clock may be long out of date, so it cannot be held.
        let is_stale = asked == Update::Pointer && self.wake != Wake::EveryFrame;
        if is_due || is_stale { asked.max(Update::Everything) } else { asked }
    }

    pub fn schedule(&mut self, wake: Wake, refresh_period: Duration) {
        let was_animating = std::mem::replace(&mut self.wake, wake) == Wake::EveryFrame;
        if !was_animating || self.next_refresh <= self.woke {
            let in_step = Some(self.next_refresh + refresh_period).filter(|&next| was_animating && next > self.woke);
            self.next_refresh = in_step.unwrap_or(self.woke + refresh_period);
        }
    }
}
