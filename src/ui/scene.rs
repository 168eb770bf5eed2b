//! What a screen is, and what it can ask for next. `flow.rs` carries that out.

pub use super::context::{Context, View};
use super::kit::{Canvas, Choice, Control, Controls, Gesture, Kind, Moment, prompts};
use super::play::versus::Lineup;
use super::play::{Earned, Held, Watched};
use super::text;
use super::ticker::Pace;
use crate::audio::{Mood, Sound};
use crate::frame::{Icon, Point};
use crate::input::{Device, Input};
use crate::rules::Ticks;
use crate::session::{NewGame, PlayOn, Profile, Session};
use crate::settings::Action;
use crate::store::{Name, Slot};
use jiff::civil::Date;
use std::fmt::Debug;

macro_rules! screens {
    ($($name:ident),+) => {
        /// Each scene's name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Screen { $($name),+ }

        #[cfg(test)]
        impl Screen {
            pub const ALL: &[Screen] = &[$(Screen::$name),+];
        }
    };
}

screens! {
    Menu, Loading, Confirm, NumberEntry, PuzzleMap, Daily, TopTen, Records, Review, Replay, HowTo, Settings, Controls,
    Custom, Quitting, Playing, Paused, Countdown, Bonus, GameOver, Solved, NameEntry, Lobby, Round, MatchOver
}

/// What a scene asks for next. Scenes lie on a stack with the menu at the bottom, and only the top one is shown.
pub enum Request {
    /// To the scene under it.
    Back,
    /// It stays under this one.
    Open(Box<dyn AnyScene>),
    /// This takes its place.
    Replace(Box<dyn AnyScene>),
    /// All but the menu close, with any game put away.
    Menu,
    /// Likewise, and then this opens.
    OverMenu(Box<dyn AnyScene>),
    /// The player is asked first if it would take the place of an unfinished game.
    Start(NewGame),
    /// The player has been asked.
    StartAnyway(NewGame),
    Rematch(NewGame, Lineup),
    Resume(Slot),
    /// A game has been dealt. A rematch keeps its lineup.
    Begin(Box<Session>, Option<Lineup>),
    /// A save has been read.
    Resumed(Box<Session>),
    /// Its game goes to the scene for that step.
    Game(Step),
    /// None if the game has nothing to review.
    Review(Option<Box<dyn AnyScene>>),
    /// The coach's line, and the way to try it.
    WatchCoach(Box<Watched>, PlayOn),
    PlayOn(PlayOn),
    /// Once the disk has every game.
    Quit,
    QuitNow,
}

/// What comes next in a game.
pub enum Step {
    Pause,
    /// After a countdown if it is against the clock, and after the lobby if a side has no player.
    Continue,
    /// At once: a quick second press is meant, and is not taken for a double click.
    Play,
    LevelComplete(Earned),
    NextLevel,
    Over,
    /// To the top 10, asking for a name if the score has a place there.
    Finish,
    Named(Name),
}

pub fn open(scene: impl Scene) -> Request {
    Request::Open(scene.boxed())
}

