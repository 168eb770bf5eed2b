use super::keyboard::{self, Line};
use super::top_ten::TopTen;
use super::{Nav, Scene, Screen};
use crate::audio::Sound;
use crate::frame::Icon;
use crate::settings::Action;
use crate::store::Name;
use crate::ui::canvas::Canvas;
use crate::ui::control::{self, Intent, Press};
use crate::ui::input::{Device, Input, offers};
use crate::ui::model::Model;
use crate::ui::style::{GOLD, VALUE};
use crate::ui::widgets::Choice;
use crate::ui::{prompts, text};

const COLUMNS: usize = 10;
/// Each script's label and its forty keys.
const SCRIPTS: [(&str, &str); 4] = [
    ("abc", "abcdefghijklmnopqrstuvwxyz-.'!1234567890"),
    ("àéñ", "àáâãäåąæçčèéêëęěìíîïłñòóôõöøřśšßùúûüýżžğ"),
    ("αβγ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ-.'!_&"),
    ("абв", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўј-"),
];

pub struct NameEntry {
    line: Line,
    rank: usize,
    script: usize,
    /// Shift turns the case round. Words begin with a capital by themselves.
    shifted: bool,
}

impl NameEntry {
    pub fn new(model: &Model, rank: usize) -> NameEntry {
        let line = Line::new(model.scores.last_name().as_str(), |typed| {
            typed.chars().count() <= Name::MAX_CHARS && typed.chars().all(Name::allows)
        });
        NameEntry { line, rank, script: 0, shifted: false }
    }

    fn keys(&self) -> impl Iterator<Item = char> + Clone + use<> {
        let starts_word = self.line.selected || self.line.text.chars().last().is_none_or(char::is_whitespace);
        let capitals = starts_word != self.shifted;
        SCRIPTS[self.script].1.chars().map(move |key| match key.to_uppercase() {
            mut capital if capitals && capital.len() == 1 => capital.next().unwrap_or(key),
            _ => key,
        })
    }

    fn type_in(&mut self, model: &mut Model, character: Option<char>) {
        self.shifted = false;
        if !character.is_some_and(|character| self.line.type_in(character)) {
            model.feedback.play(Sound::Illegal);
        }
    }

    /// With nothing typed, the score is kept under the last name.
    fn finish(&self, model: &mut Model) -> Nav {
        let name = if self.line.text.trim().is_empty() {
            model.scores.last_name().clone()
        } else {
            Name::new(&self.line.text)
        };
        TopTen::after_game(model, name)
    }
}

impl Scene for NameEntry {
    fn screen(&self) -> Screen {
        Screen::NameEntry
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        c.title(text::YOUR_NAME);
        c.panel(c.at(90.0, 78.0, 620.0, 480.0));
        let placed = text::placed(self.rank, model.session.game().score());
        c.labelled(c.at(110.0, 92.0, 580.0, 44.0), Some(Icon::Trophy), placed, VALUE.colored(GOLD));
        self.line.draw(c, c.at(140.0, 144.0, 520.0, 58.0));
        keyboard::draw_keys(c, c.at(114.0, 218.0, 572.0, 202.0), COLUMNS, self.keys());
        let next_script = SCRIPTS[control::cycle(self.script, 1, SCRIPTS.len())].0;
        let tools = [
            Choice::new(Press::Shift, Icon::Shift, ""),
            Choice::worded(Press::Script, next_script),
            Choice::worded(Press::Space, text::SPACE),
            Choice::new(Press::Erase, Icon::Erase, text::ERASE),
        ];
        c.button_row(c.at(114.0, 428.0, 572.0, 46.0), &tools);
        c.button(c.at(280.0, 492.0, 240.0, 48.0), Choice::new(Press::Continue, Icon::Check, text::DONE).primary());
        if model.device == Device::Gamepad {
            prompts::draw(
                c,
                model,
                &[(Action::Confirm, text::SELECT), (Action::Back, text::ERASE), (Action::Pause, text::DONE)],
            );
        }
    }

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav {
        match intent {
            Intent::Press(Press::Key(index)) => self.type_in(model, self.keys().nth(index)),
            Intent::Press(Press::Space) => self.type_in(model, Some(' ')),
            Intent::Press(Press::Shift) => self.shifted ^= true,
            Intent::Press(Press::Script) => self.script = control::cycle(self.script, 1, SCRIPTS.len()),
            Intent::Press(Press::Erase) => self.line.erase(),
            Intent::Act(Action::Back) if model.device == Device::Gamepad => self.line.erase(),
            Intent::Act(Action::Back) => return TopTen::after_game(model, model.scores.last_name().clone()),
            Intent::Press(Press::Continue) | Intent::Act(Action::Pause) => return self.finish(model),
            _ => {}
        }
        Nav::Stay
    }

    fn first_focus(&self, _: &Model) -> Option<Press> {
        Some(Press::Continue)
    }

    fn offers(&self, _: &Model) -> &'static [Action] {
        offers::PAUSED
    }

    fn intercept(&mut self, _: &mut Model, input: Input) -> Option<Nav> {
        // Space also pops, and a player who is still hammering it must not wipe out their name.
        let stray_space = input == Input::Text(' ') && self.line.selected;
        (stray_space || self.line.take(input)).then_some(Nav::Stay)
    }
}
