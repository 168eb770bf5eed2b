//! Versus: two players, or one against the computer.

use super::common::{Label, decimal, difficulty};
use crate::language::Message::Id;
use crate::language::{Shown, lazy, message, messages};
use crate::rules::versus::{Side, Skill, Versus};
use std::fmt::Display;

messages! {
    match_wins(count: u32) = "match-wins";
    round(number: u32) = "round-number";
    attack_tip(size: u32) = "attack-tip";
    cancelled(count: u32) = "blocks-cancelled";
    record_against(wins: u32, played: u32) = "record-against";
    matches_won(wins: u32, played: u32) = "matches-won";
}

pub fn against_computer(skill: Label) -> impl Display {
    message!("against-computer", skill = Shown(skill))
}

pub fn player(rival: Option<Skill>, side: Side) -> impl Display {
    lazy(move |f| match (rival, side) {
        (None, _) => message!("player-number", number = side.number()).fmt(f),
        (Some(_), Side::Left) => Id("player-you").fmt(f),
        (Some(skill), Side::Right) => difficulty(skill.key()).fmt(f),
    })
}

pub fn handicap(steps: u8) -> impl Display {
    lazy(move |f| if steps == 0 { Id("handicap-none").fmt(f) } else { message!("handicap-steps", steps).fmt(f) })
}

pub fn press_when_ready(key: impl Display) -> impl Display {
    message!("press-when-ready", key = Shown(key))
}

pub fn times(percent: u32) -> impl Display {
    lazy(move |f| write!(f, "×{}", decimal(percent / 100, percent / 10 % 10)))
}

pub fn rounds_won(game: &Versus) -> impl Display {
    lazy(move |f| write!(f, "{} – {}", game.wins(Side::Left), game.wins(Side::Right)))
}

pub fn match_result(rival: Option<Skill>, winner: Option<Side>) -> impl Display {
    lazy(move |f| match (rival, winner) {
        (_, None) => Id("match-drawn").fmt(f),
        (None, Some(side)) => message!("match-won-by", number = side.number()).fmt(f),
        (Some(_), Some(Side::Left)) => Id("match-won").fmt(f),
        (Some(_), Some(Side::Right)) => Id("match-lost").fmt(f),
    })
}
