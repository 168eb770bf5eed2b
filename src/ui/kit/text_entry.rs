//! A line of text that can be typed on a real keyboard or on one drawn on screen.

use super::style::{GOLD, HEADING, TITLE};
use super::{Canvas, Controls, Tone};
use crate::frame::{Rect, Rgba};
use crate::input::Input;
use crate::settings::{Key, NamedKey};

pub struct Line {
    pub text: String,
    /// All of it, so that typing replaces it.
    pub selected: bool,
    /// Whether a text may be typed.
    fits: fn(&str) -> bool,
}

impl Line {
    pub fn new(text: &str, fits: fn(&str) -> bool) -> Line {
        Line { text: text.to_owned(), selected: !text.is_empty(), fits }
    }

    /// Returns whether there was room for it.
    pub fn type_in(&mut self, character: char) -> bool {
        let typed = format!("{}{character}", if self.selected { "" } else { &self.text });
        let fits = (self.fits)(&typed);
        if fits {
            (self.text, self.selected) = (typed, false);
        }
        fits
    }

    pub fn erase(&mut self) {
        if std::mem::take(&mut self.selected) {
            self.text.clear();
        }
        self.text.pop();
    }

    /// Returns whether the input was typing, which must not also act as a shortcut.
    pub fn take(&mut self, input: Input) -> bool {
        let key = match input {
            Input::Text(character) => {
                self.type_in(character);
                return true;
            }
            Input::KeyDown(chord) => chord.key,
            Input::KeyRepeat(key) => key,
            _ => return false,
        };
        match key {
            Key::Named(NamedKey::Backspace | NamedKey::Delete) => self.erase(),
            Key::Named(NamedKey::End) => self.selected = false,
            Key::Char(_) | Key::Named(NamedKey::Space) => {}
            Key::Named(_) => return false,
        }
        true
    }

    pub fn draw(&self, c: &mut Canvas, area: Rect) {
        let style = TITLE;
        let inside = area.inset(c.px(16.0), c.px(8.0));
        let words = inside.centered(c.measure(&self.text, style).min(inside.w), inside.h);
        c.well(area);
        if self.selected {
            c.fill(words.inset(-c.px(5.0), 0), c.px(5.0), Rgba::hex(0x4a63d8));
        } else {
            c.fill(Rect { x: words.right() + c.px(3.0), w: c.px(2.5), ..words }, 0, GOLD);
        }
        c.text(inside, &self.text, style);
    }
}

impl<B: Copy + PartialEq> Controls<B> {
    /// Rows of `columns` keys, filling `area`. `button` names each by its place.
    pub fn keys(
        &mut self,
        c: &mut Canvas,
        area: Rect,
        columns: usize,
        keys: impl Iterator<Item = char> + Clone,
        button: impl Fn(usize) -> B,
    ) {
        let count = keys.clone().count();
        for (index, character) in keys.enumerate() {
            let (face, color) =
                self.button_face(c, c.grid_cell(area, 6.0, columns, count, index), button(index), Tone::Plain);
            c.text(face, character, HEADING.colored(color));
        }
    }
}
