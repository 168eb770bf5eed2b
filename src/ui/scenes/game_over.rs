//! The final board and score, with the reason the game ended.

use crate::frame::Icon;
use crate::input::{Device, Input};
use crate::rules::Command;
use crate::session::Profile;
use crate::settings::Action;
use crate::ui::kit::{Canvas, Choice, Controls, Moment, prompts};
use crate::ui::play::{LiveGame, Tool, holds_game};
use crate::ui::scene::{Context, Intercept, Press, Scene};
use crate::ui::text;

/// The last blocks land first.
const BANNER_DELAY: f32 = 0.3;

pub struct GameOver {
    pub game: Box<LiveGame>,
    banner: Moment,
}

holds_game!(GameOver);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    TakeBack,
    Review,
    Continue,
}

pub enum Exit {
    TookBack,
    Review,
    Continue,
}

impl GameOver {
    pub fn new(game: Box<LiveGame>, cx: &Context) -> GameOver {
        GameOver { game, banner: cx.now().after(BANNER_DELAY) }
    }

    /// Coming back from another screen.
    pub fn again(game: Box<LiveGame>, _: &Context) -> GameOver {
        GameOver { game, banner: Moment::LONG_AGO }
    }

    fn can_take_back(&self) -> bool {
        self.game.tools().contains(&Tool::TakeBack)
    }
}

impl Scene for GameOver {
    type Button = Button;
    type Exit = Exit;
    const SHOWS_GAME: bool = true;
    const INTERRUPTS_PLAY: bool = true;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let (hud, game) = (self.game.hud(c, profile), self.game.game());
        let proceed = Choice::new(Button::Continue, Icon::Play, text::CONTINUE).primary();
        if self.can_take_back() {
            // Take back keeps its place, so a hand that is already there does not hit something else.
            let take_back = Tool::TakeBack.choice(Button::TakeBack, game);
            let redo = Tool::Redo.choice(Button::TakeBack, game).enabled(false);
            hud.draw(c, ui, &[take_back, redo, Choice::new(Button::Review, Icon::Review, text::REVIEW), proceed]);
            let take_back = (Action::TakeBack, text::action(Action::TakeBack));
            prompts::draw(c, profile.settings(), [(Action::Confirm, text::SELECT), take_back]);
        } else {
            hud.draw(c, ui, &[proceed]);
            prompts::draw(c, profile.settings(), [(Action::Confirm, text::CONTINUE)]);
        }
        if c.now < self.banner {
            c.wake_at(self.banner);
        } else {
            c.fade_in(self.banner);
            hud.outcome_banner(c);
        }
    }

    fn press(&mut self, button: Button, _: Press, cx: &mut Context) -> Option<Exit> {
        match button {
            Button::TakeBack => self.game.command(Command::TakeBack, cx).then_some(Exit::TookBack),
            Button::Review => Some(Exit::Review),
            Button::Continue => Some(Exit::Continue),
        }
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        let take_back = (action == Action::TakeBack && self.can_take_back()).then_some(Button::TakeBack);
        take_back.or((action == Action::Back).then_some(Button::Continue))
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(Button::Continue)
    }

    fn has_own_sound(button: Button) -> bool {
        button == Button::TakeBack
    }

    fn intercept(&mut self, input: Input, _: &mut Context) -> Intercept<Button> {
        Intercept::press_if(input == Input::RightDown && self.can_take_back(), Button::TakeBack)
    }
}
