//! The game as the player meets it, with no window: input goes in, and frames and effects come out.

mod canvas;
mod clerk;
mod control;
mod feedback;
mod field;
mod hud;
mod input;
mod launch;
mod layout;
mod model;
mod motion;
mod notices;
mod prompts;
#[cfg(any(test, feature = "devtools"))]
pub mod rehearsal;
mod router;
mod scenes;
mod session;
mod style;
#[cfg(test)]
mod tests;
mod text;
mod widgets;

pub use canvas::Wake;
pub use clerk::Waker;
pub use feedback::Effect;
pub use input::{Device, Input};
pub use launch::{Launch, Start};
pub use motion::Moment;
pub use scenes::Screen;

use crate::frame::{Frame, Size};
use crate::render::Theme;
use crate::settings::{Settings, WindowSize};
use canvas::Canvas;
use control::Press;
use model::{Model, NewGame};
use router::Router;
use scenes::{Menu, Nav, Playing, Scene, Viewer};

/// A scene, and which of its controls has the focus.
struct Layer {
    scene: Box<dyn Scene>,
    focus: Option<Press>,
}

pub struct App {
    model: Model,
    /// The menu is at the bottom. Only the top one is shown.
    layers: Vec<Layer>,
    canvas: Canvas,
    router: Router,
    /// When the present screen began to fade in.
    transition: Moment,
    /// The theme that the renderer was last given.
    theme: Option<String>,
    quitting: bool,
}

impl App {
    /// `entropy` seeds the choice of game numbers.
    pub fn new(launch: Launch, entropy: u64, wake: Waker) -> App {
        let mut model = Model::new(launch.paths, entropy, wake);
        let settings = &mut model.settings;
        settings.fullscreen = launch.fullscreen.unwrap_or(settings.fullscreen);
        settings.window = launch.size.unwrap_or(settings.window);
        settings.mute |= launch.mute;
        model.window = Size::new(settings.window.width as i32, settings.window.height as i32);
        let menu = Layer { scene: Box::new(Menu::new(&model)), focus: None };
        let mut app = App {
            model,
            layers: vec![menu],
            canvas: Canvas::default(),
            router: Router::default(),
            transition: Moment::LONG_AGO,
            theme: None,
            quitting: false,
        };
        let model = &mut app.model;
        let first = match launch.start {
            Start::Menu => Nav::Stay,
            Start::Play { mode, difficulty, number, board, score_offset } => {
                model.remember_choice(mode, &difficulty.unwrap_or_default());
                let loaded = board.map(|board| NewGame::Loaded { mode, number, board, score_offset });
                Playing::start(model, loaded.unwrap_or(NewGame::Dealt { mode, number }))
            }
            Start::Resume(mode) => Playing::resume(model, mode),
            Start::Replay(game) => Viewer::open(model, game),
        };
        app.navigate(first);
        app.advance(Moment::default());
        app.transition = Moment::LONG_AGO;
        app
    }

    /// Brings everything up to `now`. Call it before input, so that a click comes after the ticks that led to it.
    pub fn advance(&mut self, now: Moment) {
        self.model.now = now;
        self.model.read_news();
        self.model.notices.update(now);
        self.update_scenes();
    }

    /// Call it after the input that is waiting, so that a key let go during a stall does not repeat.
    pub fn repeat_held_action(&mut self) {
        if let Some(action) = self.router.repeat.take_due(self.model.now) {
            self.act(action);
            self.update_scenes();
        }
    }

    pub fn handle(&mut self, input: Input) {
        self.route(input);
        self.update_scenes();
    }

    pub fn resize(&mut self, window: Size) {
        self.model.window = window;
    }

    pub fn frame(&mut self) -> &Frame {
        self.lay_out();
        &self.canvas.frame
    }

    /// Work that can wait until the frame is on screen. Returns when the next frame is due.
    pub fn after_frame(&mut self) -> Wake {
        if self.model.save_due().is_some_and(|due| due <= self.model.now) {
            self.model.save();
        }
        let timers = [self.model.save_due(), self.model.feedback.next(), self.router.repeat.next()];
        timers.into_iter().flatten().map(Wake::At).fold(self.canvas.wake, Wake::min)
    }

