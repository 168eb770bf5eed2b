//! Names a new difficulty, and stays until it is saved.

use crate::audio::Sound;
use crate::frame::Icon;
use crate::input::{Device, Input};
use crate::rules::Rules;
use crate::session::{Profile, Saving};
use crate::settings::Action;
use crate::store::{Difficulty, DifficultyEdit, Name};
use crate::ui::kit::{Canvas, Choice, Controls};
use crate::ui::name_pad::{NamePad, PadKey};
use crate::ui::scene::{Context, Intercept, Press, Scene, back, shortcut_in};
use crate::ui::text;

pub struct DifficultyName {
    rules: Rules,
    pad: NamePad,
    is_taken: bool,
    saving: Option<Saving>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Key(PadKey),
    Cancel,
    Save,
    /// A gamepad erases with it. A keyboard cancels.
    Back,
}

pub enum Exit {
    Saved,
    Back,
}

impl DifficultyName {
    /// It offers a name that is free, so one press will do.
    pub fn new(rules: Rules, profile: &Profile) -> DifficultyName {
        let name = text::free_name(profile.config(), rules.mode());
        DifficultyName { rules, pad: NamePad::new(&name), is_taken: false, saving: None }
    }
}

impl Scene for DifficultyName {
    type Button = Button;
    type Exit = Exit;
    const TAKES_TEXT: bool = true;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let about = if self.is_taken { text::NAME_IS_TAKEN } else { text::mode(self.rules.mode()) };
        let buttons = self.pad.draw(c, ui, text::NAME_DIFFICULTY, about, Button::Key, profile);
        ui.button_row(
            c,
            buttons,
            &[back(Button::Cancel), Choice::new(Button::Save, Icon::Check, text::SAVE).primary()],
        );
    }

    fn press(&mut self, button: Button, press: Press, cx: &mut Context) -> Option<Exit> {
        match button {
            Button::Key(key) => self.pad.press(key, cx.feedback),
            Button::Back if press.device.is_pad() => self.pad.press(PadKey::Erase, cx.feedback),
            Button::Back | Button::Cancel => return Some(Exit::Back),
            Button::Save if self.saving.is_some() => {}
            Button::Save => match self.pad.name().filter(|_| !self.is_taken) {
                Some(name) => {
                    let difficulty = Difficulty { name: name.to_string(), rules: self.rules.clone() };
                    self.saving = Some(cx.profile.edit_difficulty(DifficultyEdit::Add(difficulty)));
                    cx.feedback.play(Sound::MenuSelect);
                }
                None => cx.feedback.play(Sound::Illegal),
            },
        }
        None
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        shortcut_in(&[(Action::Back, Button::Back), (Action::Pause, Button::Save)], action)
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(Button::Save)
    }

    fn has_own_sound(button: Button) -> bool {
        matches!(button, Button::Key(_) | Button::Save)
    }

    fn intercept(&mut self, input: Input, _: &mut Context) -> Intercept<Button> {
        Intercept::taken_if(self.pad.take(input))
    }

    fn update(&mut self, cx: &mut Context) -> Option<Exit> {
        if cx.has_saved(&mut self.saving) {
            return Some(Exit::Saved);
        }
        let is_known = |name: Name| cx.profile.config().difficulty(self.rules.mode(), name.as_str()).is_some();
        self.is_taken = self.pad.name().is_some_and(is_known);
        None
    }
}
