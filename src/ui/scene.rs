//! What a screen is, and what it can ask for next. `flow.rs` carries that out. Each scene imports all of this file.

pub use super::prelude::*;

use super::kit::{Control, Kind};
use super::play::{Earned, Lineup, LiveGame, Watched};
use super::text;
use super::ticker::Pace;
use crate::session::{NewGame, PlayOn, Session};
use crate::store::{Name, Slot};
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
    Menu, Mode, Loading, Confirm, NumberEntry, PuzzleMap, Daily, Review, Replay, Settings, Controls,
    Custom, Players, Quitting, Playing, Paused, Countdown, Bonus, Perks, GameOver, Solved, NameEntry, Lobby, Round,
    MatchOver
}

/// What a scene asks for next. Scenes lie on a stack with the menu at the bottom, and only the top one is shown.
pub enum Request {
    /// To the scene under it.
    Back,
    /// To the screen of the mode that it was opened from.
    BackToMode,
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
    /// A game has been dealt.
    Begin(Box<Session>),
    /// A save has been read. It comes back paused if it is against the clock.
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
    /// Between two stages of Climb.
    ChoosePerk,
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
    /// Whether [`Scene::reveal`] is also called when the player comes back to the window.
    const REVEALS_ON_FOCUS: bool = false;
    /// The button that each action's key or pad button presses. They come before moving the focus.
    const SHORTCUTS: &[(Action, Self::Button)] = &[];
    /// The control that Next group and Previous group turn, wherever the focus is.
    const PAGER: Option<Self::Button> = None;
    /// With None, no control ever has the focus.
    const FIRST_FOCUS: Option<Self::Button> = None;

    /// Whatever it draws through `ui` works with every device.
    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Self::Button>, profile: &Profile);

    fn press(&mut self, button: Self::Button, gesture: Gesture, cx: &mut Context) -> Option<Request>;

    /// This and the next two are for a scene where they depend on its state.
    fn screen(&self) -> Screen {
        Self::SCREEN
    }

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

    /// The game in play, if it has it. [`holds_game`] writes this and the next two.
    fn game(&self) -> Option<&LiveGame> {
        None
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        None
    }

    fn into_game(self) -> Option<Box<LiveGame>> {
        None
    }

    fn boxed(self) -> Box<dyn AnyScene> {
        Box::new(WithControls { scene: self, request: None, controls: Controls::default() })
    }
}

/// In the `impl Scene` of one whose field `game` is a game in play.
macro_rules! holds_game {
    () => {
        fn game(&self) -> Option<&LiveGame> {
            Some(&self.game)
        }

        fn game_mut(&mut self) -> Option<&mut LiveGame> {
            Some(&mut self.game)
        }

        fn into_game(self) -> Option<Box<LiveGame>> {
            Some(self.game)
        }
    };
}

pub(super) use holds_game;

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

/// A dialog with a paragraph, and buttons two to a row.
pub fn draw_question<B: Copy + PartialEq>(
    c: &mut Canvas,
    ui: &mut Controls<B>,
    width: f32,
    (title, detail): (Message, &str),
    choices: &[Choice<B>],
) {
    let (words, rows) = (c.paragraph_height(c.dialog_width(width), detail, BODY), choices.len().div_ceil(2));
    let spans = [Span::Units(36.0), Span::Pixels(words), Span::Pixels(c.button_column_height(rows))];
    let [top, middle, buttons] = c.dialog(width, 18.0, spans);
    c.text(top, title, TITLE);
    c.paragraph(middle, detail, BODY.colored(SOFT));
    ui.button_rows(c, buttons, rows, choices);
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
    fn draw(&mut self, c: &mut Canvas, profile: &Profile);
    /// Gives the focus to the scene's first choice if it is on nothing. Returns whether it moved.
    fn find_focus(&mut self, device: Device, profile: &Profile) -> bool;
    fn controls(&self) -> &[Control];
    fn focus(&self) -> Option<usize>;
    fn set_focus(&mut self, index: Option<usize>);
    fn offers(&self, action: Action) -> bool;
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
    fn game(&self) -> Option<&LiveGame>;
    fn game_mut(&mut self) -> Option<&mut LiveGame>;
    fn into_game(self: Box<Self>) -> Option<Box<LiveGame>>;
    /// The control that a scene's button names, for playing the game from a script.
    #[cfg(any(test, feature = "devtools"))]
    fn find(&self, button: &dyn std::any::Any) -> Option<usize>;
    #[cfg(any(test, feature = "devtools"))]
    fn find_shortcut(&self, action: Action) -> Option<usize>;
}