pub trait Scene: Send + Sized + 'static {
    /// Its own controls and shortcuts. [`Scene::press`] matches them all, so that a dead one does not compile.
    type Button: Copy + PartialEq + Debug + Send;

    const SCREEN: Screen;
    /// Between two screens that show the game, the board stays put.
    const SHOWS_GAME: bool = false;
    /// It comes up by itself in the middle of play, when the player may be pressing frantically.
    const INTERRUPTS_PLAY: bool = false;
    const TAKES_TEXT: bool = false;
    /// The button that each action's key or pad button presses. They come before moving the focus.
    const SHORTCUTS: &[(Action, Self::Button)] = &[];
    /// With None, no control ever has the focus.
    const FIRST_FOCUS: Option<Self::Button> = None;

    /// Whatever it draws through `ui` works with every device.
    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Self::Button>, profile: &Profile);

    fn press(&mut self, button: Self::Button, press: Press, cx: &mut Context) -> Option<Request>;

    /// This and the next are for a scene where they depend on its state.
    fn shortcut(&self, action: Action) -> Option<Self::Button> {
        shortcut_in(Self::SHORTCUTS, action)
    }

    fn first_focus(&self, _profile: &Profile, _device: Device) -> Option<Self::Button> {
        Self::FIRST_FOCUS
    }

    /// Whether the button makes a sound of its own, in place of the menus'.
    fn has_own_sound(&self, _button: Self::Button) -> bool {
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
    fn update(&mut self, _cx: &mut Context) -> Option<Request> {
        None
    }

    fn on_window_close(&self, _now: Moment) -> Option<Request> {
        Some(Request::Quit)
    }

    /// The music.
    fn mood(&self) -> Mood {
        Mood::Calm
    }

    /// Of the game that it holds, which is saved as it goes. [`holds_game`] writes this and the next two.
    fn session(&self) -> Option<&Session> {
        None
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        None
    }

    fn into_game(self) -> Option<Held> {
        None
    }

    fn boxed(self) -> Box<dyn AnyScene> {
        Box::new(WithControls { scene: self, request: None, controls: Controls::default() })
    }
}

/// In the `impl Scene` of one whose field `game` is a game in play.
macro_rules! holds_game {
    () => {
        fn session(&self) -> Option<&$crate::session::Session> {
            Some(&self.game.session)
        }

        fn session_mut(&mut self) -> Option<&mut $crate::session::Session> {
            Some(&mut self.game.session)
        }

        fn into_game(self) -> Option<$crate::ui::play::Held> {
            Some(self.game.into())
        }
    };
}

pub(super) use holds_game;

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

/// The button that `action` has in a table of shortcuts.
pub fn shortcut_in<B: Copy>(table: &[(Action, B)], action: Action) -> Option<B> {
    table.iter().find(|(listed, _)| *listed == action).map(|&(_, button)| button)
}

/// A scene with its controls and its focus.
struct WithControls<S: Scene> {
    scene: S,
    request: Option<Request>,
    controls: Controls<S::Button>,
}

/// A scene with its types erased, so that the stack can hold any. Controls go by their index in the last frame.
pub trait AnyScene: Send {
    fn screen(&self) -> Screen;
    fn shows_game(&self) -> bool;
    fn interrupts_play(&self) -> bool;
    fn takes_text(&self) -> bool;
    fn keeps_pointer(&self) -> bool;
    fn draw(&mut self, c: &mut Canvas, profile: &Profile);
    /// Gives the focus to the scene's first choice if it is on nothing. Returns whether it moved.
    fn find_focus(&mut self, device: Device, profile: &Profile) -> bool;
    fn controls(&self) -> &[Control];
    fn focus(&self) -> Option<usize>;
    fn set_focus(&mut self, index: Option<usize>);
    fn offers(&self, action: Action) -> bool;
    fn is_one_target(&self, a: Point, b: Point, view: &View) -> bool;
    fn operate(&mut self, index: usize, gesture: Gesture, cx: &mut Context);
    /// These two return whether the scene used it up.
    fn shortcut(&mut self, action: Action, cx: &mut Context) -> bool;
    fn intercept(&mut self, input: Input, cx: &mut Context) -> bool;
    fn reveal(&mut self, cx: &mut Context);
    fn pace(&self) -> Pace;
    fn tick(&mut self, ticks: Ticks, cx: &mut Context);
    fn update(&mut self, cx: &mut Context);
    fn take_request(&mut self) -> Option<Request>;
    fn on_window_close(&self, now: Moment) -> Option<Request>;
    fn mood(&self) -> Mood;
    fn session(&self) -> Option<&Session>;
    fn session_mut(&mut self) -> Option<&mut Session>;
    fn into_game(self: Box<Self>) -> Option<Held>;
    /// The control that a scene's button names, for playing the game from a script.
    #[cfg(any(test, feature = "devtools"))]
    fn find(&self, button: &dyn std::any::Any) -> Option<usize>;
    #[cfg(any(test, feature = "devtools"))]
    fn find_shortcut(&self, action: Action) -> Option<usize>;
}

