//! A scene on the stack, with its types erased so that the stack can hold any.

use super::kit::{Canvas, Control, Controls, Gesture, Kind};
use super::scene::{Context, Intercept, Press, Scene, View};
use super::ticker::Pace;
use crate::audio::Sound;
use crate::frame::Point;
use crate::input::{Device, Input};
use crate::rules::Ticks;
use crate::session::Profile;
use crate::settings::Action;

/// A scene with its controls and its focus.
pub struct Open<S: Scene> {
    pub scene: S,
    /// Set once the scene has asked to leave.
    pub exit: Option<S::Exit>,
    controls: Controls<S::Button>,
}

/// What the router and the loop need of any scene. Controls go by their index in the last frame.
pub trait Layer: Send {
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
    fn is_leaving(&self) -> bool;
    /// The control that a scene's button names, for playing the game from a script.
    #[cfg(any(test, feature = "devtools"))]
    fn find(&self, button: &dyn std::any::Any) -> Option<usize>;
    #[cfg(any(test, feature = "devtools"))]
    fn find_shortcut(&self, action: Action) -> Option<usize>;
}

impl<S: Scene> Open<S> {
    pub fn new(scene: S) -> Open<S> {
        Open { scene, exit: None, controls: Controls::default() }
    }

    fn press(&mut self, button: S::Button, gesture: Gesture, cx: &mut Context) {
        self.controls.flash(button, cx.now());
        self.exit = self.scene.press(button, Press { device: cx.view.device, gesture }, cx);
    }
}

impl<S: Scene> Layer for Open<S> {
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
        if !S::has_own_sound(button) {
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
        if self.exit.is_none() {
            self.exit = self.scene.update(cx);
        }
    }

    fn is_leaving(&self) -> bool {
        self.exit.is_some()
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
