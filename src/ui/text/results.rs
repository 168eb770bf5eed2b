//! The end of a game, the daily board and the records.

use super::formats::{number, short_date};
use super::names;
use crate::language::Message::{self, Id};
use crate::language::{Shown, message, messages};
use crate::rules::Score;
use crate::session::daily_medal;
use crate::store::{Day, Medal};
use jiff::civil::Date;
use std::fmt::{Display, Write};

messages! {
    coach_scored(score: Score) = "coach-scored";
    your_best(score: Score) = "your-best";
    largest_pop(count: u32) = "largest-pop";
    short_of_bronze(short: Score) = "short-of-bronze";
    first_try(score: Score) = "first-try";
    days(count: u32) = "days";
}

pub fn medal(medal: Medal) -> Message {
    match medal {
        Medal::Bronze => Id("medal-bronze"),
        Medal::Silver => Id("medal-silver"),
        Medal::Gold => Id("medal-gold"),
    }
}

pub fn share_of_coach(score: Score, coach: Score) -> impl Display {
    message!("share-of-coach", percent = percent(score, coach), coach)
}

/// A few lines to paste to a friend. They say nothing of the board or the moves.
pub fn shared_result(date: Date, day: &Day, streak: u32) -> String {
    const SQUARES: Score = 10;
    let Day { first: (_, first), best, coach, on_time } = *day;
    let badge = match daily_medal(day) {
        Some(Medal::Gold) => "🥇 ",
        Some(Medal::Silver) => "🥈 ",
        Some(Medal::Bronze) => "🥉 ",
        None => "",
    };
    let heading = message!("shared-heading", date = Shown(short_date(date)));
    let mut text = format!("{heading}\n{badge}{}", number(best.score));
    if let Some(coach) = coach {
        let filled = ((percent(best.score, coach) + 5) / SQUARES).clamp(0, SQUARES) as usize;
        let bar = "🟩".repeat(filled) + &"⬜".repeat(SQUARES as usize - filled);
        // Writing to a String cannot fail.
        let _ = write!(text, " · {}\n{bar}", share_of_coach(best.score, coach));
    }
    let notes = [
        Some(if best.cleared { names::CLEARED } else { names::NOT_CLEARED }.to_string()),
        (!best.unhinted).then(|| names::WITH_HINTS.to_string()),
        (first != best).then(|| first_try(first.score).to_string()),
        (!on_time).then(|| names::PLAYED_LATE.to_string()),
        (on_time && streak > 1).then(|| super::menu::streak(streak).to_string()),
    ];
    text + "\n" + &notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Rounded down, so that 100% means that the coach was matched.
fn percent(score: Score, of: Score) -> Score {
    if of > 0 { score.saturating_mul(100) / of } else { 100 }
}
