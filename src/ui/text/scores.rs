//! Name entry, the top 10 and replays.

use super::common::{counted, lazy, number};
use crate::rules::Score;
use crate::store::Entry;
use std::fmt::Display;

pub const YOUR_NAME: &str = "Enter your name";
pub const DONE: &str = "Done";
pub const SPACE: &str = "Space";
pub const ERASE: &str = "Erase";

pub const NAME: &str = "NAME";
pub const BEST_MOVE: &str = "LARGEST POP";
pub const LEFT: &str = "LEFT";
pub const DATE: &str = "DATE";
pub const NO_SCORES: &str = "No scores yet. The first one is yours to set.";
pub const OTHER_RULES: &str = " (other rules)";
pub const NOT_CLEARED: &str = "Not cleared";
pub const CLEARED: &str = "Cleared";
pub const CLEARED_UNAIDED: &str = "Cleared unaided";
pub const PICK_A_ROW: &str = "Choose a row to watch its replay, or its pencil to rename or remove it";
pub const RENAME_ENTRY: &str = "Rename this entry";
pub const REMOVE: &str = "Remove";
pub const REMOVE_QUESTION: &str = "Remove this entry?";
pub const EDIT: &str = "Rename or remove";
pub const WATCH: &str = "Watch";
pub const OTHER_TABLE: &str = "Next table";
pub const LAST_GAME: &str = "Last game";
pub const SAME_BOARD: &str = "Same board";
pub const PLAY_THIS: &str = "Play this board";
pub const EXPORT: &str = "Export";
pub const STEP: &str = "Step";
pub const NO_REPLAY: &str = "That game's replay is not there.";

/// `rank` counts from 0.
pub fn placed(rank: usize, score: Score, is_new_best: bool) -> impl Display {
    lazy(move |f| match is_new_best {
        true => write!(f, "{}: a new best!", number(score)),
        false => write!(f, "{}: number {} in the top 10", number(score), rank + 1),
    })
}

pub fn removal(entry: &Entry) -> String {
    format!("{}'s {} leaves the top 10 for good, and its replay with it.", entry.name, number(entry.score))
}

pub fn aid_used(take_backs: u32, hints: u32) -> impl Display {
    lazy(move |f| write!(f, "{} · {}", counted(take_backs, "take back"), counted(hints, "hint")))
}

pub fn game(number: impl Display) -> impl Display {
    lazy(move |f| write!(f, "Game {number}"))
}
