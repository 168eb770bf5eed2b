//! The menu, and starting a game.

use super::common::{lazy, number};
use crate::game::Mode;
use crate::rules::Score;
use std::fmt::Display;

pub const PLAY: &str = "Play";
pub const CONTINUE: &str = "Continue";
pub const NEW_GAME: &str = "New Game";
pub const MENU: &str = "Menu";
pub const DAILY_BOARD: &str = "Daily board";
pub const DAILY_INVITATION: &str = "One board for everyone";
pub const GAME_NUMBER: &str = "Game number";
pub const TOP_10: &str = "Top 10";
pub const HOW_TO_PLAY: &str = "How to play";
pub const SETTINGS: &str = "Settings";
pub const QUIT: &str = "Quit";
pub const CONFIG_BROKEN: &str = "The config file has an error, so it is not in use";
pub const LEAVE_QUESTION: &str = "Start a new game?";
pub const LEAVE_DETAIL: &str = "The game in progress is given up when you make your first move in the new one.";
pub const CANCEL: &str = "Cancel";

pub const NUMBER_DETAIL: &str = "The same number and difficulty always give the same game.";
pub const DEALING: &str = "Finding a board that can be cleared";
pub const WAITING_FOR_DISK: &str = "Waiting for the disk";

pub fn mode_pitch(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Clear the board at your leisure",
        Mode::Arcade => "Hold back the columns",
        Mode::Rush => "Blast the rising rows with chains",
    }
}

pub fn best(score: Score) -> impl Display {
    lazy(move |f| write!(f, "Best {}", number(score)))
}

pub fn streak(days: u32) -> impl Display {
    lazy(move |f| write!(f, "{days}-day streak"))
}

pub fn score_so_far(score: Score) -> impl Display {
    lazy(move |f| write!(f, "Score {}", number(score)))
}
