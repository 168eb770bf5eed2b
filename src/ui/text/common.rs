//! Names, numbers and times.

use crate::game::{Mode, Rules};
use crate::rules::{Score, Ticks};
use crate::session::is_changed;
use std::fmt::{self, Display};

pub const BACK: &str = "Back";
pub const SELECT: &str = "Select";
pub const ON: &str = "On";
pub const OFF: &str = "Off";
pub const NONE: &str = "–";

/// What a game's rules are called.
#[derive(Clone, Copy)]
pub enum Label<'a> {
    Difficulty { name: &'a str, is_changed: bool },
    Daily,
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
            Label::Difficulty { name: given, is_changed } => {
                write!(f, "{}{}", name(given), if is_changed { " (changed)" } else { "" })
            }
            Label::Daily => f.write_str("Daily"),
            Label::Puzzle => f.write_str("Puzzle"),
            Label::Coach => f.write_str("Coach"),
        }
    }
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Classic",
        Mode::Arcade => "Arcade",
        Mode::Rush => "Rush",
    }
}

pub fn mode_caption(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "CLASSIC",
        Mode::Arcade => "ARCADE",
        Mode::Rush => "RUSH",
    }
}

/// Text that is worked out only when it is written, so that building a frame allocates nothing.
pub fn lazy(write: impl Fn(&mut fmt::Formatter) -> fmt::Result) -> impl Display {
    struct Lazy<F>(F);
    impl<F: Fn(&mut fmt::Formatter) -> fmt::Result> Display for Lazy<F> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            self.0(f)
        }
    }
    Lazy(write)
}

/// With commas between the thousands.
pub fn number(value: Score) -> impl Display {
    fn digits(f: &mut fmt::Formatter, value: u64) -> fmt::Result {
        if value < 1000 {
            write!(f, "{value}")
        } else {
            digits(f, value / 1000).and_then(|()| write!(f, ",{:03}", value % 1000))
        }
    }
    lazy(move |f| f.write_str(if value < 0 { "−" } else { "" }).and_then(|()| digits(f, value.unsigned_abs())))
}

pub fn gain(points: Score) -> impl Display {
    lazy(move |f| write!(f, "{}{}", if points < 0 { "" } else { "+" }, number(points)))
}

pub fn clock(time: Ticks) -> impl Display {
    let seconds = time.seconds();
    lazy(move |f| match seconds / 3600 {
        0 => write!(f, "{}:{:02}", seconds / 60, seconds % 60),
        hours => write!(f, "{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    })
}

pub fn countdown(time: Ticks) -> impl Display {
    let tenths = (time.0 * 10).div_ceil(Ticks::PER_SECOND);
    lazy(move |f| write!(f, "{}.{} s", tenths / 10, tenths % 10))
}

/// A name from the config, with a capital.
pub fn name(name: &str) -> impl Display {
    lazy(move |f| {
        let mut rest = name.chars();
        rest.next().map_or(Ok(()), |first| write!(f, "{}{}", first.to_uppercase(), rest.as_str()))
    })
}

pub(super) fn counted(count: u32, noun: &'static str) -> impl Display {
    lazy(move |f| write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" }))
}

pub fn blocks(count: u32) -> impl Display {
    counted(count, "block")
}