impl<S: Scene> WithControls<S> {
    fn press(&mut self, button: S::Button, gesture: Gesture, cx: &mut Context) {
        self.controls.flash(button, cx.now());
        self.request = self.scene.press(button, Press { device: cx.view.device, gesture }, cx);
    }
}

impl<S: Scene> AnyScene for WithControls<S> {
    fn screen(&self) -> Screen {
        S::SCREEN
    }

    fn shows_game(&self) -> bool {
        S::SHOWS_GAME
    }

    fn interrupts_play(&self) -> bool {
        S::INTERRUPTS_PLAY
    }

    fn takes_text(&self) -> bool {
        S::TAKES_TEXT
    }

    fn keeps_pointer(&self) -> bool {
        self.scene.keeps_pointer()
    }

    fn draw(&mut self, c: &mut Canvas, profile: &Profile) {
        self.controls.clear();
        self.scene.draw(c, &mut self.controls, profile);
    }

    fn find_focus(&mut self, device: Device, profile: &Profile) -> bool {
        let first = self.scene.first_focus(profile, device);
        let drawn = |button: Option<S::Button>| button.filter(|&button| self.controls.index_of(button).is_some());
        // Over a board, keys and pads go on playing it after a click on a button.
        let focus = first.and(drawn(self.controls.focus).or(drawn(first)));
        std::mem::replace(&mut self.controls.focus, focus) != focus
    }

    fn controls(&self) -> &[Control] {
        self.controls.places()
    }

    fn focus(&self) -> Option<usize> {
        self.controls.index_of(self.controls.focus?)
    }

    fn set_focus(&mut self, index: Option<usize>) {
        self.controls.focus = index.map(|index| self.controls.buttons()[index]);
    }

    fn offers(&self, action: Action) -> bool {
        self.scene.shortcut(action).is_some()
    }

    fn is_one_target(&self, a: Point, b: Point, view: &View) -> bool {
        self.scene.is_one_target(a, b, view)
    }

    fn operate(&mut self, index: usize, gesture: Gesture, cx: &mut Context) {
        let (button, kind) = (self.controls.buttons()[index], self.controls.places()[index].kind);
        if !self.scene.has_own_sound(button) {
            cx.feedback.play(if kind == Kind::Button { Sound::MenuSelect } else { Sound::MenuMove });
        }
        self.press(button, gesture, cx);
    }

    fn shortcut(&mut self, action: Action, cx: &mut Context) -> bool {
        self.scene.shortcut(action).map(|button| self.press(button, Gesture::Press, cx)).is_some()
    }

    fn intercept(&mut self, input: Input, cx: &mut Context) -> bool {
        match self.scene.intercept(input, cx) {
            Intercept::Pass => return false,
            Intercept::Taken => {}
            Intercept::Press(button) => self.press(button, Gesture::Press, cx),
        }
        true
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.scene.reveal(cx);
    }

    fn pace(&self) -> Pace {
        self.scene.pace()
    }

    fn tick(&mut self, ticks: Ticks, cx: &mut Context) {
        self.scene.tick(ticks, cx);
    }

    fn update(&mut self, cx: &mut Context) {
        if self.request.is_none() {
            self.request = self.scene.update(cx);
        }
    }

    fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    fn on_window_close(&self, now: Moment) -> Option<Request> {
        self.scene.on_window_close(now)
    }

    fn mood(&self) -> Mood {
        self.scene.mood()
    }

    fn session(&self) -> Option<&Session> {
        self.scene.session()
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        self.scene.session_mut()
    }

    fn into_game(self: Box<Self>) -> Option<Held> {
        self.scene.into_game()
    }

    #[cfg(any(test, feature = "devtools"))]
    fn find(&self, button: &dyn std::any::Any) -> Option<usize> {
        self.controls.index_of(*button.downcast_ref()?)
    }

    #[cfg(any(test, feature = "devtools"))]
    fn find_shortcut(&self, action: Action) -> Option<usize> {
        self.controls.index_of(self.scene.shortcut(action)?)
    }
}
