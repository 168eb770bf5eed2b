//! The game as the main loop sees it: time and input go in, and frames and effects come out.

use super::flow::{Change, Stack};
use super::kit::{Canvas, Effect, Feedback, Moment, Notices, Opening, Wake};
use super::launch::Launch;
use super::router::Router;
use super::scene::{Context, Screen, View};
use super::text;
use super::ticker::{Pace, Ticker};
use super::touch::Touches;
use crate::audio::Mood;
use crate::frame::{self, Frame, Rect, Size};
use crate::input::{Device, Input};
use crate::jobs::JobRunner;
use crate::language::{self, Catalog};
use crate::render::ThemeFault;
use crate::session::{Inbox, Profile, Report};
use crate::settings::{KeyboardLayout, Settings, WindowSize};
use crate::store::{Dropped, Link, StoreError, StoreEvent};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How long the first frame may wait for the game that the command line asks for, so as to show it at once.
const FIRST_GAME_PATIENCE: Duration = Duration::from_millis(250);

pub struct App {
    pub(crate) stack: Stack,
    pub(crate) shared: Shared,
    pub(crate) router: Router,
    pub(crate) canvas: Canvas,
    touches: Touches,
    inbox: Inbox,
    ticker: Ticker,
    /// When the present screen began to fade in.
    transition: Moment,
}

/// What is lent to scenes, as a [`Context`].
pub(crate) struct Shared {
    pub view: View,
    pub profile: Profile,
    feedback: Feedback,
    pub notices: Notices,
    pub jobs: JobRunner,
}

impl Shared {
    fn context(&mut self) -> Context<'_> {
        let Shared { view, profile, feedback, notices, jobs } = self;
        Context { view, profile, feedback, notices, jobs }
    }
}

impl App {
    /// Reads the player's files, which blocks. `entropy` seeds the choice of game numbers.
    pub fn new(launch: Launch, entropy: u64, jobs: JobRunner) -> App {
        let overrides = |settings: &mut Settings| {
            settings.fullscreen = launch.fullscreen.unwrap_or(settings.fullscreen);
            settings.window = launch.size.unwrap_or(settings.window);
            settings.maximized &= launch.size.is_none();
            settings.mute |= launch.mute;
            settings.language = launch.language.clone().unwrap_or(settings.language.take());
        };
        let profile = Profile::load(launch.paths, launch.system, overrides, entropy, jobs.clone());
        let WindowSize { width, height } = profile.settings().window;
        let view = View { window: Size::new(width as i32, height as i32), ..View::default() };
        let mut shared = Shared { view, profile, feedback: Feedback::default(), notices: Notices::default(), jobs };
        let mut app = App {
            stack: Stack::new(launch.start, &mut shared.context()),
            shared,
            router: Router::default(),
            canvas: Canvas::default(),
            touches: Touches::default(),
            inbox: Inbox::default(),
            ticker: Ticker::default(),
            transition: Moment::LONG_AGO,
        };
        if let Some(file) = launch.file {
            app.stack.open_dropped(file, &mut app.shared.context());
        }
        app.shared.jobs.clone().wait_until(FIRST_GAME_PATIENCE, &mut || {
            app.advance(Moment::default());
            app.screen() != Screen::Loading
        });
        app.transition = Moment::LONG_AGO;
        app
    }

    /// Brings everything up to `now`. This is the one place that ticks, for play and replays alike. Call it before
    /// input, unless the screen [is live](Self::is_live).
    pub fn advance(&mut self, now: Moment) {
        self.shared.view.now = now;
        while let Some(report) = self.shared.profile.poll() {
            // On a page the browser tells of the download.
            if self.shared.profile.page.is_none() || !matches!(report, Report::Disk(StoreEvent::Exported(_))) {
                self.notify(text::report(&report));
            }
        }
        self.shared.notices.update(now);
        let top = self.stack.top_mut();
        let ticks = self.ticker.take(now, top.pace());
        if ticks.0 > 0 {
            top.tick(ticks, &mut self.shared.context());
        }
        self.settle();
        self.open_dropped_files();
    }

    /// A file that was dropped on the window. It is read in the background, and opens in a later `advance`.
    pub fn drop_file(&mut self, file: PathBuf) {
        self.inbox.add(file);
        self.shared.jobs.wake();
    }

