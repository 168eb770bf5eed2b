use super::keyboard::{self, Line};
use super::{Nav, Scene, Screen, confirm};
use crate::audio::Sound;
use crate::frame::Icon;
use crate::game::Mode;
use crate::rules::GameNumber;
use crate::settings::Action;
use crate::ui::canvas::Canvas;
use crate::ui::control::{Intent, Press};
use crate::ui::input::{Device, Input};
use crate::ui::model::{Model, NewGame};
use crate::ui::style::NOTE;
use crate::ui::widgets::Choice;
use crate::ui::{prompts, text};

const DIGITS: &str = "1234567890";
/// As many as the largest game number has.
const MAX_DIGITS: usize = 20;

/// Starts the game with a given number.
pub struct NumberEntry {
    line: Line,
    mode: Mode,
}

impl NumberEntry {
    pub fn new(model: &Model) -> NumberEntry {
        let fits = |typed: &str| typed.len() <= MAX_DIGITS && !typed.starts_with('+') && typed.parse::<u64>().is_ok();
        NumberEntry { line: Line::new("", fits), mode: model.last_mode }
    }
}

impl Scene for NumberEntry {
    fn screen(&self) -> Screen {
        Screen::NumberEntry
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        c.title(text::GAME_NUMBER);
        c.panel(c.at(160.0, 96.0, 480.0, 420.0));
        c.text(c.at(176.0, 110.0, 448.0, 30.0), text::NUMBER_DETAIL, NOTE);
        let (stepper, difficulty) = (c.at(190.0, 148.0, 420.0, 38.0), text::name(&model.difficulty(self.mode).name));
        c.stepper(stepper, stepper, Press::Page, format_args!("{} · {difficulty}", text::mode(self.mode)));
        self.line.draw(c, c.at(190.0, 200.0, 420.0, 58.0));
        keyboard::draw_keys(c, c.at(190.0, 276.0, 420.0, 134.0), 5, DIGITS.chars());
        let play = Choice::new(Press::Continue, Icon::Play, text::PLAY).primary();
        c.button_row(
            c.at(190.0, 440.0, 420.0, 48.0),
            &[Choice::BACK, Choice::new(Press::Erase, Icon::Erase, text::ERASE), play],
        );
        if model.device == Device::Gamepad {
            prompts::menu(c, model);
        }
    }

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav {
        match intent {
            Intent::Press(Press::Key(index)) if !self.line.type_in(DIGITS.as_bytes()[index].into()) => {
                model.feedback.play(Sound::Illegal)
            }
            Intent::Press(Press::Erase) => self.line.erase(),
            Intent::Step(Press::Page, _) => self.mode = super::other_mode(self.mode),
            Intent::Press(Press::Continue) => match self.line.text.parse() {
                Ok(number) => {
                    return confirm::start(model, NewGame::Dealt { mode: self.mode, number: Some(GameNumber(number)) });
                }
                Err(_) => model.feedback.play(Sound::Illegal),
            },
            Intent::Act(Action::Back) => return Nav::Pop,
            _ => {}
        }
        Nav::Stay
    }

    fn first_focus(&self, _: &Model) -> Option<Press> {
        Some(Press::Continue)
    }

    fn intercept(&mut self, _: &mut Model, input: Input) -> Option<Nav> {
        self.line.take(input).then_some(Nav::Stay)
    }
}
