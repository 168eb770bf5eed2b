//! What a screen is. `flow.rs` has the ways between them.

use super::kit::{Canvas, Choice, Controls, Feedback, Gesture, Moment, Notices, prompts};
use super::text;
use super::ticker::Pace;
use crate::frame::{Icon, Point, Size};
use crate::input::{Device, Input, Unplugged};
use crate::rules::Ticks;
use crate::session::{Profile, Saving, Session};
use crate::settings::Action;
use crate::threads::Waker;
use jiff::civil::Date;
use std::fmt::Debug;

pub trait Scene: Send + Sized + 'static {
    /// Its own controls and shortcuts. [`Scene::press`] matches them all, so that a dead one does not compile.
    type Button: Copy + PartialEq + Debug + Send;
    /// The ways out of it. It does not know where they lead.
    type Exit: Send;

    /// Between two screens that show the game, the board stays put.
    const SHOWS_GAME: bool = false;
    /// It comes up by itself in the middle of play, when the player may be pressing frantically.
    const INTERRUPTS_PLAY: bool = false;
    const TAKES_TEXT: bool = false;

    /// Whatever it draws through `ui` works with every device.
    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Self::Button>, profile: &Profile);

    fn press(&mut self, button: Self::Button, press: Press, cx: &mut Context) -> Option<Self::Exit>;

    /// The button that an action's key or pad button presses. It comes before moving the focus.
    fn shortcut(&self, action: Action) -> Option<Self::Button>;

    /// With None, no control ever has the focus.
    fn first_focus(&self, _profile: &Profile, _device: Device) -> Option<Self::Button> {
        None
    }

    /// Whether the button makes a sound of its own, in place of the menus'.
    fn has_own_sound(_button: Self::Button) -> bool {
        false
    }

    /// First look at raw input.
    fn intercept(&mut self, _input: Input, _cx: &mut Context) -> Intercept<Self::Button> {
        Intercept::Pass
    }

    /// Whether two places off the controls are on the same thing, so that a finger may slide from one to the other.
    fn is_one_target(&self, _a: Point, _b: Point, _view: &View) -> bool {
        false
    }

    /// Whether the pointer stays in sight while another device is in use.
    fn keeps_pointer(&self) -> bool {
        false
    }

    /// Called when it comes to the top, whether new or uncovered.
    fn reveal(&mut self, _cx: &mut Context) {}

    fn pace(&self) -> Pace {
        Pace::Stopped
    }

    /// Called with the fixed ticks that have passed, unless its pace is stopped.
    fn tick(&mut self, _ticks: Ticks, _cx: &mut Context) {}

    /// Called after time has passed, and after each input.
    fn update(&mut self, _cx: &mut Context) -> Option<Self::Exit> {
        None
    }
}

/// A scene that owns a game being played. The game is saved as it goes, and put away if the scene is closed.
pub trait HoldsGame {
    fn session(&self) -> &Session;

    fn session_mut(&mut self) -> &mut Session;

    fn into_session(self) -> Session;
}

/// How a button was pressed.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub device: Device,
    pub gesture: Gesture,
}

/// What a scene makes of a raw input.
pub enum Intercept<B> {
    /// It goes on to the controls and shortcuts.
    Pass,
    Taken,
    Press(B),
}

impl<B> Intercept<B> {
    pub fn taken_if(taken: bool) -> Self {
        if taken { Intercept::Taken } else { Intercept::Pass }
    }

    pub fn press_if(pressed: bool, button: B) -> Self {
        if pressed { Intercept::Press(button) } else { Intercept::Pass }
    }
}

/// The window and the moment, which scenes can read but not change.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub now: Moment,
    pub window: Size,
    /// The one used last.
    pub device: Device,
    pub pointer: Option<Point>,
    pub unplugged: Unplugged,
}

/// All that a scene can reach outside itself.
pub struct Context<'a> {
    pub view: &'a View,
    pub profile: &'a mut Profile,
    pub feedback: &'a mut Feedback,
    pub notices: &'a mut Notices,
    pub wake: &'a Waker,
}

impl Context<'_> {
    pub fn now(&self) -> Moment {
        self.view.now
    }

    /// Whether a difficulty has just been saved. Then the notice of an earlier try that failed is out of date.
    pub fn has_saved(&mut self, saving: &mut Option<Saving>) -> bool {
        let is_saved = self.profile.has_saved(saving);
        if is_saved {
            self.notices.withdraw(&text::difficulty_not_saved("").to_string(), self.view.now);
        }
        is_saved
    }

    pub fn notify(&mut self, notice: impl ToString) {
        self.notices.post(notice, self.view.now);
    }
}

/// The footer of most menus.
pub fn menu_prompts(c: &mut Canvas, profile: &Profile) {
    prompts::draw(c, profile.settings(), [(Action::Confirm, text::SELECT), (Action::Back, text::BACK)]);
}

pub fn copy_daily_result(date: Date, cx: &mut Context) {
    if let Some(day) = cx.profile.day(date) {
        cx.feedback.to_copy = Some(text::shared_result(date, &day, cx.profile.streak(date)));
    }
}

/// The button that most menus leave by.
pub fn back<B>(button: B) -> Choice<B> {
    Choice::new(button, Icon::Left, text::BACK)
}

/// The shortcuts of a screen that has pages.
pub fn page_shortcut<B: Copy>(action: Action, turn: fn(i8) -> B, back: B) -> Option<B> {
    shortcut_in(&[(Action::NextGroup, turn(1)), (Action::PreviousGroup, turn(-1)), (Action::Back, back)], action)
}

/// The button that `action` has in a table of shortcuts.
pub fn shortcut_in<B: Copy>(table: &[(Action, B)], action: Action) -> Option<B> {
    table.iter().find(|(listed, _)| *listed == action).map(|&(_, button)| button)
}
