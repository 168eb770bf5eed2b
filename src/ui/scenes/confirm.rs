//! Asks before a game in progress is left for a new one.

use crate::input::Device;
use crate::session::{NewGame, Profile};
use crate::settings::Action;
use crate::ui::kit::style::{BODY, SOFT, TITLE};
use crate::ui::kit::{Canvas, Choice, Controls, Span};
use crate::ui::scene::{Context, Press, Scene, menu_prompts, shortcut_in};
use crate::ui::text;

const WIDTH: f32 = 440.0;

pub struct Confirm {
    new_game: NewGame,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Cancel,
    NewGame,
}

pub enum Exit {
    Start(NewGame),
    Cancel,
}

impl Confirm {
    pub fn new(new_game: NewGame) -> Confirm {
        Confirm { new_game }
    }
}

impl Scene for Confirm {
    type Button = Button;
    type Exit = Exit;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let words = Span::Pixels(c.paragraph_height(c.dialog_width(WIDTH), text::LEAVE_DETAIL, BODY));
        let [question, detail, buttons] = c.dialog(WIDTH, 18.0, [Span::Units(36.0), words, Span::BUTTON]);
        c.text(question, text::LEAVE_QUESTION, TITLE);
        c.paragraph(detail, text::LEAVE_DETAIL, BODY.colored(SOFT));
        let start = Choice::worded(Button::NewGame, text::NEW_GAME).primary();
        ui.button_row(c, buttons, &[Choice::worded(Button::Cancel, text::CANCEL), start]);
        menu_prompts(c, profile);
    }

    fn press(&mut self, button: Button, _: Press, _: &mut Context) -> Option<Exit> {
        Some(match button {
            Button::Cancel => Exit::Cancel,
            Button::NewGame => Exit::Start(self.new_game.clone()),
        })
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        shortcut_in(&[(Action::Back, Button::Cancel)], action)
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(Button::NewGame)
    }
}
