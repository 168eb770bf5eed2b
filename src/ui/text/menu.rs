//! The menu, How to play and Custom.

use super::common::{decimal, difficulty, number};
use crate::language::{Shown, lazy, message, messages};
use crate::rules::versus::Skill;
use crate::rules::{Mode, Score};
use crate::store::{Config, Name};
use std::fmt::Display;

messages! {
    best(score: Score) = "best";
    streak(days: u32) = "streak";
    score_so_far(score: Score) = "score-so-far";
}

messages! {
    difficulty_not_saved(error: &str) = "difficulty-not-saved";
    sample_pop(count: u32, points: Score) = "sample-pop";
    suggested_name(number: usize) = "suggested-name";
}

pub fn kept_rival(rival: Option<Skill>) -> impl Display {
    message!("kept-rival", rival = Shown(difficulty(Skill::key_of(rival))))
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
