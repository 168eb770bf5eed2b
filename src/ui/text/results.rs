//! The end of a game, the daily board and the records.

use super::common::{blocks, counted, lazy, number};
use crate::rules::Score;
use crate::session::daily_medal;
use crate::store::{Day, Medal};
use jiff::civil::Date;
use std::fmt::{Display, Write};

/// In place of "Select", beside the pad button of that name.
pub const CHOOSE: &str = "Choose";
pub const PLAY_AGAIN: &str = "Play again";
pub const NEW_BEST: &str = "A new best!";
pub const COACH_IS_PLAYING: &str = "The coach is playing this board";
pub const HINTS_BAR_MEDAL: &str = "No medal after a hint";

pub const CALENDAR: &str = "Calendar";
pub const COPY_RESULT: &str = "Copy result";
pub const COPIED: &str = "Copied. It gives nothing away, so paste it anywhere.";
pub const NOT_PLAYED: &str = "Not played yet";
pub const IN_PROGRESS: &str = "In progress";
pub const PAST_DAY: &str = "A past board does not count for the streak.";
pub const TODAYS_DAY: &str = "Finish it today to count for the streak.";
pub const PLAYED_LATE: &str = "Played on a later day";
pub const WITH_HINTS: &str = "With hints";
pub const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

pub const RECORDS: &str = "Records";
pub const NO_RECORDS: &str = "Finish a game, and your records begin here.";
pub const OTHER_RECORDS: &str = "Next page";
pub const GAMES: &str = "GAMES";
pub const TIME_PLAYED: &str = "TIME PLAYED";
pub const BEST_SCORE: &str = "BEST SCORE";
pub const RECENT_AVERAGE: &str = "AVERAGE OF LAST 10";
pub const BOARDS_CLEARED: &str = "BOARDS CLEARED";
pub const MEDALS: &str = "MEDALS";
pub const HIGHEST_LEVEL: &str = "HIGHEST LEVEL";
pub const LONGEST_STREAK: &str = "LONGEST STREAK";
pub const RECENT_SCORES: &str = "RECENT SCORES";

pub fn medal(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "Bronze medal",
        Medal::Silver => "Silver medal",
        Medal::Gold => "Gold medal",
    }
}

pub fn medal_target(target: Medal, short: Score) -> impl Display {
    lazy(move |f| write!(f, "{}: {} more to go", medal(target), number(short)))
}

pub fn coach_scored(score: Score) -> impl Display {
    lazy(move |f| write!(f, "The coach scored {}", number(score)))
}

pub fn your_best(best: Score) -> impl Display {
    lazy(move |f| write!(f, "Your best is {}", number(best)))
}

pub fn largest_pop(size: u32) -> impl Display {
    lazy(move |f| write!(f, "Largest pop: {}", blocks(size)))
}

pub fn share_of_coach(score: Score, coach: Score) -> impl Display {
    lazy(move |f| write!(f, "{}% of the coach's {}", percent(score, coach), number(coach)))
}

pub fn first_try(score: Score) -> impl Display {
    lazy(move |f| write!(f, "First try: {}", number(score)))
}

pub fn days(count: u32) -> impl Display {
    counted(count, "day")
}

pub fn month(date: Date) -> impl Display {
    date.strftime("%B %Y")
}

pub fn long_date(date: Date) -> impl Display {
    date.strftime("%A, %B %-d")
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
    let mut text = format!("Popfall daily {date}\n{badge}{}", number(best.score));
    if let Some(coach) = coach {
        let filled = ((percent(best.score, coach) + 5) / SQUARES).clamp(0, SQUARES) as usize;
        let bar = "🟩".repeat(filled) + &"⬜".repeat(SQUARES as usize - filled);
        // Writing to a String cannot fail.
        let _ = write!(text, " · {}\n{bar}", share_of_coach(best.score, coach));
    }
    let notes = [
        Some(if best.cleared { "Cleared" } else { "Not cleared" }.to_owned()),
        (!best.unhinted).then(|| WITH_HINTS.to_owned()),
        (first != best).then(|| first_try(first.score).to_string()),
        (!on_time).then(|| PLAYED_LATE.to_owned()),
        (on_time && streak > 1).then(|| super::menu::streak(streak).to_string()),
    ];
    text + "\n" + &notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Rounded down, so that 100% means that the coach was matched.
fn percent(score: Score, of: Score) -> Score {
    if of > 0 { score.saturating_mul(100) / of } else { 100 }
}
