//! The window, the pads and the speakers: events come in as inputs, and frames and effects go out.

use super::events::Pen;
use super::opener::Opener;
use super::pads::Pads;
use super::sound::{Audio, Readiness};
use super::window::Display;
use super::{events, hints};
use crate::audio::Mood;
use crate::input::{Input, Stage};
use crate::jobs::JobRunner;
use crate::settings::{Chord, Key, Settings};
use crate::store::Paths;
use crate::ui::{App, Effect, Screen};
use anyhow::Result;
use sdl2::Sdl;
use sdl2::event::{Event, WindowEvent};
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

const PASTE: Chord = Chord { ctrl: true, ..Chord::plain(Key::Char('v')) };
/// How long the desktop has to say that it took what was copied.
const COPY_PATIENCE: Duration = Duration::from_millis(400);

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
    /// Those that the game has yet to handle.
    inputs: Vec<Input>,
    /// Likewise.
    dropped_files: Vec<PathBuf>,
    dropped_text: String,
    opener: Opener,
    pen: Pen,
    /// Whether text was copied, and when the player is to be told.
    copy: Option<(bool, Instant)>,
    /// There was input since the last frame, so a sound may be about to follow.
    heard_from_player: bool,
    pub pads: Pads,
    pub display: Display,
}

impl Hardware {
    pub fn start(sdl: &Sdl, mut display: Display, settings: &Settings, paths: Paths, jobs: &JobRunner) -> Hardware {
        let (notices, audio_notices) = mpsc::channel();
        let wake_for_notice = Arc::clone(jobs);
        let audio = Audio::start(sdl, paths, move |notice| {
            if notices.send(notice).is_ok() {
                wake_for_notice.wake();
            }
        });
        display.set_icon_and_limits();
        if settings.rumble {
            hints::allow_bluetooth_rumble();
        }
        let pads = Pads::start(sdl, Arc::clone(jobs));
        let opener = Opener::new(Arc::clone(jobs));
        Hardware {
            audio,
            audio_notices,
            inputs: Vec::new(),
            dropped_files: Vec::new(),
            dropped_text: String::new(),
            opener,
            pen: Pen::default(),
            copy: None,
            heard_from_player: false,
            pads,
            display,
        }
    }

    /// Turns events into inputs.
    pub fn read(&mut self, events: impl Iterator<Item = Event>) -> Update {
        let update = events.map(|event| self.read_one(&event)).max().unwrap_or(Update::Nothing);
        if self.copy.is_some_and(|(_, due)| due <= Instant::now()) { update.max(Update::Everything) } else { update }
    }

    pub fn copy_deadline(&self) -> Option<Instant> {
        self.copy.map(|(_, due)| due)
    }

    fn read_one(&mut self, event: &Event) -> Update {
        let earlier = self.inputs.len();
        events::translate(event, &self.display, &mut self.inputs);
        if self.inputs[earlier..].last().is_some_and(|&input| self.pen.is_duplicate(input, event.get_timestamp())) {
            self.inputs.pop();
        }
        self.pads.handle(event, &mut self.inputs);
        self.audio.notice(event);
        match (event, &self.inputs[earlier..]) {
            (Event::Quit { .. }, _) => Update::Quit,
            // It comes just ahead of each click, which a frame would hold up.
            (Event::Window { win_event: WindowEvent::TakeFocus, .. }, _) => Update::Nothing,
            (&Event::Window { win_event, .. }, _) => {
                self.display.notice(win_event);
                Update::Everything
            }
            (Event::DropFile { filename, .. }, _) => {
                self.dropped_files.push(super::files::as_on_disk(filename.as_ref()));
                Update::Everything
            }
            // It comes a line at a time.
            (Event::DropText { filename: line, .. }, _) => {
                self.dropped_text.extend([line, "\n"]);
                Update::Everything
            }
            (Event::ClipboardUpdate { .. }, _) => {
                self.copy = self.copy.map(|_| (true, Instant::now()));
                Update::Nothing
            }
            (Event::User { .. }, _) => Update::Everything,
            (_, []) => Update::Nothing,
            (_, [Input::PointerMove(_) | Input::Touch(_, Stage::Move, _)]) => Update::Pointer,
            _ => Update::Everything,
        }
    }

    pub fn feed(&mut self, app: &mut App) {
        for input in self.inputs.drain(..) {
            // The player can switch layouts at any time, and not every system says so.
            if matches!(input, Input::KeyDown(_) | Input::FocusGained) {
                app.set_keyboard_layout(events::layout());
            }
            self.heard_from_player |= input.device().is_some();
            if input == Input::KeyDown(PASTE) && !app.takes_text() && app.screen() != Screen::Controls {
                app.open_link(&self.display.pasted());
            } else {
                app.handle(input);
            }
        }
        if !self.dropped_text.is_empty() {
            app.open_link(&std::mem::take(&mut self.dropped_text));
        }
        self.dropped_files.drain(..).for_each(|file| app.drop_file(file));
    }

    pub fn show(&mut self, app: &mut App) -> Result<()> {
        self.audio_notices.try_iter().for_each(|notice| app.notify(notice));
        self.opener.poll(|path, cause| app.report_unopened(path, cause));
        if let Some((is_copied, _)) = self.copy.take_if(|(_, due)| *due <= Instant::now()) {
            app.report_copy(is_copied);
        }
        // The desktop does not count a gamepad as activity.
        let plays_by_pad = app.device().is_pad() && self.pads.is_in_hand() && app.shows_game();
        self.display.hold_off_screensaver(plays_by_pad && self.display.is_attended());
        self.display.follow(app);
        self.display.present(app)?;
        self.display.point_out_text_field(app.text_field());
        Ok(())
    }

    /// All that a frame brings about outside the window: sound, rumble, the clipboard and other programs.
    pub fn play_effects(&mut self, app: &mut App) {
        let settings = app.settings();
        let (may_rumble, rumbles) = (settings.rumble, settings.rumble && app.device().is_pad());
        self.audio.set_volume(if settings.mute { 0 } else { settings.volume });
        self.audio.set_music(if self.display.is_attended() { app.mood() } else { Mood::Silent }, settings.music);
        self.audio.set_readiness(match self.display.is_attended() {
            true if app.shows_game() => Readiness::Always,
            true => Readiness::AfterInput,
            false => Readiness::Never,
        });
        if std::mem::take(&mut self.heard_from_player) {
            self.audio.expect_sound();
        }
        if let Some(text) = app.take_text_to_copy() {
            let is_copied = self.display.copy(&text);
            self.copy = Some((is_copied, Instant::now() + if is_copied { Duration::ZERO } else { COPY_PATIENCE }));
        }
        if let Some(opening) = app.take_opening() {
            self.opener.open(opening);
        }
        while let Some(effect) = app.take_effect() {
            match effect {
                Effect::Sound(cue) => self.audio.play(cue),
                Effect::Rumble { pad: None, strength, millis } if rumbles => self.pads.rumble(strength, millis),
                Effect::Rumble { pad: Some(pad), strength, millis } if may_rumble => {
                    self.pads.rumble_one(pad, strength, millis)
                }
                Effect::Rumble { .. } => {}
            }
        }
    }
}
