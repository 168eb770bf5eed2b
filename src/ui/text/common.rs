//! Words that many screens use.

use crate::language::Message::{self, Id};
use crate::language::{Shown, lazy, message, messages};
use crate::rules::{Mode, Rules};
use crate::session::is_changed;
use jiff::civil::Date;
use std::fmt::{self, Display};

messages! {
    blocks(count: u32) = "blocks";
}

pub const NONE: Message = Message::Verbatim("–");

/// What a game's rules are called.
#[derive(Clone, Copy)]
pub enum Label<'a> {
    Difficulty { name: &'a str, is_changed: bool },
    Daily(Date),
    Puzzle,
    Coach,
}

impl<'a> Label<'a> {
    pub fn difficulty(name: &'a str, rules: &Rules) -> Label<'a> {
        if name.is_empty() { Label::Puzzle } else { Label::Difficulty { name, is_changed: is_changed(name, rules) } }
    }
}

impl Display for Label<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Label::Difficulty { name, is_changed: false } => difficulty(name).fmt(f),
            Label::Difficulty { name, is_changed: true } => {
                message!("difficulty-changed", name = Shown(difficulty(name))).fmt(f)
            }
            Label::Daily(_) => Id("label-daily").fmt(f),
            Label::Puzzle => Id("label-puzzle").fmt(f),
            Label::Coach => Id("label-coach").fmt(f),
        }
    }
}

pub fn mode(mode: Mode) -> Message {
    match mode {
        Mode::Classic => Id("mode-classic"),
        Mode::Arcade => Id("mode-arcade"),
        Mode::Rush => Id("mode-rush"),
        Mode::Versus => Id("mode-versus"),
    }
}

pub fn mode_caption(mode: Mode) -> Message {
    match mode {
        Mode::Classic => Id("mode-caption-classic"),
        Mode::Arcade => Id("mode-caption-arcade"),
        Mode::Rush => Id("mode-caption-rush"),
        Mode::Versus => Id("mode-caption-versus"),
    }
}

pub fn difficulty(given: &str) -> impl Display {
    lazy(move |f| match given {
        "easy" => Id("difficulty-easy").fmt(f),
        "normal" => Id("difficulty-normal").fmt(f),
        "hard" => Id("difficulty-hard").fmt(f),
        "large" => Id("difficulty-large").fmt(f),
        "human" => Id("two-players").fmt(f),
        _ => name(given).fmt(f),
    })
}

/// A name from the config, with a capital.
pub fn name(name: &str) -> impl Display {
    lazy(move |f| {
        let mut rest = name.chars();
        rest.next().map_or(Ok(()), |first| write!(f, "{}{}", first.to_uppercase(), rest.as_str()))
    })
}
