//! Turns input into what the player means by it, for the screen on top.

use super::guard::{Guard, SAME_SPOT, Stroke};
use super::kit::{Control, Gesture, Kind, Moment, Unit, cycle};
use super::scene::{AnyScene, Context};
use super::text;
use crate::audio::Sound;
use crate::frame::{Point, Size};
use crate::input::{Direction, Input, action_while_typing};
use crate::settings::Action;

/// A touchpad sends dozens of notches a second, and pages must not flicker past.
const PAGE_GAP: f32 = 0.1;

#[derive(Default)]
pub struct Router {
    pub guard: Guard,
    pub repeat: Repeat,
    /// The slider that the mouse button went down on, while it stays down. A new page may put another control at its index.
    dragged: Option<(usize, Control)>,
    /// The wheel turns no page before then.
    next_page: Moment,
}

impl Router {
    pub fn change_screen(&mut self) {
        self.repeat.stop();
        self.dragged = None;
    }

    pub fn route(&mut self, input: Input, top: &mut dyn AnyScene, cx: &mut Context) {
        self.repeat.notice(input);
        if matches!(input, Input::LeftUp | Input::FocusLost) {
            self.dragged = None;
        }
        let fixed = match input {
            Input::KeyDown(chord) if top.takes_text() => action_while_typing(chord),
            _ => None,
        };
        let action = fixed.or_else(|| input.action(&|action| top.offers(action), cx.profile.settings()));
        if stroke(input, action, cx.view.window).is_some_and(|stroke| !self.guard.admit(stroke, cx.now())) {
            return;
        }
        if top.intercept(input, cx) {
            if matches!(input, Input::Text(_)) {
                top.set_focus(None);
            }
            return;
        }
        match (input, action) {
            (Input::LeftDown(at), _) => self.click(at, top, cx),
            (Input::Wheel(notches), _) => self.roll(notches, top, cx),
            (Input::PointerMove(at), _) => {
                if let Some((index, slider)) = self.dragged.filter(|(index, it)| top.controls().get(*index) == Some(it))
                {
                    top.operate(index, slider.clicked(at), cx);
                }
            }
            (_, Some(action)) => {
                self.repeat.press(input, action, cx.now());
                act(action, top, cx);
            }
            _ => {}
        }
    }

    pub fn repeat_held_action(&mut self, top: &mut dyn AnyScene, cx: &mut Context) {
        if let Some(action) = self.repeat.take_due(cx.now()) {
            act(action, top, cx);
        }
    }

    /// Steps the value under the pointer, or else goes on to the screen's next page or move.
    fn roll(&mut self, notches: i8, top: &mut dyn AnyScene, cx: &mut Context) {
        let (step, controls) = (notches.signum(), top.controls());
        let value = controls.iter().position(|control| {
            matches!(control.kind, Kind::Stepper { .. } | Kind::Slider { .. })
                && cx.view.pointer.is_some_and(|at| control.rect.contains(at))
        });
        if let Some(index) = value {
            // Away from the player is more.
            return (0..notches.unsigned_abs()).for_each(|_| top.operate(index, Gesture::Step(-step), cx));
        }
        if top.shows_game() || cx.now() < self.next_page {
            return;
        }
        self.next_page = cx.now().after(PAGE_GAP);
        match controls.iter().position(|control| matches!(control.kind, Kind::Tabs { .. })) {
            Some(index) => top.operate(index, Gesture::Step(step), cx),
            None => drop(top.shortcut(if step > 0 { Action::NextGroup } else { Action::PreviousGroup }, cx)),
        }
    }

    fn click(&mut self, at: Point, top: &mut dyn AnyScene, cx: &mut Context) {
        if let Some(index) = top.controls().iter().position(|control| control.rect.contains(at)) {
            let control = top.controls()[index];
            self.dragged = matches!(control.kind, Kind::Slider { .. }).then_some((index, control));
            top.set_focus(Some(index));
            top.operate(index, control.clicked(at), cx);
        }
    }
}

