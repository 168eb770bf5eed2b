//! In a game of any mode, and what the coach says of it.

use super::common::{blocks, decimal};
use super::names;
use crate::coach::{Grade, Reason, Review};
use crate::language::Message::{self, Id};
use crate::language::{Shown, catalog, lazy, message, messages};
use crate::puzzles::{Chapter, Puzzle};
use crate::rules::versus::{Side, Skill, Versus};
use crate::rules::{Color, Outcome, Score};
use crate::settings::Action;
use crate::store::Name;
use arrayvec::ArrayString;
use std::fmt::{Display, Write};

messages! {
    level(number: u32) = "level";
    ended_cleared(bonus: u32) = "ended-cleared";
    ended_stuck(count: u32) = "ended-stuck";
    pop_at_least(size: u32) = "pop-at-least";
    chain(charges: usize) = "chain";
    best_chain(charges: u32) = "best-chain";
    next_rank(rank: &str) = "next-rank";
    short_of_rank(short: Score, rank: &str) = "short-of-rank";
    tier_opened(number: usize) = "tier-opened";
    win_to_open(number: usize, next: usize) = "win-to-open";
    stages_to_open(count: u32) = "stages-to-open";
    perks_opened(count: usize) = "perks-opened";
    stage_and_quota(stage: u32, quota: Score) = "stage-and-quota";
    short_of_quota(points: Score) = "short-of-quota";
    stars_of(earned: usize, all: usize) = "stars-of";
    to_unlock(more: usize, before: &str) = "to-unlock";
    chapter_opened(name: &str) = "chapter-opened";
    you_and_coach(you: Score, coach: Score) = "you-and-coach";
    with_more_study(score: Score) = "with-more-study";
    move_of(number: usize, moves: usize) = "move-of";
    hint_lost(count: usize) = "hint-lost";
    hint_no_way_found(count: usize) = "hint-no-way-found";
    match_wins(count: u32) = "match-wins";
    round(number: u32) = "round-number";
    attack_tip(size: u32) = "attack-tip";
    cancelled(count: u32) = "blocks-cancelled";
    record_against(wins: u32, played: u32) = "record-against";
    matches_won(wins: u32, played: u32) = "matches-won";
}

pub fn outcome(outcome: Outcome) -> Message {
    if outcome == Outcome::Cleared { Id("game-won") } else { Id("game-over") }
}

pub fn room_left(columns: u32) -> impl Display {
    lazy(move |f| if columns == 0 { Id("no-room").fmt(f) } else { message!("room-left", columns).fmt(f) })
}

/// What a newcomer is told, a line at a time. All but a plain one are about an action, and can name its key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tip {
    Plain(Message),
    Pop,
    TakeBack,
    Hint,
    Jump,
    Send,
}

/// `cap` gives the key or button for an action; None with the mouse.
pub fn tip<C: Display>(tip: Tip, cap: impl Fn(Action) -> Option<C>) -> impl Display {
    lazy(move |f| {
        let (by_mouse, action) = match tip {
            Tip::Plain(words) => return words.fmt(f),
            Tip::Pop => (names::TIP_POP, Action::Confirm),
            Tip::TakeBack => (names::TIP_TAKE_BACK, Action::TakeBack),
            Tip::Hint => (names::TIP_HINT, Action::Hint),
            Tip::Jump => (names::TIP_JUMP, Action::NextGroup),
            Tip::Send => (names::TIP_SEND, Action::Send),
        };
        match (tip, &cap(action)) {
            (Tip::Plain(_), _) | (_, None) => by_mouse.fmt(f),
            (Tip::Pop, Some(cap)) => message!("tip-pop-by-key", key = Shown(cap)).fmt(f),
            (Tip::TakeBack, Some(cap)) => message!("tip-take-back-by-key", key = Shown(cap)).fmt(f),
            (Tip::Hint, Some(cap)) => message!("tip-hint-by-key", key = Shown(cap)).fmt(f),
            (Tip::Jump, Some(cap)) => message!("tip-jump-by-key", key = Shown(cap)).fmt(f),
            (Tip::Send, Some(cap)) => message!("tip-send-by-key", key = Shown(cap)).fmt(f),
        }
    })
}

pub fn rows(count: u32) -> impl Display {
    lazy(move |f| if count == 0 { Id("full").fmt(f) } else { message!("rows", count).fmt(f) })
}

pub fn clears(count: u32, charges: usize) -> impl Display {
    lazy(move |f| match charges {
        0 | 1 => blocks(count).fmt(f),
        _ => write!(f, "{} · {}", chain(charges), blocks(count)),
    })
}

pub fn rows_left(rows: u32, has_charge: bool) -> impl Display {
    lazy(move |f| match (rows, has_charge) {
        (0, true) => Id("full-with-charge").fmt(f),
        (0, false) => Id("full-with-no-charge").fmt(f),
        (_, true) => message!("rows-left-with-charge", rows).fmt(f),
        (_, false) => message!("rows-left", rows).fmt(f),
    })
}

