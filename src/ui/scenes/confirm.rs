use super::{Nav, Playing, Scene, Screen};
use crate::settings::Action;
use crate::ui::canvas::Canvas;
use crate::ui::control::{Intent, Press};
use crate::ui::model::{Model, NewGame};
use crate::ui::style::{BODY, SOFT, TITLE};
use crate::ui::widgets::Choice;
use crate::ui::{prompts, text};

/// Asks before a game in progress is left for a new one.
struct Confirm(NewGame);

/// Starts a game, asking first if it would take the place of an unfinished one.
pub fn start(model: &mut Model, new_game: NewGame) -> Nav {
    if model.shelf(new_game.mode()).unfinished.is_some() {
        Nav::push(Confirm(new_game))
    } else {
        Playing::start(model, new_game)
    }
}

impl Scene for Confirm {
    fn screen(&self) -> Screen {
        Screen::Confirm
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        c.panel(c.at(180.0, 175.0, 440.0, 226.0));
        c.text(c.at(200.0, 195.0, 400.0, 50.0), text::LEAVE_QUESTION, TITLE.sized(28.0));
        c.paragraph(c.at(215.0, 252.0, 370.0, 72.0), text::LEAVE_DETAIL, BODY.colored(SOFT));
        let choices =
            [Choice::worded(Press::BACK, text::KEEP_GAME), Choice::worded(Press::NewGame, text::NEW_GAME).primary()];
        c.button_row(c.at(210.0, 330.0, 380.0, 46.0), &choices);
        prompts::menu(c, model);
    }

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav {
        match intent {
            Intent::Press(Press::NewGame) => Playing::start(model, self.0.clone()),
            Intent::Act(Action::Back) => Nav::Pop,
            _ => Nav::Stay,
        }
    }

    fn first_focus(&self, _: &Model) -> Option<Press> {
        Some(Press::NewGame)
    }
}
