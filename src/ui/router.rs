//! Turns input into what the player means by it, for the scene on top.

use super::canvas::Highlights;
use super::control::{self, Control, Intent, Kind, Press};
use super::input::{Device, Input, Repeat};
use super::motion::Moment;
use super::{App, text};
use crate::audio::Sound;
use crate::frame::Point;
use crate::settings::Action;

/// How long a control looks pressed.
const FLASH: f32 = 0.12;
/// Presses closer together than this are one burst.
const MASH_GAP: f32 = 0.35;

#[derive(Default)]
pub struct Router {
    pub repeat: Repeat,
    /// The control that the mouse button went down on, while it stays down.
    held: Option<Control>,
    flash: Option<(Press, Moment)>,
    last_press: Option<Moment>,
    /// A burst of presses meant for the last scene may still be going on.
    in_burst: bool,
}

impl Router {
    pub fn change_scene(&mut self) {
        self.repeat.stop();
        (self.held, self.flash, self.in_burst) = (None, None, true);
    }

    pub fn flash_end(&self, now: Moment) -> Option<Moment> {
        self.flash.map(|(_, since)| since.after(FLASH)).filter(|&end| now < end)
    }

    /// Notes a press. Returns whether it belongs to a burst that began before this scene.
    fn is_left_over(&mut self, now: Moment) -> bool {
        self.in_burst &= self.last_press.replace(now).is_some_and(|last| now.since(last) < MASH_GAP);
        self.in_burst
    }
}

impl App {
    pub(super) fn highlights(&self) -> Highlights {
        let flash = self.router.flash.filter(|_| self.router.flash_end(self.model.now).is_some());
        let pressed = self.router.held.map(|control| control.press).or(flash.map(|(press, _)| press));
        match self.model.device {
            Device::Mouse => {
                let hover = self.model.pointer.and_then(|at| self.control_at(at)).map(|control| control.press);
                Highlights { focus: None, hover, pressed }
            }
            _ => Highlights { focus: self.layers[self.layers.len() - 1].focus, hover: None, pressed },
        }
    }

    pub(super) fn route(&mut self, input: Input) {
        self.model.device = input.device().unwrap_or(self.model.device);
        self.router.repeat.notice(input);
        match input {
            Input::PointerMove(at) | Input::LeftDown(at) => self.model.pointer = Some(at),
            Input::PointerLeft => self.model.pointer = None,
            Input::LeftUp | Input::FocusLost => self.router.held = None,
            Input::Text(character) if character != ' ' => self.router.in_burst = false,
            _ => {}
        }
        let (top, model) = self.top();
        let action = input.action(top.scene.offers(model), &model.settings);
        if matches!(input, Input::LeftDown(_) | Input::RightDown) || action == Some(Action::Confirm) {
            if self.router.is_left_over(self.model.now) && self.screen().waits_out_bursts() {
                return;
            }
        } else if action.is_some() {
            self.router.in_burst = false;
        }

        let (top, model) = self.top();
        if let Some(nav) = top.scene.intercept(model, input) {
            if matches!(input, Input::Text(_)) {
                top.focus = None;
            }
            return self.navigate(nav);
        }
        match (input, action) {
            (Input::LeftDown(at), _) => self.click(at),
            (Input::PointerMove(at), _) => {
                if let Some(slider) = self.router.held.filter(|held| matches!(held.kind, Kind::Slider { .. })) {
                    self.send(slider.clicked(at));
                }
            }
            (_, Some(action)) => {
                self.router.repeat.press(input, action, self.model.now);
                self.act(action);
            }
            _ => {}
        }
    }

    fn control_at(&self, at: Point) -> Option<Control> {
        self.canvas.controls.iter().copied().find(|control| control.rect.contains(at))
    }

    fn click(&mut self, at: Point) {
        self.lay_out();
        if let Some(control) = self.control_at(at) {
            self.router.held = Some(control);
            // Over a board, keys and pads go on playing it.
            let (top, model) = self.top();
            top.focus = top.scene.first_focus(model).and(Some(control.press));
            self.operate(control, control.clicked(at));
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Fullscreen => self.model.change_settings(|settings| settings.fullscreen ^= true),
            Action::Grid => self.model.change_settings(|settings| settings.grid ^= true),
            Action::Mute => {
                self.model.change_settings(|settings| settings.mute ^= true);
                let state = if self.model.settings.mute { text::SOUND_OFF } else { text::SOUND_ON };
                self.model.notices.confirm(state, self.model.now);
            }
            _ if !self.top().0.scene.claims(action) && self.work_the_focus(action) => {}
            _ => {
                self.router.flash = Some((Press::Act(action), self.model.now));
                self.send(Intent::Act(action));
            }
        }
    }

    /// Returns whether the action was one for the focused control.
    fn work_the_focus(&mut self, action: Action) -> bool {
        self.lay_out();
        let focus = self.top().0.focus;
        let controls = &self.canvas.controls;
        let Some(index) = controls.iter().position(|control| Some(control.press) == focus) else { return false };
        let focused = controls[index];
        let next = match (control::direction(action), control::sequence_step(action)) {
            (Some((step, 0)), _) if focused.kind != Kind::Button => {
                self.operate(focused, Intent::Step(focused.press, step));
                return true;
            }
            (Some(direction), _) => focused.neighbor(controls, direction),
            (_, Some(step)) => controls.get(control::cycle(index, step, controls.len())),
            _ if action == Action::Confirm => {
                self.operate(focused, focused.confirmed());
                return true;
            }
            _ => return false,
        };
        if let Some(&next) = next {
            self.top().0.focus = Some(next.press);
            self.model.feedback.play(Sound::MenuMove);
        }
        true
    }

    fn operate(&mut self, control: Control, intent: Intent) {
        self.router.flash = Some((control.press, self.model.now));
        match intent {
            // These make sounds of their own.
            Intent::Act(Action::TakeBack | Action::Redo | Action::Send | Action::Hint) => {}
            Intent::Step(..) | Intent::Slide(..) | Intent::Press(Press::Key(_)) => {
                self.model.feedback.play(Sound::MenuMove)
            }
            _ => self.model.feedback.play(Sound::MenuSelect),
        }
        self.send(intent);
    }

    fn send(&mut self, intent: Intent) {
        let (top, model) = self.top();
        let nav = top.scene.handle(model, intent);
        self.navigate(nav);
    }
}
