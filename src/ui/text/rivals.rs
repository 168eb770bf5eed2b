//! What each computer rival is called, how it plays, and what it says.

use crate::language::Message::{self, Id};
use crate::language::{Shown, lazy, message};
use crate::rules::versus::Skill;
use std::fmt::Display;

fn words(skill: Skill) -> [Message; 3] {
    match skill {
        Skill::Easy => [Id("rival-pip"), Id("habit-pip"), Id("line-pip")],
        Skill::Buzz => [Id("rival-buzz"), Id("habit-buzz"), Id("line-buzz")],
        Skill::Moss => [Id("rival-moss"), Id("habit-moss"), Id("line-moss")],
        Skill::Normal => [Id("rival-bruno"), Id("habit-bruno"), Id("line-bruno")],
        Skill::Hazel => [Id("rival-hazel"), Id("habit-hazel"), Id("line-hazel")],
        Skill::Dash => [Id("rival-dash"), Id("habit-dash"), Id("line-dash")],
        Skill::Hard => [Id("rival-echo"), Id("habit-echo"), Id("line-echo")],
        Skill::Rex => [Id("rival-rex"), Id("habit-rex"), Id("line-rex")],
    }
}

pub fn rival(skill: Skill) -> Message {
    words(skill)[0]
}

/// With how to answer it.
pub fn habit(skill: Skill) -> Message {
    words(skill)[1]
}

pub fn rivals_line(skill: Skill) -> Message {
    words(skill)[2]
}

pub fn on_ladder(skill: Skill) -> impl Display {
    lazy(move |f| write!(f, "{}. {}", skill.place(), rival(skill)))
}

pub fn beat_first(skill: Skill) -> impl Display {
    message!("beat-first", name = Shown(rival(skill)))
}

pub fn next_up(skill: Skill) -> impl Display {
    message!("next-up", name = Shown(rival(skill)))
}
