//! Starts the game with a given number.

use crate::rules::GameNumber;
use crate::session::NewGame;
use crate::store::Difficulty;
use crate::ui::kit::text_entry::Line;
use crate::ui::modes;
use crate::ui::scene::*;
use crate::ui::text::{self, Label};

const DIGITS: &str = "1234567890";
/// As many as the largest game number has.
const MAX_DIGITS: usize = 20;

pub struct NumberEntry {
    line: Line,
    difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    /// By its place.
    Key(usize),
    Erase,
    Play,
    Back,
}

impl NumberEntry {
    pub fn new(difficulty: Difficulty) -> NumberEntry {
        let fits = |typed: &str| typed.len() <= MAX_DIGITS && !typed.starts_with('+') && typed.parse::<u64>().is_ok();
        NumberEntry { line: Line::new("", fits), difficulty }
    }
}

impl Scene for NumberEntry {
    type Button = Button;
    const SCREEN: Screen = Screen::NumberEntry;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];
    const FIRST_FOCUS: Option<Button> = Some(Button::Play);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let (columns, key_rows) = if c.unit.is_portrait { (3, 320.0) } else { (5, 130.0) };
        let heights = [36.0, 20.0, 24.0, 58.0, key_rows, 46.0].map(Span::Units);
        let [title, detail, game, line, keys, buttons] = c.dialog(500.0, 14.0, heights);
        c.text(title, text::GAME_NUMBER, TITLE);
        c.text(detail, text::NUMBER_DETAIL, NOTE);
        let Difficulty { name, rules } = &self.difficulty;
        c.text(game, format_args!("{} · {}", modes::name(rules.mode()), Label::difficulty(name, rules)), LABEL);
        self.line.draw(c, line);
        ui.keys(c, keys, columns, DIGITS.chars(), Button::Key);
        let play = Choice::new(Button::Play, Icon::Play, text::PLAY).primary();
        ui.button_row(c, buttons, &[back(Button::Back), Choice::new(Button::Erase, Icon::Erase, text::ERASE), play]);
        if c.device.is_pad() {
            menu_prompts(c, profile);
        }
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        match button {
            Button::Key(index) => {
                let fits = self.line.type_in(DIGITS.as_bytes()[index].into());
                cx.feedback.play(if fits { Sound::MenuMove } else { Sound::Illegal });
            }
            Button::Erase => self.line.erase(),
            Button::Play => match self.line.text.parse().map(GameNumber) {
                Ok(number) => return Some(Request::Start(NewGame::Numbered(self.difficulty.clone(), number))),
                Err(_) => cx.feedback.play(Sound::Illegal),
            },
            Button::Back => return Some(Request::Back),
        }
        None
    }

    fn has_own_sound(&self, button: Button) -> bool {
        matches!(button, Button::Key(_))
    }

    fn intercept(&mut self, input: Input, _: &mut Context) -> Intercept<Button> {
        Intercept::taken_if(self.line.take(input))
    }
}
