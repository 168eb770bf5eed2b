//! Keys and buttons. Their names in the config are always English.

use crate::input::Make;
use crate::language::Message::{self, Id, Verbatim};
use crate::language::lazy;
use crate::settings::{Button, Chord, Key, NamedKey};
use std::fmt::Display;

pub fn chord(chord: Chord) -> impl Display {
    lazy(move |f| {
        let ctrl = if cfg!(target_os = "macos") { Verbatim("Cmd") } else { Id("key-ctrl") };
        let modifiers = [(chord.ctrl, ctrl), (chord.alt, Verbatim("Alt")), (chord.shift, Id("key-shift"))];
        modifiers.iter().filter(|(is_held, _)| *is_held).try_for_each(|(_, name)| write!(f, "{name}+"))?;
        match chord.key {
            Key::Named(key) => named_key(key).fmt(f),
            key => Chord { key, ctrl: false, alt: false, shift: false }.fmt(f),
        }
    })
}

fn named_key(key: NamedKey) -> Message {
    match key {
        NamedKey::Up => Id("key-up"),
        NamedKey::Down => Id("key-down"),
        NamedKey::Left => Id("key-left"),
        NamedKey::Right => Id("key-right"),
        NamedKey::Space => Id("key-space"),
        NamedKey::Enter => Id("key-enter"),
        NamedKey::Escape => Id("key-escape"),
        NamedKey::Tab => Id("key-tab"),
        NamedKey::Backspace => Id("key-backspace"),
        NamedKey::Insert => Id("key-insert"),
        NamedKey::Delete => Id("key-delete"),
        NamedKey::Home => Id("key-home"),
        NamedKey::End => Id("key-end"),
        NamedKey::PageUp => Id("key-page-up"),
        NamedKey::PageDown => Id("key-page-down"),
        numbered => Verbatim(numbered.key()),
    }
}

pub fn pad_button(make: Make, button: Button) -> Message {
    match (make, button) {
        (_, Button::Up) => named_key(NamedKey::Up),
        (_, Button::Down) => named_key(NamedKey::Down),
        (_, Button::Left) => named_key(NamedKey::Left),
        (_, Button::Right) => named_key(NamedKey::Right),
        (Make::PlayStation, Button::A) => Id("pad-cross"),
        (Make::PlayStation, Button::B) => Id("pad-circle"),
        (Make::PlayStation, Button::X) => Id("pad-square"),
        (Make::PlayStation, Button::Y) => Id("pad-triangle"),
        _ => Verbatim(make.name_of(button)),
    }
}
