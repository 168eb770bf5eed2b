//! Asks before something is given up for good.

use crate::session::NewGame;
use crate::store::{Difficulty, DifficultyEdit, Entry};
use crate::ui::scene::*;
use crate::ui::text;

pub enum Confirm {
    /// In place of a game in progress.
    NewGame(NewGame),
    /// A friend's game that is on a daily board.
    FirstTry(NewGame),
    Removal(Entry),
    Deletion(Difficulty),
    /// Of changes on the Custom screen.
    Discard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Cancel,
    Proceed,
}

impl Scene for Confirm {
    type Button = Button;
    const SCREEN: Screen = Screen::Confirm;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Cancel)];
    const FIRST_FOCUS: Option<Button> = Some(Button::Cancel);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let (question, detail, proceed) = match self {
            Confirm::NewGame(_) => (text::LEAVE_QUESTION, text::LEAVE_DETAIL.as_str(), text::NEW_GAME),
            Confirm::FirstTry(_) => (text::DAILY_BOARD, text::FIRST_TRY_DETAIL.as_str(), text::PLAY),
            Confirm::Discard => (text::DISCARD_QUESTION, text::DISCARD_DETAIL.as_str(), text::DISCARD),
            Confirm::Removal(entry) => (text::REMOVE_QUESTION, &*text::removal(entry), text::REMOVE),
            Confirm::Deletion(difficulty) => (text::DELETE_QUESTION, &*text::deletion(&difficulty.name), text::DELETE),
        };
        let cancel = Choice::worded(Button::Cancel, text::CANCEL).primary();
        draw_question(c, ui, 440.0, (question, detail), &[cancel, Choice::worded(Button::Proceed, proceed)]);
        menu_prompts(c, profile);
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        Some(match (button, &*self) {
            (Button::Cancel, _) => Request::Back,
            (Button::Proceed, Confirm::FirstTry(new_game)) if cx.profile.save_at_stake(new_game.slot()).is_some() => {
                Request::Replace(Confirm::NewGame(new_game.clone()).boxed())
            }
            (Button::Proceed, Confirm::NewGame(new_game) | Confirm::FirstTry(new_game)) => {
                Request::StartAnyway(new_game.clone())
            }
            (Button::Proceed, Confirm::Discard) => Request::BackToMode,
            (Button::Proceed, Confirm::Removal(entry)) => {
                cx.profile.remove_entry(entry.id);
                Request::Back
            }
            (Button::Proceed, Confirm::Deletion(difficulty)) => {
                cx.profile.edit_difficulty(DifficultyEdit::Remove(difficulty.clone()));
                Request::BackToMode
            }
        })
    }
}