impl dyn AnyScene + '_ {
    /// Between two screens that show the game, the board stays put.
    pub fn shows_game(&self) -> bool {
        use Screen::*;
        matches!(self.screen(), Playing | Countdown | Round | Bonus | GameOver | Solved)
    }

    /// It comes up by itself in the middle of play, when the player may be pressing frantically.
    pub fn interrupts_play(&self) -> bool {
        matches!(self.screen(), Screen::Bonus | Screen::GameOver | Screen::Solved | Screen::MatchOver)
    }

    pub fn takes_text(&self) -> bool {
        matches!(self.screen(), Screen::NameEntry | Screen::NumberEntry)
    }

    /// Whether the pointer stays in sight while another device is in use.
    pub fn keeps_pointer(&self) -> bool {
        matches!(self.screen(), Screen::Lobby | Screen::Round) && self.game().is_some_and(|it| it.seating.has_mouse())
    }

    /// Whether two places off the controls are on the same thing, so that a finger may slide from one to the other.
    pub fn is_one_target(&self, a: Point, b: Point, view: &View) -> bool {
        let is_aiming = matches!(self.screen(), Screen::Playing | Screen::Round);
        is_aiming && self.game().is_some_and(|game| game.is_one_target(a, b, view))
    }
}

impl<S: Scene> WithControls<S> {
    fn press(&mut self, button: S::Button, gesture: Gesture, cx: &mut Context) {
        self.controls.flash(button, cx.now());
        self.request = self.scene.press(button, gesture, cx);
    }

    /// The pager and its step, if the action turns it.
    fn turn_for(action: Action) -> Option<(S::Button, i8)> {
        S::PAGER.zip(shortcut_in(&[(Action::NextGroup, 1), (Action::PreviousGroup, -1)], action))
    }
}

impl<S: Scene> AnyScene for WithControls<S> {
    fn screen(&self) -> Screen {
        self.scene.screen()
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
        Self::turn_for(action).is_some() || self.scene.shortcut(action).is_some()
    }

    fn operate(&mut self, index: usize, gesture: Gesture, cx: &mut Context) {
        let (button, kind) = (self.controls.buttons()[index], self.controls.places()[index].kind);
        if !self.scene.has_own_sound(button) {
            cx.feedback.play(if kind == Kind::Button { Sound::MenuSelect } else { Sound::MenuMove });
        }
        self.press(button, gesture, cx);
    }

    fn shortcut(&mut self, action: Action, cx: &mut Context) -> bool {
        if let Some((pager, step)) = Self::turn_for(action) {
            self.request = self.scene.press(pager, Gesture::Step(step), cx);
            return true;
        }
        self.scene.shortcut(action).map(|button| self.press(button, Gesture::Press, cx)).is_some()
    }

    fn intercept(&mut self, input: Input, cx: &mut Context) -> bool {
        if S::REVEALS_ON_FOCUS && input == Input::FocusGained {
            self.scene.reveal(cx);
        }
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

    fn game(&self) -> Option<&LiveGame> {
        self.scene.game()
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        self.scene.game_mut()
    }

    fn into_game(self: Box<Self>) -> Option<Box<LiveGame>> {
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
