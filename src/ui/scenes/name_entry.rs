//! Asks whose score it is.

use crate::frame::Icon;
use crate::input::{Device, Input};
use crate::session::{Profile, Session};
use crate::settings::Action;
use crate::store::Name;
use crate::ui::kit::{Canvas, Choice, Controls};
use crate::ui::name_pad::{NamePad, PadKey};
use crate::ui::scene::{Context, HoldsGame, Intercept, Press, Scene, shortcut_in};
use crate::ui::text;

pub struct NameEntry {
    pub session: Session,
    pad: NamePad,
    rank: usize,
}

impl HoldsGame for NameEntry {
    fn session(&self) -> &Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn into_session(self) -> Session {
        self.session
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Key(PadKey),
    Done,
    /// A gamepad erases with it. A keyboard keeps the last name.
    Back,
}

pub enum Exit {
    Named(Name),
}

impl NameEntry {
    pub fn new(session: Session, rank: usize, last_name: &Name) -> NameEntry {
        NameEntry { session, pad: NamePad::new(&Name::new(text::entered_name(last_name))), rank }
    }
}

impl Scene for NameEntry {
    type Button = Button;
    type Exit = Exit;
    const TAKES_TEXT: bool = true;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let is_new_best = self.session.summary(None, profile).is_new_best;
        let placed = text::placed(self.rank, self.session.game().score(), is_new_best);
        let buttons = self.pad.draw(c, ui, text::YOUR_NAME, placed, Button::Key, profile);
        ui.button_row(c, buttons, &[Choice::new(Button::Done, Icon::Check, text::DONE).primary()]);
    }

    fn press(&mut self, button: Button, press: Press, cx: &mut Context) -> Option<Exit> {
        let last_name = cx.profile.scores().last_name();
        match button {
            Button::Key(key) => self.pad.press(key, cx.feedback),
            Button::Back if press.device.is_pad() => self.pad.press(PadKey::Erase, cx.feedback),
            Button::Back => return Some(Exit::Named(last_name.clone())),
            Button::Done => {
                let typed = self.pad.name().filter(|name| name.as_str() != text::entered_name(last_name));
                return Some(Exit::Named(typed.unwrap_or_else(|| last_name.clone())));
            }
        }
        None
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        shortcut_in(&[(Action::Back, Button::Back), (Action::Pause, Button::Done)], action)
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(Button::Done)
    }

    fn has_own_sound(button: Button) -> bool {
        matches!(button, Button::Key(_))
    }

    fn intercept(&mut self, input: Input, _: &mut Context) -> Intercept<Button> {
        Intercept::taken_if(self.pad.take(input))
    }
}
