//! What the coach says.

use super::common::lazy;
use crate::coach::Outlook;
use std::fmt::Display;

pub const NOT_KNOWN_CLEARABLE: &str = "This board is not known to be clearable.";
pub const HINT_CANNOT_CLEAR: &str = "The board cannot be cleared from here, so this hint plays for points.";
pub const REVIEW: &str = "Review";
pub const YOU: &str = "You";
pub const RETRY_FROM_HERE: &str = "Retry from here";
pub const WATCH_COACH: &str = "Watch the coach";
pub const REVIEW_THINKING: &str = "The coach is studying your game.";
pub const REVIEW_STILL_THINKING: &str = "Still looking for better";
pub const REVIEW_BEAT_COACH: &str = "You cleared the board, and the coach found no higher score. Superb!";
pub const REVIEW_CLEARED: &str = "You cleared the board. Watch the coach to see where the extra points were.";
pub const REVIEW_IMPOSSIBLE: &str = "Nobody could have cleared this board: the coach has proved it.";
pub const REVIEW_UNKNOWN: &str = "The coach found no way to clear this board either.";
pub const FIRST_BOARD: &str = "At the start";

pub fn outlook(outlook: Outlook) -> &'static str {
    match outlook {
        Outlook::Clearable => "Yes",
        Outlook::Impossible => "No",
        Outlook::Unknown => "Not known",
    }
}

pub fn before_move(number: usize) -> impl Display {
    lazy(move |f| write!(f, "Before move {number}"))
}

pub fn turning_point(move_number: usize, proved: bool) -> String {
    let verdict = if proved { "that became impossible" } else { "the coach finds no way" };
    format!("Here the board could still be cleared. After move {move_number}, outlined, {verdict}.")
}