    pub fn take_effect(&mut self) -> Option<Effect> {
        self.model.feedback.take_due(self.model.now)
    }

    pub fn report_theme_faults(&mut self, name: &str, faults: &[crate::render::ThemeFault]) {
        text::theme_faults(name, faults).into_iter().for_each(|notice| self.notify(notice));
    }

    /// The theme, if it is not the one that was taken last.
    #[allow(dead_code)]
    pub fn take_theme(&mut self) -> Option<Theme> {
        if self.theme.as_ref() == Some(&self.model.settings.theme) {
            return None;
        }
        let name = self.theme.insert(self.model.settings.theme.clone());
        let (theme, faults) = Theme::load(name, &self.model.paths.themes_dir());
        if let Some(notice) = text::theme_faults(name, &faults) {
            self.model.notify(notice);
        }
        Some(theme)
    }

    pub fn notify(&mut self, notice: String) {
        self.model.notify(notice);
    }

    pub fn settings(&self) -> &Settings {
        &self.model.settings
    }

    pub fn device(&self) -> Device {
        self.model.device
    }

    pub fn screen(&self) -> Screen {
        self.layers[self.layers.len() - 1].scene.screen()
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// Stores all that is to be kept, and waits until it is on disk.
    pub fn close(&mut self, window: WindowSize) {
        self.model.change_settings(|settings| settings.window = window);
        self.model.leave();
        self.model.clerk.flush();
    }

    fn top(&mut self) -> (&mut Layer, &mut Model) {
        let top = self.layers.len() - 1;
        (&mut self.layers[top], &mut self.model)
    }

    /// One scene may hand over to another at once, as a game that is over does.
    fn update_scenes(&mut self) {
        loop {
            let (top, model) = self.top();
            match top.scene.update(model) {
                Nav::Stay => return,
                nav => self.navigate(nav),
            }
        }
    }

    fn navigate(&mut self, nav: Nav) {
        let from = self.screen();
        let from_game_to_menu = matches!(nav, Nav::Menu);
        let (keep, scene) = match nav {
            Nav::Stay => return,
            Nav::Quit => return self.quitting = true,
            Nav::Push(scene) => (self.layers.len(), Some(scene)),
            Nav::Replace(scene) => (self.layers.len() - 1, Some(scene)),
            Nav::Pop => (self.layers.len() - 1, None),
            Nav::OverMenu(scene) => (1, Some(scene)),
            Nav::Menu => (1, None),
        };
        self.layers.truncate(keep.max(1));
        self.layers.extend(scene.map(|scene| Layer { scene, focus: None }));
        let (top, model) = self.top();
        top.scene.reveal(model);
        if from_game_to_menu {
            top.focus = None;
        }
        self.router.change_scene();
        self.canvas.shown = self.model.now;
        if !(from.shows_the_game() && self.screen().shows_the_game()) {
            self.transition = self.model.now;
        }
    }

    fn lay_out(&mut self) {
        self.draw();
        let top = self.layers.len() - 1;
        let (layer, controls) = (&mut self.layers[top], &self.canvas.controls);
        let exists = |press| controls.iter().any(|control| Some(control.press) == press);
        if !exists(layer.focus) {
            layer.focus = layer.scene.first_focus(&self.model).filter(|&press| exists(Some(press)));
        }
        // Hover and focus depend on where the controls turned out to be.
        if self.highlights() != self.canvas.highlights {
            self.draw();
        }
    }

    fn draw(&mut self) {
        self.canvas.highlights = self.highlights();
        let (c, model) = (&mut self.canvas, &self.model);
        c.begin(model.window, model.now);
        c.calm = model.settings.reduced_motion;
        c.fade_in(self.transition);
        self.layers[self.layers.len() - 1].scene.draw(c, model);
        c.end_fade();
        model.notices.draw(c);
        if let Some(release) = self.router.flash_end(model.now) {
            c.wake_at(release);
        }
    }
}
