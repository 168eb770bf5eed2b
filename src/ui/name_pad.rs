//! Typing a name, on a real keyboard or on one drawn on screen.

use crate::audio::Sound;
use crate::frame::{Icon, Rect};
use crate::input::Input;
use crate::session::Profile;
use crate::settings::Action;
use crate::store::Name;
use crate::ui::kit::style::{GOLD, HEADING};
use crate::ui::kit::text_entry::Line;
use crate::ui::kit::{Canvas, Choice, Controls, Feedback, Span, cycle, prompts};
use crate::ui::text;
use std::fmt::Display;

/// Each script's label and its forty keys.
const SCRIPTS: [(&str, &str); 5] = [
    ("abc", "abcdefghijklmnopqrstuvwxyz-.'!1234567890"),
    ("àéñ", "àáâãäåæçðèéêëìíîïñòóôõöøœßþùúûüýÿ-.'!¡¿&"),
    ("ąčş", "āăąćçčďđēėęěğīıİľłńňóöőřśşšșťțūüůűýźżžâî"),
    ("αβγ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ-.'!_&"),
    ("абв", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўј-"),
];

pub struct NamePad {
    line: Line,
    script: usize,
    /// Shift turns the case round. Words begin with a capital by themselves.
    shifted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadKey {
    /// By its place.
    Letter(usize),
    Shift,
    Script,
    Space,
    Erase,
}

impl NamePad {
    /// `name` starts selected, so that typing replaces it.
    pub fn new(name: &Name) -> NamePad {
        let fits = |typed: &str| typed.chars().count() <= Name::MAX_CHARS && typed.chars().all(Name::allows);
        NamePad { line: Line::new(name.as_str(), fits), script: 0, shifted: false }
    }

    /// None if nothing is typed.
    pub fn name(&self) -> Option<Name> {
        (!self.line.text.chars().all(crate::store::text::is_blank)).then(|| Name::new(&self.line.text))
    }

    /// A whole page. Returns the place for the scene's own buttons.
    pub fn draw<B: Copy + PartialEq>(
        &self,
        c: &mut Canvas,
        ui: &mut Controls<B>,
        title: text::Message,
        about: impl Display,
        button: fn(PadKey) -> B,
        profile: &Profile,
    ) -> Rect {
        let [body, buttons] = c.page(title, 620.0);
        let inside = c.padded_panel(body);
        let spans = [Span::Units(34.0), Span::Units(58.0), Span::REST, Span::BUTTON];
        let [heading, line, keys, tools] = c.rows(inside, 10.0, spans);
        c.text(heading, about, HEADING.colored(GOLD));
        self.line.draw(c, line);
        let columns = if c.unit.is_portrait { 5 } else { 10 };
        ui.keys(c, keys, columns, self.letters(), |index| button(PadKey::Letter(index)));
        let choices = [
            Choice::new(button(PadKey::Shift), Icon::Shift, ""),
            Choice::worded(button(PadKey::Script), SCRIPTS[cycle(self.script, 1, SCRIPTS.len())].0),
            Choice::worded(button(PadKey::Space), text::SPACE),
            Choice::new(button(PadKey::Erase), Icon::Erase, text::ERASE),
        ];
        ui.button_row(c, tools, &choices);
        if c.device.is_pad() {
            let line = [(Action::Confirm, text::SELECT), (Action::Back, text::ERASE), (Action::Pause, text::DONE)];
            prompts::draw(c, profile.settings(), line);
        }
        buttons
    }

    /// It makes its own sound.
    pub fn press(&mut self, key: PadKey, feedback: &mut Feedback) {
        let mut fits = true;
        match key {
            PadKey::Letter(index) => fits = self.letters().nth(index).is_some_and(|letter| self.type_in(letter)),
            PadKey::Space => fits = self.type_in(' '),
            PadKey::Shift => self.shifted ^= true,
            PadKey::Script => self.script = cycle(self.script, 1, SCRIPTS.len()),
            PadKey::Erase => self.line.erase(),
        }
        feedback.play(if fits { Sound::MenuMove } else { Sound::Illegal });
    }

    /// Returns whether the input was typing.
    pub fn take(&mut self, input: Input) -> bool {
        // Space also pops, and a player who is still hammering it must not wipe out their name.
        (input == Input::Text(' ') && self.line.selected) || self.line.take(input)
    }

    fn type_in(&mut self, character: char) -> bool {
        self.shifted = false;
        self.line.type_in(character)
    }

    fn letters(&self) -> impl Iterator<Item = char> + Clone + use<> {
        let starts_word = self.line.selected || self.line.text.chars().last().is_none_or(char::is_whitespace);
        let capitals = starts_word != self.shifted;
        SCRIPTS[self.script].1.chars().map(move |key| match key.to_uppercase() {
            mut capital if capitals && capital.len() == 1 => capital.next().unwrap_or(key),
            _ => key,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::SHIPPED;

    #[test]
    fn it_has_every_letter_of_each_shipped_alphabet() {
        let mut pad = NamePad::new(&Name::new("A"));
        let mut keys = String::new();
        for (script, shifted) in (0..SCRIPTS.len()).flat_map(|script| [(script, false), (script, true)]) {
            (pad.script, pad.shifted) = (script, shifted);
            assert_eq!(pad.letters().count(), 40);
            keys.extend(pad.letters());
        }
        let alphabetic = SHIPPED.iter().filter(|it| !matches!(it.code, "ja" | "zh-CN"));
        let written = alphabetic.flat_map(|it| it.files).flat_map(|file| file.chars());
        let letters = written.filter(|it| it.is_alphabetic() && !"ªºẞ".contains(*it)).chain("ÿŸœŒźŹ".chars());
        assert_eq!(letters.filter(|&it| !keys.contains(it)).collect::<String>(), "");
    }
}
