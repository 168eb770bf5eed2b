//! In a game.

use super::common::{blocks, counted, gain, lazy};
use crate::game::Game;
use crate::rules::Outcome;
use std::fmt::Display;

pub const SCORE: &str = "SCORE";
pub const BLOCKS_LEFT: &str = "BLOCKS LEFT";
pub const TO_BEAT: &str = "YOUR BEST";
pub const TIME: &str = "TIME";
pub const GAME: &str = "GAME";
pub const FROM_FILE: &str = "From a file";
pub const LEVEL: &str = "LEVEL";
pub const COLUMNS: &str = "COLUMNS";
pub const NEXT_COLUMN: &str = "NEXT COLUMN";
pub const LEVEL_ENDS: &str = "LEVEL ENDS";
pub const CLEARABLE: &str = "CLEARABLE?";
pub const THINKING: &str = "Thinking";
pub const COACH: &str = "Coach";
pub const POP: &str = "Pop";
pub const SKIP: &str = "Skip";
pub const PAUSED: &str = "Paused";
pub const GET_READY: &str = "Get ready";
pub const LEVEL_COMPLETE: &str = "Level Complete!";
pub const EMPTY_COLUMN_BONUS: &str = "Empty Column Bonus";
pub const CLEAR_LEVEL_BONUS: &str = "Clear Level Bonus";
pub const NEW_COLOR: &str = "New color!";

pub fn outcome(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Cleared { "GAME WON" } else { "GAME OVER" }
}

pub fn level(number: u32) -> impl Display {
    lazy(move |f| write!(f, "Level {number}"))
}

pub fn room_left(columns: u32) -> impl Display {
    lazy(move |f| match columns {
        0 => f.write_str("No room! Empty a column before time runs out"),
        _ => write!(f, "Only {} left", counted(columns, "empty column")),
    })
}

pub fn why_it_ended(outcome: Outcome, game: &Game) -> impl Display {
    lazy(move |f| match game {
        Game::Classic(game) if outcome == Outcome::Cleared => {
            write!(f, "Board cleared: {}", gain(game.rules().clear_bonus.into()))
        }
        Game::Classic(_) => write!(f, "{} left, and no group", blocks(game.board().block_count())),
        Game::Rush(_) => f.write_str(super::rush::FIELD_FULL),
        Game::Arcade(_) => f.write_str("Time ran out with no empty column"),
    })
}

/// What a newcomer is told, a line at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tip {
    Pop,
    ThinkBig,
    NoPoints,
    ClearAll,
    TakeBack,
    Hint,
    KeepRoom,
    Earn,
    Jump,
    Chain,
    Send,
}

/// `cap` is the key or button for the tip's action; None with the mouse.
pub fn tip(tip: Tip, cap: Option<impl Display>) -> impl Display {
    lazy(move |f| match (tip, &cap) {
        (Tip::Pop, None) => f.write_str("Click a group of two or more blocks of one color"),
        (Tip::Pop, Some(cap)) => write!(f, "Aim at two or more blocks of one color, and press {cap}"),
        (Tip::ClearAll, _) => f.write_str("Clear every block: par counts the 1,000 for that"),
        (Tip::ThinkBig, _) => f.write_str("Big groups score far more: save up one color"),
        (Tip::NoPoints, _) => f.write_str("+0: a pair scores nothing, but can bring others together"),
        (Tip::TakeBack, None) => f.write_str("Changed your mind? Right-click takes a move back"),
        (Tip::TakeBack, Some(cap)) => write!(f, "Changed your mind? {cap} takes a move back"),
        (Tip::Hint, None) => f.write_str("Try to leave no block. Hint asks the coach"),
        (Tip::Hint, Some(cap)) => write!(f, "Try to leave no block. {cap} asks the coach for a hint"),
        (Tip::KeepRoom, _) => f.write_str("Columns keep coming: always keep one column empty"),
        (Tip::Earn, _) => f.write_str("A big group leaves a charge on the block that you pick"),
        (Tip::Jump, None) => f.write_str("Rows keep rising: do not let the field fill"),
        (Tip::Jump, Some(cap)) => write!(f, "{cap} jumps to the largest group"),
        (Tip::Chain, _) => f.write_str("Hit one charge with another to multiply the points"),
        (Tip::Send, None) => f.write_str("Nothing to pop? Right-click sends the next column now"),
        (Tip::Send, Some(cap)) => write!(f, "Nothing to pop? {cap} sends the next column now"),
    })
}