/// None for what is not a press on the screen.
pub fn stroke(input: Input, action: Option<Action>, window: Size) -> Option<Stroke> {
    match (input, action) {
        (Input::LeftDown(at), _) => Some(Stroke::Click { at, slop: Unit::of(window).px(SAME_SPOT) }),
        (Input::RightDown, _) | (_, Some(Action::Redo | Action::Pause)) => Some(Stroke::Deliberate),
        (_, Some(Action::TakeBack)) => Some(Stroke::TakeBack),
        (Input::KeyDown(_) | Input::ButtonDown(..), None) | (_, Some(Action::NextGroup | Action::PreviousGroup)) => {
            Some(Stroke::OfPlay)
        }
        (_, None | Some(Action::Fullscreen | Action::Mute | Action::Grid)) => None,
        (_, Some(Action::Confirm)) => Some(Stroke::Confirm),
        (_, Some(_)) => Some(Stroke::Other),
    }
}

fn act(action: Action, top: &mut dyn AnyScene, cx: &mut Context) {
    match action {
        Action::Fullscreen => cx.profile.change_settings(|settings| settings.fullscreen ^= true),
        Action::Grid => cx.profile.change_settings(|settings| settings.grid ^= true),
        Action::Mute => {
            cx.profile.change_settings(|settings| settings.mute ^= true);
            let state = if cx.profile.settings().mute { text::SOUND_OFF } else { text::SOUND_ON };
            cx.notices.confirm(state, cx.now());
        }
        _ if top.shortcut(action, cx) => {}
        _ => work_the_focus(action, top, cx),
    }
}

fn work_the_focus(action: Action, top: &mut dyn AnyScene, cx: &mut Context) {
    let Some(index) = top.focus() else { return };
    let (controls, focused) = (top.controls(), top.controls()[index]);
    let next = match (action, Direction::of(action)) {
        (_, Some(Direction { right, down: 0 })) if focused.kind != Kind::Button => {
            return top.operate(index, Gesture::Step(right), cx);
        }
        (_, Some(direction)) => focused.neighbor(controls, direction),
        (Action::NextGroup, _) => Some(cycle(index, 1, controls.len())),
        (Action::PreviousGroup, _) => Some(cycle(index, -1, controls.len())),
        (Action::Confirm, _) => return top.operate(index, Gesture::Press, cx),
        _ => None,
    };
    if next.is_some() {
        top.set_focus(next);
        cx.feedback.play(Sound::MenuMove);
    }
}

const DELAY: f32 = 0.2;
const INTERVAL: f32 = 0.065;

#[derive(Default)]
pub struct Repeat {
    held: Option<Held>,
}

struct Held {
    release: Input,
    action: Action,
    next: Moment,
}

impl Repeat {
    pub fn press(&mut self, input: Input, action: Action, now: Moment) {
        if let Some((release, delay)) = input.release().zip(delay(action)) {
            self.held = Some(Held { release, action, next: now.after(delay) });
        }
    }

    pub fn notice(&mut self, input: Input) {
        self.held.take_if(|held| input == held.release || input.is_interruption());
    }

    pub fn stop(&mut self) {
        self.held = None;
    }

    pub fn next(&self) -> Option<Moment> {
        self.held.as_ref().map(|held| held.next)
    }

    pub fn take_due(&mut self, now: Moment) -> Option<Action> {
        let held = self.held.as_mut().filter(|held| held.next <= now)?;
        held.next = held.next.after(INTERVAL).max(now.after(INTERVAL / 2.0));
        Some(held.action)
    }
}

/// A single take back must not turn into two because the key was held a little long.
fn delay(action: Action) -> Option<f32> {
    use Action::*;
    match action {
        Up | Down | Left | Right | NextGroup | PreviousGroup => Some(DELAY),
        TakeBack | Redo => Some(2.5 * DELAY),
        _ => None,
    }
}
