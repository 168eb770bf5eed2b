//! A game in progress.

use crate::audio::Mood;
use crate::frame::{Icon, Point};
use crate::input::{Direction, Input};
use crate::rules::{Command, Outcome, Ticks};
use crate::session::Profile;
use crate::settings::Action;
use crate::ui::kit::{Canvas, Choice, Controls};
use crate::ui::modes::{Tool, music, playable};
use crate::ui::play::{LiveGame, draw_footer};
use crate::ui::scene::{Context, Intercept, Press, Request, Scene, Screen, Step, View, holds_game, shortcut_in};
use crate::ui::text;
use crate::ui::ticker::Pace;

pub struct Playing {
    game: Box<LiveGame>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Aim(Direction),
    /// To the next or the previous one.
    Group(i8),
    Pop,
    Tool(Tool),
    Pause,
}

impl Playing {
    pub fn new(game: Box<LiveGame>) -> Playing {
        Playing { game }
    }
}

impl Scene for Playing {
    type Button = Button;
    const SCREEN: Screen = Screen::Playing;
    const SHOWS_GAME: bool = true;

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let (live, mut hud) = (&self.game, self.game.hud(c, profile));
        let shows_outlook =
            profile.settings().clearable_indicator && live.tools().contains(&Tool::Hint) && live.puzzle.is_none();
        hud.figures.outlook = shows_outlook.then_some(live.advice.outlook);
        let pause = Choice::new(Button::Pause, Icon::Pause, text::action(Action::Pause));
        hud.draw_surround(c, ui, &live.buttons(Button::Tool, pause));
        if let Some(play) = &live.puzzle {
            play.draw(c, hud.layout.strip, live.playable());
        }
        hud.draw_blocks(c);
        live.lessons.draw(c, live.playable(), hud.layout.grid);
        live.seat.draw_aim(c, live.playable(), hud.layout.grid, live.advice.hint.as_ref());
        let pointed = ui.lit().and_then(|lit| if let Button::Tool(tool) = lit { Some(tool) } else { None });
        draw_footer(c, live, pointed, profile.settings());
        hud.draw_show(c);
    }

    fn press(&mut self, button: Button, press: Press, cx: &mut Context) -> Option<Request> {
        let live = &mut *self.game;
        live.seat.device = press.device;
        match button {
            Button::Aim(direction) => live.seat.steer(direction, live.session.game().board()),
            Button::Group(step) => live.seat.jump_to_group(step, playable(live.session.game())),
            Button::Pop => drop(live.command(Command::Click(live.seat.cursor), cx)),
            Button::Tool(tool) => live.use_tool(tool, cx),
            Button::Pause => return Some(Request::Game(Step::Pause)),
        }
        None
    }

    fn mood(&self) -> Mood {
        music(self.game.game())
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        let tool = self.game.tools().iter().copied().find(|tool| tool.action() == action);
        let others = [
            (Action::NextGroup, Button::Group(1)),
            (Action::PreviousGroup, Button::Group(-1)),
            (Action::Confirm, Button::Pop),
            (Action::Pause, Button::Pause),
        ];
        Direction::of(action).map(Button::Aim).or(tool.map(Button::Tool)).or(shortcut_in(&others, action))
    }

    fn has_own_sound(&self, button: Button) -> bool {
        button != Button::Pause
    }

    fn intercept(&mut self, input: Input, cx: &mut Context) -> Intercept<Button> {
        let live = &mut *self.game;
        live.seat.device = cx.view.device;
        if matches!(input, Input::PointerMove(_) | Input::LeftDown(_)) {
            let is_on_field = live.seat.point(live.grid(cx.view), cx.view);
            return Intercept::press_if(is_on_field && matches!(input, Input::LeftDown(_)), Button::Pop);
        }
        if let (Input::RightDown, Some(&tool)) = (input, live.tools().first()) {
            return Intercept::Press(Button::Tool(tool));
        }
        // In a puzzle, and before Classic's first move, there is no clock to stop.
        let has_cause = (live.game().is_running() && live.puzzle.is_none()) || matches!(input, Input::PadRemoved(_));
        Intercept::press_if(input.is_interruption() && has_cause, Button::Pause)
    }

    fn is_one_target(&self, a: Point, b: Point, view: &View) -> bool {
        self.game.grid(view).is_one_target(self.game.game().board(), a, b)
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.game.seat.device = cx.view.device;
        if self.game.playable().is_level_complete() {
            self.game.command(Command::NextLevel, cx);
        }
    }

    fn pace(&self) -> Pace {
        let game = self.game.game();
        match (game.is_running() && self.game.puzzle.is_none(), self.game.is_timed()) {
            (true, true) => Pace::Live,
            (true, false) => Pace::Idle(Ticks(Ticks::PER_SECOND - game.time().0 % Ticks::PER_SECOND)),
            (false, _) => Pace::Stopped,
        }
    }

    fn tick(&mut self, ticks: Ticks, cx: &mut Context) {
        self.game.tick(ticks, cx);
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        self.game.update(cx);
        // A lost puzzle stays in play, to be taken back.
        let is_over = self.game.game().outcome().is_some_and(|it| it == Outcome::Cleared || self.game.puzzle.is_none());
        self.game.earned.take().map(Step::LevelComplete).or(is_over.then_some(Step::Over)).map(Request::Game)
    }
}
