//! Words that many screens use, and numbers, times and dates.

use super::rivals::{on_ladder, rival};
use crate::language::Message::{self, Id};
use crate::language::{Shown, catalog, lazy, message, messages};
use crate::rules::versus::{Skill, VersusRules};
use crate::rules::{ClassicRules, Mode, Rules, Score, Ticks};
use crate::session::{TIERS, is_changed};
use crate::store::{Config, Name};
use jiff::civil::{Date, DateTime, Weekday};
use std::fmt;
use std::fmt::Display;

messages! {
    blocks(count: u32) = "blocks";
    percentage(percent: u32) = "percentage";
    best(score: Score) = "best";
    streak(days: u32) = "streak";
    score_so_far(score: Score) = "score-so-far";
    difficulty_not_saved(error: &str) = "difficulty-not-saved";
    sample_pop(count: u32, points: Score) = "sample-pop";
    tier(number: usize) = "tier";
    suggested_name(number: usize) = "suggested-name";
}

pub const NONE: Message = Message::Verbatim("–");

/// What a game's rules are called.
#[derive(Clone, Copy)]
pub enum Label<'a> {
    Difficulty { name: &'a str, is_changed: bool },
    Rival { skill: Skill, is_changed: bool },
    Daily(Date),
    Puzzle,
    Coach,
}

impl<'a> Label<'a> {
    pub fn difficulty(name: &'a str, rules: &Rules) -> Label<'a> {
        let is_changed = is_changed(name, rules);
        match rules {
            _ if name.is_empty() => Label::Puzzle,
            &Rules::Versus(VersusRules { rival: Some(skill), .. }) if skill.key() == name => {
                Label::Rival { skill, is_changed }
            }
            _ => Label::in_mode(rules.mode(), name, is_changed),
        }
    }

    /// What other modes call normal is Climb's first tier.
    pub fn in_mode(mode: Mode, name: &'a str, is_changed: bool) -> Label<'a> {
        Label::Difficulty { name: if mode == Mode::Climb && name == TIERS[0] { "tier-1" } else { name }, is_changed }
    }
}

impl Display for Label<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Label::Difficulty { name, is_changed: false } => difficulty(name).fmt(f),
            Label::Difficulty { name, is_changed: true } => {
                message!("difficulty-changed", name = Shown(difficulty(name))).fmt(f)
            }
            Label::Rival { skill, is_changed: false } => on_ladder(skill).fmt(f),
            Label::Rival { skill, is_changed: true } => {
                message!("difficulty-changed", name = Shown(rival(skill))).fmt(f)
            }
            Label::Daily(_) => Id("label-daily").fmt(f),
            Label::Puzzle => Id("label-puzzle").fmt(f),
            Label::Coach => Id("label-coach").fmt(f),
        }
    }
}

pub fn difficulty(given: &str) -> impl Display {
    lazy(move |f| match given {
        "easy" => Id("difficulty-easy").fmt(f),
        "normal" => Id("difficulty-normal").fmt(f),
        "hard" => Id("difficulty-hard").fmt(f),
        "large" => Id("difficulty-large").fmt(f),
        "monday" => Id("difficulty-monday").fmt(f),
        "tuesday" => Id("difficulty-tuesday").fmt(f),
        "wednesday" => Id("difficulty-wednesday").fmt(f),
        "thursday" => Id("difficulty-thursday").fmt(f),
        "human" => Id("two-players").fmt(f),
        _ => match given.strip_prefix("tier-").and_then(|number| number.parse().ok()) {
            Some(number) => tier(number).fmt(f),
            None => name(given).fmt(f),
        },
    })
}

/// A name from the config, with a capital.
pub fn name(name: &str) -> impl Display {
    lazy(move |f| {
        let mut rest = name.chars();
        rest.next().map_or(Ok(()), |first| write!(f, "{}{}", first.to_uppercase(), rest.as_str()))
    })
}

pub fn number(value: Score) -> impl Display {
    lazy(move |f| catalog().numbers.write(f, value))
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
    message!("seconds", seconds = Shown(decimal(tenths / 10, tenths % 10)))
}

pub fn decimal(whole: impl Display, fraction: impl Display) -> impl Display {
    lazy(move |f| write!(f, "{whole}{}{fraction}", Id("decimal-separator")))
}

pub fn month(date: Date) -> impl Display {
    message!("month-and-year", month = date.month(), year = Shown(date.year()))
}

pub fn long_date(date: Date) -> impl Display {
    message!("long-date", weekday = date.weekday().to_monday_one_offset(), day = date.day(), month = date.month())
}

pub fn short_date(date: Date) -> impl Display {
    let two_digits = |value: i8| Shown(lazy(move |f| write!(f, "{value:02}")));
    message!("short-date", year = Shown(date.year()), month = two_digits(date.month()), day = two_digits(date.day()))
}

pub fn date_and_time(when: DateTime) -> impl Display {
    lazy(move |f| write!(f, "{} {:02}:{:02}", short_date(when.date()), when.hour(), when.minute()))
}

/// Columns by rows.
pub fn board_size(rules: ClassicRules) -> impl Display {
    lazy(move |f| write!(f, "{}×{}", rules.width, rules.height))
}

/// At the head of the calendar's column.
pub fn weekday(day: Weekday) -> impl Display {
    message!("weekday", weekday = day.to_monday_one_offset())
}

/// The calendar's first column.
pub fn first_weekday() -> Weekday {
    const FIRST: Message = Id("first-weekday");
    FIRST.as_str().parse().ok().and_then(|day| Weekday::from_monday_one_offset(day).ok()).unwrap_or(Weekday::Monday)
}

pub fn kept_rival(skill: Option<Skill>) -> impl Display {
    message!("kept-rival", rival = Shown(skill.map_or(Id("two-players"), rival)))
}

/// The first of “Custom 1”, “Custom 2” and so on that the mode does not have.
pub fn free_name(config: &Config, mode: Mode) -> Name {
    let mut names = (1..=config.difficulties(mode).len()).map(|number| Name::new(&suggested_name(number).to_string()));
    names.find(|name| config.difficulty(mode, name.as_str()).is_none()).unwrap_or_default()
}

pub fn play_saves_as(name: &str) -> impl Display {
    message!("play-saves-as", name = Shown(difficulty(name)))
}

pub fn deletion(name: &str) -> String {
    message!("deletion", name = Shown(difficulty(name))).to_string()
}

/// In seconds, with no more decimals than it takes.
pub fn millis(millis: u32) -> impl Display {
    let (whole, part) = (Score::from(millis / 1000), millis % 1000);
    let seconds = lazy(move |f| match part {
        0 => number(whole).fmt(f),
        _ if part % 100 == 0 => decimal(whole, part / 100).fmt(f),
        _ if part % 10 == 0 => decimal(whole, format_args!("{:02}", part / 10)).fmt(f),
        _ => decimal(whole, format_args!("{part:03}")).fmt(f),
    });
    message!("seconds", seconds = Shown(seconds))
}
