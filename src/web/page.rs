//! The game on a canvas: the page's events go in, and pixels and effects come out.

use super::bridge::{self, Message};
use super::devices::{KeyEvent, PadState, Pads};
use super::jobs::{self, BetweenFrames};
use super::storage::{BLOBS, DATA, DROPPED};
use super::{downloads, sound};
use crate::audio::Mood;
use crate::audio::voice::gain_at;
use crate::frame::{self, Point, Size};
use crate::host::Storage;
use crate::input::{Finger, Input, Stage};
use crate::render::{Renderer, Target, Theme};
use crate::session::{Calendar, System};
use crate::store::{Config, Paths, StorePath};
use crate::ui::{self, App, Effect, Launch, Moment, Opening, Wake, text};
use jiff::SignedDuration;
use jiff::civil::{DateTime, date};
use serde::Deserialize;
use std::path::Path;
use std::sync::Arc;

#[derive(Deserialize)]
pub struct Start {
    languages: Vec<String>,
    address: String,
    entropy: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    Frame(i32, i32),
    Outline,
    PointerMove(i32, i32),
    LeftDown(i32, i32),
    LeftUp,
    RightDown,
    PointerLeft,
    Wheel(i8),
    Touch(i64, Stage, i32, i32),
    Key(KeyEvent),
    Pads(Vec<PadState>),
    /// All that the text field now holds.
    Typed(String),
    /// A screen reader has moved to this place.
    Focus(i32, i32),
    Back,
    Hidden(bool),
    Attended(bool),
    Fullscreen(bool),
    Prefers {
        reduced_motion: bool,
        contrast: bool,
    },
    Link(String),
    /// The bytes of these three are a file's.
    Dropped(String),
    Fetched(String),
    Edited,
    NotFetched(String),
    Copied(bool),
    NotStored,
}

pub struct Page {
    app: App,
    renderer: Renderer,
    theme: String,
    size: Size,
    pixels: Vec<u32>,
    /// One changed rectangle, in the canvas's order of colors.
    rgba: Vec<u32>,
    /// Those that the game has yet to handle.
    inputs: Vec<Input>,
    pads: Pads,
    is_hidden: bool,
    /// The config has been edited, and is being read.
    is_edited: bool,
    /// The volume, the mood and the music's volume, as the script last heard.
    sound: Option<(u8, Mood, u8)>,
}

impl Page {
    pub fn new(Start { languages, address, entropy }: Start) -> Page {
        BLOBS.seed(!entropy);
        let system = System {
            languages: languages.iter().filter_map(|code| code.parse().ok()).collect(),
            fonts: Some(&downloads::SlicedFonts),
            catalog: downloads::catalog,
            calendar: Calendar { clock: local_time, stopped_at: None },
            page: Some(address),
        };
        let launch = Launch::new(Paths::new(StorePath::new(&BLOBS, DATA.into())), ui::Start::Menu);
        // A page may fill the screen only when it is pressed.
        let launch = Launch { system, fullscreen: Some(false), ..launch };
        Page {
            app: App::new(launch, entropy, Arc::new(BetweenFrames)),
            renderer: Renderer::default(),
            theme: String::new(),
            size: Size::default(),
            pixels: Vec::new(),
            rgba: Vec::new(),
            inputs: Vec::new(),
            pads: Pads::default(),
            is_hidden: false,
            is_edited: false,
            sound: None,
        }
    }

    pub fn handle(&mut self, event: Event, bytes: Vec<u8>) {
        if !self.app.is_live() {
            self.app.advance(Moment::at(bridge::now()));
        }
        let (app, inputs) = (&mut self.app, &mut self.inputs);
        match event {
            Event::Frame(width, height) => self.frame(Size::new(width, height)),
            Event::Outline => bridge::send(Message::Outline(&app.outline())),
            Event::PointerMove(x, y) => inputs.push(Input::PointerMove(Point { x, y })),
            Event::LeftDown(x, y) => inputs.push(Input::LeftDown(Point { x, y })),
            Event::LeftUp => inputs.push(Input::LeftUp),
            Event::RightDown => inputs.push(Input::RightDown),
            Event::PointerLeft => inputs.push(Input::PointerLeft),
            Event::Wheel(notches) => inputs.push(Input::Wheel(notches)),
            Event::Touch(finger, stage, x, y) => inputs.push(Input::Touch(Finger(finger), stage, Point { x, y })),
            Event::Key(key) => {
                app.set_keyboard_layout(key.correct(app.settings().layout));
                inputs.extend(key.input());
            }
            Event::Pads(states) => inputs.extend(self.pads.follow(&states)),
            Event::Typed(text) => app.replace_typed(&text),
            Event::Focus(x, y) => app.focus_at(Point { x, y }),
            Event::Back => app.go_back(),
            Event::Hidden(is_hidden) => self.is_hidden = is_hidden,
            Event::Attended(true) => inputs.push(Input::FocusGained),
            Event::Attended(false) => inputs.push(Input::FocusLost),
            Event::Fullscreen(is_on) => app.shared.profile.override_settings(|it| it.fullscreen = is_on),
            Event::Prefers { reduced_motion, contrast } => {
                let chosen = app.shared.profile.config().settings.clone();
                app.shared.profile.override_settings(|settings| {
                    settings.reduced_motion = chosen.reduced_motion || reduced_motion;
                    settings.theme = if contrast { "contrast".to_owned() } else { chosen.theme };
                });
            }
            Event::Link(text) => app.open_link(&text),
            Event::Dropped(name) => {
                let file = Path::new(DROPPED).join(name);
                BLOBS.put(&file, &bytes);
                app.drop_file(file);
            }
            Event::Fetched(name) => {
                downloads::add(name, bytes);
                frame::search_fonts_again();
                app.shared.profile.locale.reload(&app.shared.jobs);
            }
            Event::NotFetched(name) => {
                downloads::forget(&name);
                app.notify(text::PAGE_NOT_FETCHED.to_string());
            }
            Event::Edited => {
                BLOBS.put(app.shared.profile.paths().config_file(), &bytes);
                app.shared.profile.reload_config();
                self.is_edited = true;
            }
            Event::Copied(is_copied) => app.report_copy(is_copied),
            Event::NotStored => app.notify(text::PAGE_NOT_STORED.to_string()),
        }
        // Input comes before the ticks of a live game, so that a click acts on the field that was shown.
        self.inputs.drain(..).for_each(|input| self.app.handle(input));
    }

