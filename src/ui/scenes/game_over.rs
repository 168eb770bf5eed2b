use super::name_entry::NameEntry;
use super::playing::action_button;
use super::review::Review;
use super::top_ten::TopTen;
use super::{Nav, Scene, Screen};
use crate::frame::Icon;
use crate::game::Game;
use crate::rules::Command;
use crate::settings::Action;
use crate::ui::canvas::Canvas;
use crate::ui::control::{Intent, Press};
use crate::ui::hud::Hud;
use crate::ui::input::{Input, offers};
use crate::ui::model::Model;
use crate::ui::motion::Moment;
use crate::ui::widgets::Choice;
use crate::ui::{prompts, text};

/// The last blocks land first, and a press that was meant for them does nothing.
const BANNER_DELAY: f32 = 0.3;

/// The final board and score, with the reason the game ended.
pub struct GameOver {
    banner: Moment,
}

impl GameOver {
    pub fn new(model: &Model) -> GameOver {
        GameOver { banner: model.now.after(BANNER_DELAY) }
    }
}

impl Scene for GameOver {
    fn screen(&self) -> Screen {
        Screen::GameOver
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        let hud = Hud::of(model);
        let proceed = Choice::new(Press::Continue, Icon::Play, text::CONTINUE).primary();
        if let Game::Classic(game) = hud.game {
            // Take back keeps its place, so a hand that is already there does not hit something else.
            let take_back = action_button(Action::TakeBack, Icon::TakeBack).enabled(game.moves().len() > 0);
            let redo = action_button(Action::Redo, Icon::Redo).enabled(false);
            hud.draw(c, &[take_back, redo, Choice::new(Press::Review, Icon::Review, text::REVIEW), proceed]);
            prompts::draw(
                c,
                model,
                &[(Action::Confirm, text::SELECT), (Action::TakeBack, text::action(Action::TakeBack))],
            );
        } else {
            hud.draw(c, &[proceed]);
            prompts::draw(c, model, &[(Action::Confirm, text::CONTINUE)]);
        }
        if model.now < self.banner {
            c.wake_at(self.banner);
        } else {
            c.fade_in(self.banner);
            hud.outcome_banner(c);
        }
    }

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav {
        match intent {
            Intent::Act(Action::TakeBack) if model.apply(Command::TakeBack).is_ok() => Nav::Pop,
            _ if model.now < self.banner => Nav::Stay,
            Intent::Press(Press::Review) => Nav::push(Review::default()),
            Intent::Press(Press::Continue) | Intent::Act(Action::Back) => {
                match model.scores.rank_for(&model.session.saved()) {
                    Some(rank) => Nav::over_menu(NameEntry::new(model, rank)),
                    None => TopTen::after_game(model, model.scores.last_name().clone()),
                }
            }
            _ => Nav::Stay,
        }
    }

    fn first_focus(&self, _: &Model) -> Option<Press> {
        Some(Press::Continue)
    }

    fn offers(&self, _: &Model) -> &'static [Action] {
        offers::GAME_OVER
    }

    fn intercept(&mut self, model: &mut Model, input: Input) -> Option<Nav> {
        (input == Input::RightDown).then(|| self.handle(model, Intent::Act(Action::TakeBack)))
    }

    /// After "Retry from here" the game is on again.
    fn update(&mut self, model: &mut Model) -> Nav {
        if model.session.game().outcome().is_none() { Nav::Pop } else { Nav::Stay }
    }
}
