//! The final board, and a summary of the game.

use super::review::Review;
use crate::frame::Icon;
use crate::input::Input;
use crate::rules::Command;
use crate::session::{NewGame, Profile};
use crate::settings::Action;
use crate::ui::kit::{Canvas, Choice, Controls, Moment, prompts};
use crate::ui::modes::Tool;
use crate::ui::play::{LiveGame, draw_summary};
use crate::ui::scene::{
    Context, Intercept, Press, Request, Scene, Screen, Step, copy_daily_result, holds_game, shortcut_in,
};
use crate::ui::text;

/// The last blocks land first.
const SUMMARY_DELAY: f32 = 0.3;
/// A cleared board has its moment first. The buttons do not wait for it.
const WON_SUMMARY_DELAY: f32 = 0.75;

pub struct GameOver {
    game: Box<LiveGame>,
    summary_due: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    TakeBack,
    Review,
    PlayAgain,
    CopyResult,
    Continue,
}

impl GameOver {
    pub fn new(mut game: Box<LiveGame>, cx: &mut Context) -> GameOver {
        let summary_due =
            cx.now().after(if game.game().board().is_empty() { WON_SUMMARY_DELAY } else { SUMMARY_DELAY });
        game.seat.field.end_callouts_by(summary_due);
        GameOver { game, summary_due }
    }

    fn can_take_back(&self) -> bool {
        self.game.tools().contains(&Tool::TakeBack)
    }
}

impl Scene for GameOver {
    type Button = Button;
    const SCREEN: Screen = Screen::GameOver;
    const SHOWS_GAME: bool = true;
    const INTERRUPTS_PLAY: bool = true;
    const FIRST_FOCUS: Option<Button> = Some(Button::Continue);

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let hud = self.game.hud(c, profile);
        let choices = [
            // Take back keeps its place, so a hand that is already there does not hit something else.
            Tool::TakeBack.choice(Button::TakeBack, self.game.game()),
            Choice::new(Button::Review, Icon::Review, text::REVIEW),
            match self.game.session.daily {
                Some(_) => Choice::new(Button::CopyResult, Icon::Copy, text::COPY_RESULT),
                None => Choice::new(Button::PlayAgain, Icon::Again, text::PLAY_AGAIN),
            },
            Choice::new(Button::Continue, Icon::Play, text::CONTINUE).primary(),
        ];
        hud.draw(c, ui, &choices[if self.can_take_back() { 0 } else { 2 }..]);
        let line = [(Action::Confirm, text::SELECT), (Action::Restart, text::PLAY_AGAIN)];
        let take_back = self.can_take_back().then_some((Action::TakeBack, text::action(Action::TakeBack)));
        prompts::draw(c, profile.settings(), line.into_iter().chain(take_back));
        hud.field.draw_confetti(c);
        if c.now < self.summary_due {
            c.wake_at(self.summary_due);
        } else {
            c.fade_in(self.summary_due);
            draw_summary(c, &hud, &self.game, self.summary_due, profile);
        }
    }

    fn press(&mut self, button: Button, _: Press, cx: &mut Context) -> Option<Request> {
        match button {
            Button::TakeBack => self.game.command(Command::TakeBack, cx).then_some(Request::Game(Step::Play)),
            Button::Review => Some(Request::Review(Review::of_game(&self.game, cx).map(Scene::boxed))),
            Button::PlayAgain => Some(Request::Start(NewGame::after(self.game.session.saved(), cx.profile))),
            Button::CopyResult => {
                copy_daily_result(self.game.session.daily?, cx);
                None
            }
            Button::Continue => Some(Request::Game(Step::Finish)),
        }
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        let take_back = (action == Action::TakeBack && self.can_take_back()).then_some(Button::TakeBack);
        take_back.or(shortcut_in(&[(Action::Back, Button::Continue), (Action::Restart, Button::PlayAgain)], action))
    }

    fn has_own_sound(&self, button: Button) -> bool {
        button == Button::TakeBack
    }

    fn intercept(&mut self, input: Input, _: &mut Context) -> Intercept<Button> {
        Intercept::press_if(input == Input::RightDown && self.can_take_back(), Button::TakeBack)
    }
}