    fn frame(&mut self, size: Size) {
        let now = Moment::at(bridge::now());
        self.app.resize(size);
        self.app.advance(now);
        self.app.repeat_held_action();
        let profile = &self.app.shared.profile;
        if !profile.is_reading_config()
            && std::mem::take(&mut self.is_edited)
            && let Some(notice) = profile.config_error().map(text::config_not_used)
        {
            self.app.notify(notice);
        }
        self.draw(size);
        self.play_effects();
        let next_frame = match self.app.after_frame() {
            Wake::EveryFrame => Some(0.0),
            Wake::At(moment) => Some(bridge::millis(now.until(moment))),
            Wake::Never => None,
        };
        jobs::pass_on_cancellations();
        bridge::send(Message::Drawn {
            next_frame,
            screen: &self.app.screen_name(),
            score: self.app.score(),
            shows_game: self.app.shows_game(),
            shows_pointer: self.app.shows_pointer(),
            is_fullscreen: self.app.settings().fullscreen,
        });
    }

    fn draw(&mut self, size: Size) {
        if self.theme != self.app.settings().theme {
            self.theme.clone_from(&self.app.settings().theme);
            self.renderer.set_theme(Theme::built_in(&self.theme).unwrap_or_default());
        }
        if std::mem::replace(&mut self.size, size) != size {
            self.pixels.resize(size.area(), 0);
            self.renderer.forget();
        }
        let stride = size.w as usize;
        for rect in self.renderer.draw(self.app.frame(), &mut Target { pixels: &mut self.pixels, stride }) {
            self.rgba.clear();
            for row in self.pixels.chunks(stride).skip(rect.y as usize).take(rect.h as usize) {
                let row = &row[rect.x as usize..rect.right() as usize];
                self.rgba.extend(row.iter().map(|xrgb| (xrgb << 8 | 0xff).swap_bytes()));
            }
            bridge::send_with(Message::Pixels([rect.x, rect.y, rect.w, rect.h]), bytemuck::cast_slice(&self.rgba));
        }
        if self.renderer.is_calming() {
            self.app.animate();
        }
    }

    fn play_effects(&mut self) {
        let to_mixer = |call: sound::Call| bridge::send(Message::Sound(serde_json::json!(call)));
        let settings = self.app.settings();
        let (volume, may_rumble) = (if settings.mute || self.is_hidden { 0 } else { settings.volume }, settings.rumble);
        let sound @ (_, mood, music) = (volume, self.app.mood(), settings.music);
        if self.sound.replace(sound) != Some(sound) {
            to_mixer(sound::Call::Mood(mood, music));
            bridge::send(Message::Volume { gain: gain_at(volume), has_music: mood != Mood::Silent && music > 0 });
        }
        while let Some(effect) = self.app.take_effect() {
            match effect {
                Effect::Sound(cue) => to_mixer(sound::Call::Play(cue)),
                Effect::Rumble { pad, strength, millis } => {
                    let in_hand = self.pads.last_used.filter(|_| self.app.device().is_pad());
                    if let Some(pad) = pad.or(in_hand).filter(|_| may_rumble) {
                        bridge::send(Message::Rumble { pad: pad.id, strength, millis });
                    }
                }
            }
        }
        if let Some(text) = self.app.take_text_to_copy() {
            bridge::send(Message::Share(&text));
        }
        self.app.take_opening().into_iter().for_each(open);
    }
}

/// A page has no file manager and no editor, so it has a picker, downloads and a text area.
fn open(opening: Opening) {
    match opening {
        Opening::Folder(_) => {
            BLOBS.remove_folder(Path::new(DROPPED));
            bridge::send(Message::PickFile);
        }
        Opening::FolderOf(file) => {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            bridge::send_with(Message::Download(&name), &BLOBS.get(&file).unwrap_or_default());
        }
        Opening::TextFile(file) => {
            let [title, save, cancel] = [text::OPEN_CONFIG, text::SAVE, text::CANCEL].map(|it| it.as_str());
            let text = BLOBS.get(&file).unwrap_or_else(|_| Config::BUILT_IN.into());
            bridge::send_with(Message::Edit { title, save, cancel }, &text);
        }
    }
}

fn local_time() -> DateTime {
    date(1970, 1, 1).at(0, 0, 0, 0).saturating_add(SignedDuration::from_millis(bridge::local_millis() as i64))
}
