use super::countdown::Countdown;
use super::options::Options;
use super::{Nav, Scene, Screen, confirm};
use crate::frame::Icon;
use crate::game::Mode;
use crate::settings::Action;
use crate::ui::canvas::Canvas;
use crate::ui::control::{Intent, Press};
use crate::ui::hud::Hud;
use crate::ui::input::offers;
use crate::ui::model::{Model, NewGame};
use crate::ui::style::{NOTE, TITLE};
use crate::ui::widgets::Choice;
use crate::ui::{prompts, text};

/// The board is hidden, so a pause is no time to think.
pub struct Paused;

impl Scene for Paused {
    fn screen(&self) -> Screen {
        Screen::Paused
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        let Hud { game, difficulty, .. } = Hud::of(model);
        c.panel(c.at(240.0, 84.0, 320.0, 410.0));
        c.text(c.at(260.0, 104.0, 280.0, 52.0), text::PAUSED, TITLE.sized(38.0));
        let (mode, score) = (text::mode(game.mode()), text::number(game.score()));
        c.text(
            c.at(256.0, 158.0, 288.0, 26.0),
            format_args!("{mode} · {} · {score}", text::name(difficulty)),
            NOTE.sized(16.0),
        );
        let choices = [
            Choice::new(Press::Continue, Icon::Play, text::CONTINUE).primary(),
            Choice::worded(Press::NewGame, text::NEW_GAME),
            Choice::worded(Press::SameBoard, text::SAME_BOARD),
            Choice::worded(Press::Settings, text::SETTINGS),
            Choice::worded(Press::Menu, text::MENU),
        ];
        c.button_column(c.at(272.0, 208.0, 256.0, 260.0), &choices);
        prompts::menu(c, model);
    }

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav {
        let mode = model.session.game().mode();
        match intent {
            Intent::Press(Press::Continue) | Intent::Act(Action::Back | Action::Pause) => match mode {
                Mode::Classic => Nav::Pop,
                Mode::Arcade => Nav::replace(Countdown::new(model)),
            },
            Intent::Press(Press::NewGame) => confirm::start(model, NewGame::fresh(mode)),
            Intent::Press(Press::SameBoard) => confirm::start(model, NewGame::Again(Box::new(model.session.saved()))),
            Intent::Press(Press::Settings) => Nav::push(Options::new(model)),
            Intent::Press(Press::Menu) => Nav::Menu,
            _ => Nav::Stay,
        }
    }

    fn first_focus(&self, _: &Model) -> Option<Press> {
        Some(Press::Continue)
    }

    fn offers(&self, _: &Model) -> &'static [Action] {
        offers::PAUSED
    }

    fn reveal(&mut self, model: &mut Model) {
        model.coach.cancel();
        model.save();
    }
}
