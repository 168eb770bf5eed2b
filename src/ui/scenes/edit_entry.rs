//! Renames a top-10 entry, or asks to remove it.

use crate::frame::Icon;
use crate::input::{Device, Input};
use crate::session::Profile;
use crate::settings::Action;
use crate::store::{Entry, Name};
use crate::ui::kit::{Canvas, Choice, Controls};
use crate::ui::name_pad::{NamePad, PadKey};
use crate::ui::scene::{Context, Intercept, Press, Scene, shortcut_in};
use crate::ui::text;

pub struct EditEntry {
    entry: Entry,
    pad: NamePad,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Key(PadKey),
    Cancel,
    Remove,
    Done,
    /// A gamepad erases with it. A keyboard cancels.
    Back,
}

pub enum Exit {
    Remove(Entry),
    Back,
}

impl EditEntry {
    pub fn new(entry: Entry) -> EditEntry {
        EditEntry { pad: NamePad::new(&Name::new(text::entered_name(&entry.name))), entry }
    }
}

impl Scene for EditEntry {
    type Button = Button;
    type Exit = Exit;
    const TAKES_TEXT: bool = true;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let about = format_args!("{} · {}", text::number(self.entry.score), text::short_date(self.entry.date.date()));
        let buttons = self.pad.draw(c, ui, text::RENAME_ENTRY, about, Button::Key, profile);
        let choices = [
            Choice::worded(Button::Cancel, text::CANCEL),
            Choice::new(Button::Remove, Icon::Cross, text::REMOVE),
            Choice::new(Button::Done, Icon::Check, text::DONE).primary(),
        ];
        ui.button_row(c, buttons, &choices);
    }

    fn press(&mut self, button: Button, press: Press, cx: &mut Context) -> Option<Exit> {
        match button {
            Button::Key(key) => self.pad.press(key, cx.feedback),
            Button::Back if press.device.is_pad() => self.pad.press(PadKey::Erase, cx.feedback),
            Button::Back | Button::Cancel => return Some(Exit::Back),
            Button::Remove => return Some(Exit::Remove(self.entry.clone())),
            Button::Done => {
                if let Some(name) = self.pad.name().filter(|name| name.as_str() != text::entered_name(&self.entry.name))
                {
                    cx.profile.rename_entry(self.entry.id, name);
                }
                return Some(Exit::Back);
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
