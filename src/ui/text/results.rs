//! The end of a game, the top 10, the records and sharing.

use super::common::{difficulty, number, short_date};
use super::names;
use crate::language::Message::Id;
use crate::language::{Message, Shown, lazy, message, messages};
use crate::rules::Score;
use crate::store::text::shown;
use crate::store::{Challenge, Day, DropError, Entry, Medal, Name, SavedGame};
use jiff::civil::Date;
use std::cmp::Ordering;
use std::fmt::{Display, Write};
use std::path::Path;

messages! {
    coach_scored(score: Score) = "coach-scored";
    largest_pop(count: u32) = "largest-pop";
    first_try(score: Score) = "first-try";
    days(count: u32) = "days";
    score_to_beat(score: Score) = "score-to-beat";
    pack_added(name: &str) = "pack-added";
    link_refused(error: &str) = "link-refused";
    not_shared(error: &str) = "not-shared";
    unconfirmed(what: &str) = "unconfirmed";
    board_doubt(detail: &str) = "board-doubt";
}

pub fn medal_caption(medal: Medal) -> Message {
    match medal {
        Medal::Bronze => Id("bronze-caption"),
        Medal::Silver => Id("silver-caption"),
        Medal::Gold => Id("gold-caption"),
    }
}

pub fn short_of(medal: Medal, short: Score) -> impl Display {
    lazy(move |f| match medal {
        Medal::Bronze => message!("short-of-bronze", short).fmt(f),
        Medal::Silver => message!("short-of-silver", short).fmt(f),
        Medal::Gold => message!("short-of-gold", short).fmt(f),
    })
}

pub fn share_of_coach(score: Score, coach: Score) -> impl Display {
    message!("share-of-coach", percent = percent(score, coach), coach)
}

/// A few lines to paste to a friend. They say nothing of the board or the moves.
pub fn shared_day(date: Date, day: &Day, medal: Option<Medal>, streak: u32) -> String {
    const SQUARES: Score = 10;
    let Day { first: (_, first), best, coach, on_time } = *day;
    let badge = match medal {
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
        (on_time && streak > 1).then(|| super::common::streak(streak).to_string()),
    ];
    text + "\n" + &notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The game in eight parts, each shown by its largest pop.
pub fn pops_picture(sizes: &[u32]) -> String {
    let largest = sizes.chunks(sizes.len().div_ceil(8).max(1)).filter_map(|part| part.iter().max());
    largest.map(|size| ["🔹", "🔷", "🔶", "💥"][[4, 7, 12].partition_point(|least| least <= size)]).collect()
}

pub fn shared_score(mode: Message, game: &SavedGame) -> String {
    let label =
        if game.difficulty.is_empty() { String::new() } else { format!(" · {}", difficulty(&game.difficulty)) };
    format!("Popfall · {mode}{label}\n🏆 {}", number(game.replay.score))
}

pub fn challenged(Challenge { by, score }: &Challenge, is_unconfirmed: bool) -> String {
    let words = format!("{} · {}", whose_game(by.as_ref()), score_to_beat(*score));
    if is_unconfirmed { unconfirmed(&words).to_string() } else { words }
}

/// Rounded down, so that 100% means that the coach was matched.
fn percent(score: Score, of: Score) -> Score {
    if of > 0 { score.saturating_mul(100) / of } else { 100 }
}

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

pub fn score_and_date(entry: &Entry) -> impl Display {
    lazy(|f| write!(f, "{} · {}", number(entry.score), short_date(entry.date.date())))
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

pub fn whose_game(player: Option<&Name>) -> impl Display {
    lazy(move |f| match player.map(Name::as_str) {
        Some(name) => message!("game-of", name).fmt(f),
        None => Id("game-of-nobody").fmt(f),
    })
}

pub fn against(challenge: &Challenge, score: Score) -> impl Display {
    let points = score.abs_diff(challenge.score);
    lazy(move |f| match (score.cmp(&challenge.score), challenge.by.as_ref().map(Name::as_str)) {
        (Ordering::Greater, Some(name)) => message!("beat-friend", name, points).fmt(f),
        (Ordering::Greater, None) => message!("beat-replay", points).fmt(f),
        (Ordering::Equal, Some(name)) => message!("tied-friend", name).fmt(f),
        (Ordering::Equal, None) => Id("tied-replay").fmt(f),
        (Ordering::Less, Some(name)) => message!("behind-friend", name, points).fmt(f),
        (Ordering::Less, None) => message!("behind-replay", points).fmt(f),
    })
}

pub fn not_dropped(error: &DropError) -> String {
    match error {
        DropError::Unknown(error) => message!("drop-unknown", error).to_string(),
        DropError::Unusable(error) => message!("drop-unusable", error).to_string(),
    }
}

pub fn not_opened(path: &Path, error: &str) -> String {
    message!("not-opened", path = shown(path), error).to_string()
}
