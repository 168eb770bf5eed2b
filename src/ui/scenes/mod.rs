//! One file per screen.

mod advice;
mod bindings;
mod bonus;
mod confirm;
mod countdown;
mod game_over;
mod how_to;
mod keyboard;
mod menu;
mod name_entry;
mod number_entry;
mod options;
mod paused;
mod playing;
mod review;
mod top_ten;
mod viewer;

pub use menu::Menu;
pub use options::Setting;
pub use playing::Playing;
pub use viewer::Viewer;

use super::canvas::Canvas;
use super::control::{Intent, Press};
use super::input::{Input, offers};
use super::model::Model;
use crate::settings::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Screen {
    Menu,
    Playing,
    Paused,
    Countdown,
    Bonus,
    GameOver,
    Review,
    NameEntry,
    NumberEntry,
    TopTen,
    Replay,
    HowTo,
    Settings,
    Controls,
    Confirm,
}

impl Screen {
    /// Between two of these the board stays put, with no transition.
    pub fn shows_the_game(self) -> bool {
        matches!(self, Screen::Playing | Screen::Countdown | Screen::Bonus | Screen::GameOver)
    }

    /// These come up while the player may be clicking frantically, and must not be skipped by that.
    pub fn waits_out_bursts(self) -> bool {
        matches!(self, Screen::Bonus | Screen::NameEntry)
    }

    pub fn takes_text(self) -> bool {
        matches!(self, Screen::NameEntry | Screen::NumberEntry)
    }
}

/// Where to go next.
pub enum Nav {
    Stay,
    Push(Box<dyn Scene>),
    Replace(Box<dyn Scene>),
    Pop,
    /// With only the menu left under it.
    OverMenu(Box<dyn Scene>),
    Menu,
    Quit,
}

impl Nav {
    fn push(scene: impl Scene + 'static) -> Nav {
        Nav::Push(Box::new(scene))
    }

    fn replace(scene: impl Scene + 'static) -> Nav {
        Nav::Replace(Box::new(scene))
    }

    fn over_menu(scene: impl Scene + 'static) -> Nav {
        Nav::OverMenu(Box::new(scene))
    }
}

pub trait Scene: Send {
    fn screen(&self) -> Screen;

    /// Whatever controls it draws work with every device.
    fn draw(&self, c: &mut Canvas, model: &Model);

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav;

    /// With None, no control has the focus, and every action goes to [`Scene::handle`].
    fn first_focus(&self, _model: &Model) -> Option<Press> {
        None
    }

    /// The actions it responds to, besides those that work everywhere.
    fn offers(&self, _model: &Model) -> &'static [Action] {
        offers::MENU
    }

    /// Whether it wants an action that would otherwise move or press the focus.
    fn claims(&self, _action: Action) -> bool {
        false
    }

    /// First look at raw input. Returning Some uses the input up.
    fn intercept(&mut self, _model: &mut Model, _input: Input) -> Option<Nav> {
        None
    }

    /// Called when it comes to the top, whether new or uncovered.
    fn reveal(&mut self, _model: &mut Model) {}

    /// Called when time has passed or input was handled.
    fn update(&mut self, _model: &mut Model) -> Nav {
        Nav::Stay
    }
}

/// The player is no longer there, or can no longer play.
fn is_interruption(input: Input) -> bool {
    matches!(input, Input::FocusLost | Input::PadRemoved)
}

fn other_mode(mode: crate::game::Mode) -> crate::game::Mode {
    crate::game::Mode::ALL[1 - mode as usize]
}
