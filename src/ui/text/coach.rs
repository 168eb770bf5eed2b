//! What the coach says.

use crate::coach::Outlook;
use crate::language::Message::{self, Id};
use crate::language::{message, messages};

messages! {
    NOT_KNOWN_CLEARABLE = "not-known-clearable";
    HINT_CANNOT_CLEAR = "hint-cannot-clear";
    REVIEW = "review";
    YOU = "you";
    RETRY_FROM_HERE = "retry-from-here";
    WATCH_COACH = "watch-coach";
    REVIEW_THINKING = "review-thinking";
    REVIEW_STILL_THINKING = "review-still-thinking";
    REVIEW_BEAT_COACH = "review-beat-coach";
    REVIEW_CLEARED = "review-cleared";
    REVIEW_IMPOSSIBLE = "review-impossible";
    REVIEW_UNKNOWN = "review-unknown";
    FIRST_BOARD = "first-board";
    before_move(number: usize) = "before-move";
}

pub fn outlook(outlook: Outlook) -> Message {
    match outlook {
        Outlook::Clearable => Id("outlook-clearable"),
        Outlook::Impossible => Id("outlook-impossible"),
        Outlook::Unknown => Id("outlook-unknown"),
    }
}

pub fn turning_point(number: usize, proved: bool) -> String {
    match proved {
        true => message!("turning-point-proved", number).to_string(),
        false => message!("turning-point-likely", number).to_string(),
    }
}