pub fn chapter_name(chapter: &Chapter) -> &str {
    shipped("chapter-", &chapter.key).unwrap_or(&chapter.name)
}

pub fn chapter_lesson(chapter: &Chapter) -> &str {
    shipped("lesson-", &chapter.key).unwrap_or(&chapter.text)
}

pub fn puzzle_name(puzzle: &Puzzle) -> &str {
    shipped("puzzle-", &puzzle.id).unwrap_or(&puzzle.name)
}

pub fn puzzle_title(chapter: &Chapter, puzzle: &Puzzle) -> impl Display {
    message!("puzzle-title", chapter = chapter_name(chapter), number = puzzle.number, name = puzzle_name(puzzle))
}

/// None for a player's own pack, which keeps its words.
fn shipped(prefix: &str, key: &str) -> Option<&'static str> {
    let mut id = ArrayString::<32>::new();
    let is_own = key.split('-').next() == Some(Chapter::OWN_KEYS);
    (!is_own && write!(id, "{prefix}{key}").is_ok()).then(|| catalog().words(&id))
}

pub fn out_of(part: usize, whole: usize) -> impl Display {
    lazy(move |f| write!(f, "{part}/{whole}"))
}

pub fn solved(score: Score, par: Score, was_hinted: bool) -> Message {
    match score.cmp(&par) {
        std::cmp::Ordering::Greater if !was_hinted => Id("solved-above-par"),
        std::cmp::Ordering::Equal if !was_hinted => Id("solved-at-par"),
        _ => Id("solved"),
    }
}

pub fn way_to_more_stars(score: Score, par: Score, was_hinted: bool) -> impl Display {
    lazy(move |f| match par - score {
        _ if was_hinted => Id("solved-with-hint").fmt(f),
        short @ 1.. => message!("short-of-par", short).fmt(f),
        _ => message!("solved-with-no-hint", score).fmt(f),
    })
}

/// One sentence on a move: its reason, or else the figures.
pub fn comment(review: &Review, position: usize, reason: Option<Reason>) -> String {
    let (before, after) = (review.line(position).score, review.line(position + 1).score);
    match (reason, review.grade(position)) {
        (Some(reason), _) => why(reason),
        (None, Grade::Unknown) if review.is_settled(position) => Id("comment-unknown").to_string(),
        (None, Grade::Unknown) => Id("comment-unstudied").to_string(),
        (None, Grade::Best) => Id("comment-best").to_string(),
        (None, Grade::Fair | Grade::Costly) => message!("comment-figures", before, after).to_string(),
        (None, Grade::LikelyLosing) => Id("comment-doubtful").to_string(),
        (None, Grade::Losing) => Id("comment-losing").to_string(),
    }
}

pub fn why(reason: Reason) -> String {
    match reason {
        Reason::Stranded(of) => message!("why-stranded", color = color(of)).to_string(),
        Reason::Stuck { left } => message!("why-stuck", left).to_string(),
        Reason::Trapped { blocks } => message!("why-trapped", count = blocks).to_string(),
        Reason::Split { color: of, parts: [larger, smaller] } => {
            message!("why-split", color = color(of), size = larger + smaller, larger, smaller).to_string()
        }
        Reason::TooSoon { color: of, popped, saved_for } => {
            message!("why-too-soon", color = color(of), popped, size = saved_for).to_string()
        }
        Reason::SmallerPop { color: of, before, after } => {
            message!("why-smaller-pop", color = color(of), before, after).to_string()
        }
    }
}

fn color(color: Color) -> Message {
    match color.number() {
        1 => Id("color-red"),
        2 => Id("color-yellow"),
        3 => Id("color-blue"),
        4 => Id("color-green"),
        5 => Id("color-purple"),
        6 => Id("color-orange"),
        7 => Id("color-cyan"),
        8 => Id("color-pink"),
        9 => Id("color-white"),
        _ => Id("color-brown"),
    }
}

pub fn player(rival: Option<Skill>, side: Side, names: [Option<&Name>; 2]) -> impl Display {
    lazy(move |f| match (rival, side) {
        (None, _) => match names[side] {
            Some(name) => super::results::entered_name(name).fmt(f),
            None => message!("player-number", number = side.number()).fmt(f),
        },
        (Some(_), Side::Left) => Id("player-you").fmt(f),
        (Some(skill), Side::Right) => super::rivals::rival(skill).fmt(f),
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

pub fn wins_between([left, right]: [usize; 2]) -> impl Display {
    message!("wins-between", left, right)
}

pub fn match_result(rival: Option<Skill>, winner: Option<Side>, names: [Option<&Name>; 2]) -> impl Display {
    lazy(move |f| match (rival, winner) {
        (_, None) => Id("match-drawn").fmt(f),
        (None, Some(side)) => message!("match-won-by", name = Shown(player(rival, side, names))).fmt(f),
        (Some(_), Some(Side::Left)) => Id("match-won").fmt(f),
        (Some(skill), Some(Side::Right)) => message!("match-lost", name = Shown(super::rivals::rival(skill))).fmt(f),
    })
}
