//! Name entry, the top 10 and replays.

use super::common::difficulty;
use crate::language::Message::Id;
use crate::language::{Shown, lazy, message};
use crate::rules::Score;
use crate::store::{Entry, Name};
use std::fmt::Display;

/// The name of one who has given none is stored in English.
pub fn entered_name(name: &Name) -> &str {
    if name.is_default() { Id("unnamed-player").as_str() } else { name.as_str() }
}

pub fn other_rules(name: &str) -> impl Display {
    message!("other-rules", name = Shown(difficulty(name)))
}

/// `rank` counts from 0.
pub fn placed(rank: usize, score: Score, is_new_best: bool) -> impl Display {
    lazy(move |f| match is_new_best {
        true => message!("placed-best", score).fmt(f),
        false => message!("placed", score, rank = rank + 1).fmt(f),
    })
}

pub fn removal(entry: &Entry) -> String {
    message!("removal", name = entered_name(&entry.name), score = entry.score).to_string()
}

pub fn aid_used(take_backs: u32, hints: u32) -> impl Display {
    let (take_backs, hints) = (message!("take-backs-used", count = take_backs), message!("hints-used", count = hints));
    lazy(move |f| write!(f, "{take_backs} · {hints}"))
}

pub fn game(number: impl Display) -> impl Display {
    message!("game", number = Shown(number))
}
