//! A line of text that can be typed on a real keyboard or on one drawn on screen.

use super::style::{GOLD, HEADING, TITLE};
use super::{Canvas, Controls, Tone};
use crate::frame::{Rect, Rgba};
use crate::input::Input;
use crate::settings::{Chord, Key, NamedKey};

pub struct Line {
    pub text: String,
    /// All of it, so that typing replaces it.
    pub selected: bool,
    /// What an input method has yet to commit.
    composition: String,
    /// Whether a text may be typed.
    fits: fn(&str) -> bool,
}

impl Line {
    pub fn new(text: &str, fits: fn(&str) -> bool) -> Line {
        Line { text: text.to_owned(), selected: !text.is_empty(), composition: String::new(), fits }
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
        match input {
            Input::Text(character) => {
                self.composition.clear();
                self.type_in(character);
            }
            Input::CompositionCleared => self.composition.clear(),
            Input::Composing(character) => self.composition.extend(Some(character).filter(|it| !it.is_control())),
            Input::KeyDown(Chord { key, .. }) | Input::KeyRepeat(key) => return self.take_key(key),
            Input::FocusLost => {
                self.composition.clear();
                return false;
            }
            _ => return false,
        }
        true
    }

    fn take_key(&mut self, key: Key) -> bool {
        match key {
            // They are the input method's: its Enter commits, and confirms nothing.
            _ if !self.composition.is_empty() => {}
            Key::Named(NamedKey::Backspace | NamedKey::Delete) => self.erase(),
            Key::Named(NamedKey::End) => self.selected = false,
            Key::Char(_) | Key::Place(_) | Key::Named(NamedKey::Space) => {}
            Key::Named(other) => return other.is_on_numpad(),
        }
        true
    }

    pub fn draw(&self, c: &mut Canvas, area: Rect) {
        let style = TITLE;
        let inside = area.inset(c.px(16.0), c.px(8.0));
        let is_composing = !self.composition.is_empty();
        let kept = if self.selected && is_composing { "" } else { &self.text };
        let shown = &format_args!("{kept}{}", self.composition);
        let whole = c.measure(shown, style);
        let words = inside.centered(whole.min(inside.w), inside.h);
        c.well(area);
        if self.selected && !is_composing {
            c.fill(words.inset(-c.px(5.0), 0), c.px(5.0), Rgba::hex(0x4a63d8));
        } else {
            c.fill(Rect { x: words.right() + c.px(3.0), w: c.px(2.5), ..words }, 0, GOLD);
        }
        let composed_width = c.measure(&self.composition, style) * words.w / whole.max(1);
        let composed = { words }.cut_right(composed_width);
        c.fill(Rect { y: composed.bottom() - c.px(2.0), h: c.px(2.0), ..composed }, 0, GOLD);
        c.text(inside, shown, style);
        c.typed = Some((area, self.text.clone(), self.selected));
        c.text_field = Some(Rect { x: composed.x, w: area.right() - composed.x, ..area });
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
