//! The window, the pads and the speakers: events come in as inputs, and frames and effects go out.

use super::echo::EchoFilter;
use super::events;
use super::pads::Pads;
use super::window::Display;
use crate::audio::Audio;
use crate::threads::Waker;
use crate::ui::{App, Device, Effect, Input};
use anyhow::Result;
use sdl2::event::{Event, WindowEvent};
use sdl2::{EventPump, Sdl};
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

/// How much of the loop's work the events call for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Update {
    Nothing,
    /// Only the pointer moved. A fast mouse reports a thousand times a second, so its moves are drawn
    /// with the clock held, and cost only the pixels under the pointer.
    Pointer,
    Everything,
    Quit,
}

pub struct Hardware {
    audio: Audio,
    audio_notices: mpsc::Receiver<String>,
    volume: Option<u8>,
    /// There was input since the last frame, so a sound may be about to follow.
    heard_from_player: bool,
    echoes: EchoFilter,
    pub pads: Pads,
    pub display: Display,
}

impl Hardware {
    pub fn start(sdl: &Sdl, mut display: Display, sounds_dir: PathBuf, wake: &Waker) -> Hardware {
        let (notices, audio_notices) = mpsc::channel();
        let wake_for_notice = Arc::clone(wake);
        let audio = Audio::start(sdl, sounds_dir, move |notice| {
            if notices.send(notice).is_ok() {
                wake_for_notice();
            }
        });
        display.set_icon_and_limits();
        let (echoes, pads) = (EchoFilter::new(sdl2::version::version()), Pads::start(sdl, Arc::clone(wake)));
        Hardware { audio, audio_notices, volume: None, heard_from_player: false, echoes, pads, display }
    }

    /// Sleeps until an event, the deadline or the pads' next poll. Adds what the player did to `inputs`.
    pub fn wait(&mut self, pump: &mut EventPump, deadline: Option<Instant>, inputs: &mut Vec<Input>) -> Update {
        let first = match deadline.into_iter().chain(self.pads.next_poll()).min() {
            Some(deadline) => pump.wait_event_timeout(whole_millis(deadline.saturating_duration_since(Instant::now()))),
            None => Some(pump.wait_event()),
        };
        self.pads.poll_if_due();
        let events = first.into_iter().chain(pump.poll_iter());
        events.map(|event| self.handle(&event, inputs)).max().unwrap_or(Update::Nothing)
    }

    fn handle(&mut self, event: &Event, inputs: &mut Vec<Input>) -> Update {
        if self.echoes.is_echo(event) {
            return Update::Nothing;
        }
        let earlier = inputs.len();
        events::translate(event, &self.display, inputs);
        self.pads.handle(event, inputs);
        self.heard_from_player |= inputs[earlier..].iter().any(|input| input.device().is_some());
        match (event, &inputs[earlier..]) {
            (Event::Quit { .. }, _) => Update::Quit,
            (&Event::Window { win_event, .. }, _) => {
                self.display.notice(win_event);
                if matches!(win_event, WindowEvent::FocusLost | WindowEvent::Leave) {
                    self.heard_from_player = false;
                    self.audio.rest();
                }
                Update::Everything
            }
            (Event::User { .. }, _) => Update::Everything,
            (_, []) => Update::Nothing,
            (_, [Input::PointerMove(_)]) => Update::Pointer,
            _ => Update::Everything,
        }
    }

    pub fn show(&mut self, app: &mut App, pump: &EventPump) -> Result<()> {
        self.audio_notices.try_iter().for_each(|notice| app.notify(notice));
        self.display.follow(app);
        self.display.present(app, pump)
    }

    pub fn play_effects(&mut self, app: &mut App) {
        let settings = app.settings();
        let volume = if settings.mute { 0 } else { settings.volume };
        let rumbles = settings.rumble && app.device() == Device::Gamepad;
        if self.volume.replace(volume) != Some(volume) {
            self.audio.set_volume(volume);
        }
        if std::mem::take(&mut self.heard_from_player) {
            self.audio.expect_sound();
        }
        while let Some(effect) = app.take_effect() {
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
