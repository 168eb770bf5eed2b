//! What the coach says, in a game and in its review.

use crate::coach::{Grade, Outlook, Reason, Review};
use crate::language::Message::Id;
use crate::language::{Message, message, messages};
use crate::rules::{Color, Score};

messages! {
    you_and_coach(you: Score, coach: Score) = "you-and-coach";
    with_more_study(score: Score) = "with-more-study";
    move_of(number: usize, moves: usize) = "move-of";
}

pub fn grade(grade: Grade) -> Message {
    match grade {
        Grade::Unknown => Id("grade-unknown"),
        Grade::Best => Id("grade-best"),
        Grade::Fair => Id("grade-fair"),
        Grade::Costly => Id("grade-costly"),
        Grade::LikelyLosing => Id("grade-doubtful"),
        Grade::Losing => Id("grade-losing"),
    }
}

pub fn prospect(outlook: Outlook) -> Message {
    match outlook {
        Outlook::Clearable => Id("prospect-clearable"),
        Outlook::Impossible => Id("prospect-impossible"),
        Outlook::Unknown => Id("prospect-unknown"),
    }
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

messages! {
    hint_lost(count: usize) = "hint-lost";
    hint_no_way_found(count: usize) = "hint-no-way-found";
}

pub fn outlook(outlook: Outlook) -> Message {
    match outlook {
        Outlook::Clearable => Id("outlook-clearable"),
        Outlook::Impossible => Id("outlook-impossible"),
        Outlook::Unknown => Id("outlook-unknown"),
    }
}
