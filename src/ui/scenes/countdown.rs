//! Three, two, one before a game against the clock goes on. The board shows for the last second.

use crate::audio::Mood;
use crate::frame::Icon;
use crate::input::Input;
use crate::session::Profile;
use crate::settings::Action;
use crate::ui::kit::{Canvas, Choice, Controls, Moment};
use crate::ui::modes::music;
use crate::ui::play::{Beats, LiveGame};
use crate::ui::scene::{Context, Intercept, Press, Request, Scene, Screen, Step, holds_game};
use crate::ui::text;

pub struct Countdown {
    game: Box<LiveGame>,
    beats: Beats,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Pause,
}

impl Countdown {
    pub fn new(game: Box<LiveGame>, now: Moment) -> Countdown {
        Countdown { game, beats: Beats::new(now) }
    }
}

impl Scene for Countdown {
    type Button = Button;
    const SCREEN: Screen = Screen::Countdown;
    const SHOWS_GAME: bool = true;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Pause, Button::Pause)];

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let hud = self.game.hud(c, profile);
        let pause = Choice::new(Button::Pause, Icon::Pause, text::action(Action::Pause));
        // The tools keep their places, but cannot be pressed yet.
        let mut choices = self.game.buttons(|_| Button::Pause, pause);
        choices.iter_mut().rev().skip(1).for_each(|tool| *tool = tool.enabled(false));
        hud.draw_surround(c, ui, &choices);
        if self.beats.shows_board() {
            hud.draw_blocks(c);
        }
        self.beats.draw(c, hud.layout.zone, text::GET_READY);
    }

    fn press(&mut self, button: Button, _: Press, _: &mut Context) -> Option<Request> {
        match button {
            Button::Pause => Some(Request::Game(Step::Pause)),
        }
    }

    fn mood(&self) -> Mood {
        music(self.game.game())
    }

    fn intercept(&mut self, input: Input, _: &mut Context) -> Intercept<Button> {
        Intercept::press_if(input.is_interruption(), Button::Pause)
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        self.beats.update(cx).then_some(Request::Game(Step::Play))
    }
}