    pub fn handle(&mut self, input: Input) {
        if let Input::Touch(finger, stage, at) = input {
            let inputs = self.touches.follow(finger, stage, at, self.stack.top(), &self.shared.view);
            inputs.into_iter().for_each(|input| self.handle(input));
            return self.canvas.is_touched = true;
        }
        self.canvas.is_touched &= input.device().is_none();
        let view = &mut self.shared.view;
        view.device = input.device().unwrap_or(view.device);
        if let Device::Gamepad(pad) = view.device {
            self.canvas.pad_make = pad.make;
        }
        match input {
            Input::PointerMove(at) | Input::LeftDown(at) => view.pointer = Some(at),
            Input::PointerLeft => view.pointer = None,
            Input::PadRemoved(pad) | Input::OtherPadRemoved(pad) => view.unplugged.set(pad, true),
            Input::ButtonDown(pad, _) => view.unplugged.set(pad, false),
            _ => {}
        }
        self.router.route(input, self.stack.top_mut(), &mut self.shared.context());
        self.settle();
        // Typing returns the focus to where it began, and Enter may follow before the next frame.
        self.stack.top_mut().find_focus(self.shared.view.device, &self.shared.profile);
    }

    /// A browser's Back. It pauses a game, and then puts it away.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn go_back(&mut self) {
        if self.screen() == Screen::Paused {
            let change = self.stack.change(Some(super::scene::Request::Menu), &mut self.shared.context());
            return self.begin_screen(change);
        }
        let (top, cx) = (self.stack.top_mut(), &mut self.shared.context());
        _ = top.shortcut(crate::settings::Action::Back, cx) || top.shortcut(crate::settings::Action::Pause, cx);
        self.settle();
    }

    /// The link in some text that was pasted or dropped.
    pub fn open_link(&mut self, text: &str) {
        self.shared.notices.withdraw(&text::link_refused("").to_string(), self.shared.view.now);
        match Link::find(text) {
            Ok(link) => self.open_dropped(Dropped::Link(link)),
            Err(error) => self.notify(text::link_refused(&error.to_string()).to_string()),
        }
    }

    /// Call it after the input that is waiting, so that a key let go during a stall does not repeat.
    pub fn repeat_held_action(&mut self) {
        self.router.repeat_held_action(self.stack.top_mut(), &mut self.shared.context());
        self.settle();
    }

    pub fn resize(&mut self, window: Size) {
        if std::mem::replace(&mut self.shared.view.window, window) != window {
            self.settle();
        }
    }

    /// The picture to show. From here on, the player counts as having seen the screen.
    pub fn frame(&mut self) -> &Frame {
        self.draw();
        // The focus depends on which controls there turned out to be.
        if self.stack.top_mut().find_focus(self.shared.view.device, &self.shared.profile) {
            self.draw();
        }
        self.router.guard.seen();
        self.shared.view.has_appeared = true;
        frame::search_fonts(&self.shared.jobs);
        &self.canvas.frame
    }

    /// Asks for another frame straight after this one.
    pub fn animate(&mut self) {
        self.canvas.animate();
    }

    /// Work that can wait until the frame is on screen. Returns when the next frame is due.
    pub fn after_frame(&mut self) -> Wake {
        self.stack.save_game(&mut self.shared.profile);
        if self.screen() != Screen::Loading {
            self.shared.profile.deal_ahead();
        }
        let tick = match self.stack.top().pace() {
            Pace::Stopped => Wake::Never,
            Pace::Idle(ticks) => Wake::At(self.ticker.moment_after(ticks)),
            Pace::Live => Wake::EveryFrame,
        };
        let timers = [self.shared.feedback.next(), self.router.repeat.next()];
        timers.into_iter().flatten().map(Wake::At).fold(self.canvas.wake.min(tick), Wake::min)
    }

    pub fn take_effect(&mut self) -> Option<Effect> {
        self.shared.feedback.take_due(self.shared.view.now)
    }

    pub fn take_text_to_copy(&mut self) -> Option<String> {
        self.shared.feedback.to_copy.take()
    }

    pub fn report_copy(&mut self, is_copied: bool) {
        self.shared.notices.confirm(if is_copied { text::COPIED } else { text::NOT_COPIED }, self.shared.view.now);
    }

    pub fn take_opening(&mut self) -> Option<Opening> {
        self.shared.feedback.to_open.take()
    }

    pub fn report_unopened(&mut self, path: &Path, cause: &str) {
        self.notify(text::not_opened(path, cause));
    }

    pub fn notify(&mut self, notice: String) {
        self.shared.context().notify(notice);
    }

    pub fn report_theme_faults(&mut self, theme: &str, faults: &[ThemeFault]) {
        text::theme_faults(theme, faults).into_iter().for_each(|notice| self.notify(notice));
    }

    pub fn settings(&self) -> &Settings {
        self.shared.profile.settings()
    }

    pub fn device(&self) -> Device {
        self.shared.view.device
    }

    pub fn shows_pointer(&self) -> bool {
        self.device() == Device::Mouse || self.stack.top().keeps_pointer()
    }

    pub fn screen(&self) -> Screen {
        self.stack.screen()
    }

    /// Whether a game, or its replay, is on screen and not paused.
    pub fn shows_game(&self) -> bool {
        self.stack.top().shows_game() || self.stack.top().pace() != Pace::Stopped
    }

    /// Whether the screen ticks at every frame.
    pub fn is_live(&self) -> bool {
        self.stack.top().pace() == Pace::Live
    }

    pub fn mood(&self) -> Mood {
        self.stack.mood()
    }

    pub fn takes_text(&self) -> bool {
        self.stack.top().takes_text()
    }

    /// Where in the last frame text is typed.
    pub fn text_field(&self) -> Option<Rect> {
        self.canvas.text_field
    }

    pub fn set_keyboard_layout(&mut self, layout: KeyboardLayout) {
        self.shared.profile.override_settings(|settings| settings.layout = layout);
    }

    pub fn remember_maximized(&mut self, maximized: bool) {
        self.shared.profile.change_settings(|settings| settings.maximized = maximized);
    }

    /// The player has closed the window. The program ends once the disk has their games, or they say so.
    pub fn quit(&mut self) {
        let change = self.stack.close_window(&mut self.shared.context());
        self.begin_screen(change);
        self.settle();
    }

    pub fn is_quitting(&self) -> bool {
        self.stack.is_quitting
    }

    /// Stores the window's size, and any game that an error cut short. Returns why not all was saved, in English.
    pub fn close(&mut self, window: WindowSize) -> Option<StoreError> {
        let profile = &mut self.shared.profile;
        // The game first, in case the disk is too slow for both.
        self.stack.close_all_but_menu(profile);
        profile.change_settings(|settings| settings.window = window);
        language::activate(Catalog::english());
        profile.close().err()
    }

    fn open_dropped_files(&mut self) {
        while let Some(read) = self.inbox.poll(self.shared.profile.paths(), &self.shared.jobs) {
            match read {
                Ok(dropped) => self.open_dropped(dropped),
                Err(error) => self.notify(text::not_dropped(&error)),
            }
        }
    }

    fn open_dropped(&mut self, dropped: Dropped) {
        // A game pauses, and waits underneath.
        self.handle(Input::FocusLost);
        let change = self.stack.open_dropped(dropped, &mut self.shared.context());
        self.begin_screen(change);
        self.settle();
    }

    /// Lets the top screen catch up. One may hand over to another at once, as a game that is over does.
    fn settle(&mut self) {
        loop {
            let cx = &mut self.shared.context();
            self.stack.top_mut().update(cx);
            let Some(change) = self.stack.follow_exit(cx) else { return };
            self.begin_screen(change);
        }
    }

    fn begin_screen(&mut self, change: Change) {
        let now = self.shared.view.now;
        self.ticker = Ticker::new(now);
        if !change.keeps_board {
            self.transition = now;
        }
        self.router.change_screen();
        self.touches.cancel();
        if change.is_part_of_play {
            self.router.guard.release();
        } else if change.comes_from_game && self.stack.top().interrupts_play() {
            self.router.guard.after_interruption(now);
        } else {
            self.router.guard.after_choice();
        }
    }

    fn draw(&mut self) {
        let (c, Shared { view, profile, notices, .. }) = (&mut self.canvas, &self.shared);
        profile.locale.activate();
        c.begin(view.window, view.now);
        (c.device, c.pointer) = (view.device, view.pointer);
        c.into_tick = if self.stack.top().pace() == Pace::Live { self.ticker.into_tick(view.now) } else { 0.0 };
        c.reduced_motion = profile.settings().reduced_motion;
        c.high_contrast = profile.settings().is_high_contrast();
        c.ignores_presses = self.router.guard.ignoring_until(view.now).inspect(|&until| c.wake_at(until)).is_some();
        c.fade_in(self.transition);
        self.stack.top_mut().draw(c, profile);
        c.end_fade();
        notices.draw(c);
        c.raise_sky();
    }
}
