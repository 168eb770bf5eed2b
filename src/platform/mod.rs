//! The window, its events and the main loop.

mod echo;
mod events;
mod hotplug;
mod pads;
mod stick;
#[cfg(test)]
mod tests;
mod window;

use crate::audio::Audio;
use crate::ui::Launch;
use crate::ui::{App, Device, Effect, Input, Moment, Wake, Waker};
use anyhow::{Result, anyhow};
use echo::EchoFilter;
use pads::Pads;
use sdl2::event::{Event, WindowEvent};
use sdl2::{EventPump, Sdl};
use std::sync::{Arc, OnceLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};
use window::Display;

/// Opens the window and runs the game until the player quits.
pub fn run(launch: Launch) -> Result<()> {
    let mut shell = Shell::open(launch)?;
    let result = shell.play();
    shell.app.close(shell.display.windowed_size());
    result
}

/// The game with the hardware around it. Fields drop in order, SDL itself last.
struct Shell {
    app: App,
    audio: Audio,
    audio_notices: mpsc::Receiver<String>,
    volume: Option<u8>,
    /// There was input since the last frame, so a sound may be about to follow.
    heard_from_player: bool,
    echoes: EchoFilter,
    pads: Pads,
    display: Display,
    pump: EventPump,
    /// Kept for its memory.
    inputs: Vec<Input>,
    started: Instant,
    wake: Wake,
    /// When the next frame of an animation is due. It moves in whole refresh periods, to keep the pace even.
    next_frame: Instant,
    _sdl: Sdl,
}

/// How much of the loop's work the events call for.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stir {
    Nothing,
    /// Only the pointer moved.
    Hover,
    Everything,
}

impl Shell {
    fn open(launch: Launch) -> Result<Shell> {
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
        let waker = events::waker(&sdl)?;
        hookup.get_or_init(|| Arc::clone(&waker));
        let mut display = Display::open(video, app.settings(), exact_size)?;
        display.present(&mut app, &pump)?;

        // All that the first frame does not need comes after it.
        let (notices, audio_notices) = mpsc::channel();
        let wake_for_pads = Arc::clone(&waker);
        let audio = Audio::start(&sdl, sounds_dir, move |notice| {
            if notices.send(notice).is_ok() {
                waker();
            }
        });
        display.set_icon_and_limits();
        let (pads, started) = (Pads::start(&sdl, wake_for_pads), Instant::now());
        let wake = Wake::EveryFrame;
        Ok(Shell {
            app,
            audio,
            audio_notices,
            volume: None,
            heard_from_player: false,
            echoes: EchoFilter::new(sdl2::version::version()),
            pads,
            display,
            pump,
            inputs: Vec::new(),
            started,
            wake,
            next_frame: started,
            _sdl: sdl,
        })
    }

    fn play(&mut self) -> Result<()> {
        while self.step()? {}
        Ok(())
    }

    /// Waits for input or the next deadline, and answers it. Returns whether to go on.
    fn step(&mut self) -> Result<bool> {
        let frame_due = self.frame_due();
        let first = match frame_due.into_iter().chain(self.pads.next_poll()).min() {
            Some(deadline) => {
                self.pump.wait_event_timeout(whole_millis(deadline.saturating_duration_since(Instant::now())))
            }
            None => Some(self.pump.wait_event()),
        };
        self.pads.poll_if_due();
        let now = Instant::now();
        let mut stir = Stir::Nothing;
        if frame_due.is_some_and(|due| due <= now) {
            self.stir(&mut stir, Stir::Everything);
        }
        let mut next = first.or_else(|| self.pump.poll_event());
        while let Some(event) = next {
            if matches!(event, Event::Quit { .. }) {
                return Ok(false);
            }
            self.handle(event, &mut stir);
            next = self.pump.poll_event();
        }
        if stir != Stir::Nothing {
            self.respond(now)?;
        }
        Ok(!self.app.is_quitting())
    }

    fn frame_due(&self) -> Option<Instant> {
        match self.wake {
            Wake::EveryFrame => Some(self.next_frame),
            Wake::At(moment) => Some(self.started + Moment::default().until(moment)),
            Wake::Never => None,
        }
    }

    /// A fast mouse reports a thousand times a second. While something is animating, its moves are
    /// drawn at once but with the clock held, so they cost only the pixels under the pointer.
    fn stir(&mut self, so_far: &mut Stir, mut by: Stir) {
        if self.wake != Wake::EveryFrame {
            by = Stir::Everything;
        }
        if by > *so_far {
            *so_far = by;
            if by == Stir::Everything {
                self.app.advance(Moment::at(self.started.elapsed()));
            }
        }
    }

    fn handle(&mut self, event: Event, stir: &mut Stir) {
        if self.echoes.is_echo(&event) {
            return;
        }
        let mut inputs = std::mem::take(&mut self.inputs);
        events::translate(&event, &self.display, &mut inputs);
        self.pads.handle(&event, &mut inputs);
        match event {
            Event::Window { win_event, .. } => {
                self.display.notice(win_event);
                if matches!(win_event, WindowEvent::FocusLost | WindowEvent::Leave) {
                    self.heard_from_player = false;
                    self.audio.rest();
                }
                self.stir(stir, Stir::Everything);
            }
            Event::User { .. } => self.stir(stir, Stir::Everything),
            _ => {}
        }
        for input in inputs.drain(..) {
            self.stir(stir, if matches!(input, Input::PointerMove(_)) { Stir::Hover } else { Stir::Everything });
            self.app.handle(input);
            self.heard_from_player |= input.device().is_some();
        }
        self.inputs = inputs;
    }

    fn respond(&mut self, now: Instant) -> Result<()> {
        self.audio_notices.try_iter().for_each(|notice| self.app.notify(notice));
        self.app.repeat_held_action();
        self.display.follow(&self.app);
        self.display.present(&mut self.app, &self.pump)?;
        self.play_effects();
        let was_animating = self.wake == Wake::EveryFrame;
        self.wake = self.app.after_frame();
        if !was_animating || self.next_frame <= now {
            let period = self.display.refresh_period();
            self.next_frame =
                Some(self.next_frame + period).filter(|&next| was_animating && next > now).unwrap_or(now + period);
        }
        Ok(())
    }

    fn play_effects(&mut self) {
        let settings = self.app.settings();
        let volume = if settings.mute { 0 } else { settings.volume };
        let rumbles = settings.rumble && self.app.device() == Device::Gamepad;
        if self.volume.replace(volume) != Some(volume) {
            self.audio.set_volume(volume);
        }
        if std::mem::take(&mut self.heard_from_player) {
            self.audio.expect_sound();
        }
        while let Some(effect) = self.app.take_effect() {
            match effect {
                Effect::Sound(cue) => self.audio.play(cue),
                Effect::Rumble { strength, millis } if rumbles => self.pads.rumble(strength, millis),
                Effect::Rumble { .. } => {}
            }
        }
    }
}

/// Rounded up, so that the wait does not end just short of its deadline.
fn whole_millis(wait: Duration) -> u32 {
    wait.as_micros().div_ceil(1000).min(i32::MAX as u128) as u32
}
