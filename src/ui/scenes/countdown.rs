//! Three, two, one before a game against the clock goes on. The board shows for the last second.

use crate::audio::{Cue, Sound};
use crate::frame::Icon;
use crate::input::Input;
use crate::session::Profile;
use crate::settings::Action;
use crate::ui::kit::style::{GIANT, GOLD, HEADING};
use crate::ui::kit::{Canvas, Choice, Controls, Moment, Span};
use crate::ui::play::{LiveGame, holds_game};
use crate::ui::scene::{Context, Intercept, Press, Scene, shortcut_in};
use crate::ui::text;

const BEATS: u32 = 3;
const BEAT: f32 = 0.5;
const BEATS_WITH_BOARD: u32 = 2;

pub struct Countdown {
    pub game: Box<LiveGame>,
    next_beat: Moment,
    showing: u32,
}

holds_game!(Countdown);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Pause,
}

pub enum Exit {
    Go,
    Pause,
}

impl Countdown {
    pub fn new(game: Box<LiveGame>, now: Moment) -> Countdown {
        Countdown { game, next_beat: now, showing: BEATS + 1 }
    }
}

impl Scene for Countdown {
    type Button = Button;
    type Exit = Exit;
    const SHOWS_GAME: bool = true;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let hud = self.game.hud(c, profile);
        let pause = Choice::new(Button::Pause, Icon::Pause, text::action(Action::Pause));
        // The tools keep their places, but cannot be pressed yet.
        let mut choices = self.game.buttons(|_| Button::Pause, pause);
        choices.iter_mut().rev().skip(1).for_each(|tool| *tool = tool.enabled(false));
        hud.draw_surround(c, ui, &choices);
        if self.showing <= BEATS_WITH_BOARD {
            hud.draw_blocks(c);
        }
        let lines = hud.layout.zone.centered(c.px(300.0), c.px(150.0));
        let [words, number] = c.rows(lines, 0.0, [Span::Units(36.0), Span::REST]);
        c.text(words, text::GET_READY, HEADING.with_halo());
        c.text(number, self.showing, GIANT.colored(GOLD).with_halo());
        c.wake_at(self.next_beat);
    }

    fn press(&mut self, button: Button, _: Press, _: &mut Context) -> Option<Exit> {
        match button {
            Button::Pause => Some(Exit::Pause),
        }
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        shortcut_in(&[(Action::Pause, Button::Pause)], action)
    }

    fn intercept(&mut self, input: Input, _: &mut Context) -> Intercept<Button> {
        Intercept::press_if(input.is_interruption(), Button::Pause)
    }

    fn update(&mut self, cx: &mut Context) -> Option<Exit> {
        if cx.now() >= self.next_beat {
            self.showing -= 1;
            self.next_beat = cx.now().after(BEAT);
            cx.feedback.cue(cx.now(), Cue::new(Sound::MenuSelect).pitched(if self.showing == 0 { 7 } else { 0 }));
        }
        (self.showing == 0).then_some(Exit::Go)
    }
}
