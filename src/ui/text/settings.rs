//! Settings, controls and languages.

use super::common::name;
use super::names::action;
use crate::input::Make;
use crate::language::Message::{Id, Verbatim};
use crate::language::{Code, Message, Shown, lazy, message};
use crate::session::LanguageTrouble;
use crate::settings::{Action, Button, Chord, Key, NamedKey};
use crate::store::text::shown;
use std::fmt::Display;
use std::path::Path;

pub fn theme(theme: &str) -> impl Display {
    lazy(move |f| match theme {
        "glossy" => Id("theme-glossy").fmt(f),
        "balls" => Id("theme-balls").fmt(f),
        "contrast" => Id("theme-contrast").fmt(f),
        _ => name(theme).fmt(f),
    })
}

pub fn awaiting_binding(for_action: Action, is_key: bool) -> impl Display {
    lazy(move |f| match is_key {
        true => message!("awaiting-key", action = action(for_action)).fmt(f),
        false => message!("awaiting-button", action = action(for_action)).fmt(f),
    })
}

pub fn binding_needed(holder: Action) -> String {
    message!("binding-needed", action = action(holder)).to_string()
}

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

/// For when its own name cannot be shown.
pub fn foreign_language(code: &Code) -> impl Display {
    lazy(move |f| match code.as_str() {
        "ja" => Id("language-japanese").fmt(f),
        "zh-CN" => Id("language-chinese").fmt(f),
        other => f.write_str(other),
    })
}

pub fn language_trouble(trouble: &LanguageTrouble) -> String {
    let name = |path: &Path| shown(Path::new(path.file_name().unwrap_or_default()));
    match trouble {
        LanguageTrouble::NotOffered(code) => message!("language-not-offered", code = code.as_str()).to_string(),
        LanguageTrouble::NoFont(code) => {
            message!("language-no-font", language = Shown(foreign_language(code))).to_string()
        }
        LanguageTrouble::Misnamed(path) => message!("language-misnamed", file = name(path)).to_string(),
        LanguageTrouble::NotRead(error) => message!("not-read", error = Shown(error)).to_string(),
        LanguageTrouble::Faults(path, first, count) => {
            message!("language-faults", file = name(path), fault = Shown(first), count).to_string()
        }
    }
}
