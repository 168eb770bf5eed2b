//! Puzzles. Their names and their chapters' lines are in the packs.

use super::common::{lazy, number};
use crate::rules::Score;
use std::fmt::Display;

pub const PUZZLES: &str = "Puzzles";
pub const PUZZLES_PITCH: &str = "Small boards to clear";
pub const MAP: &str = "Map";
pub const PAR: &str = "PAR";
pub const STARS: &str = "STARS";
pub const PUZZLES_CLEARED: &str = "CLEARED";
pub const AT_PAR: &str = "AT PAR";
pub const NEXT_PUZZLE: &str = "Next puzzle";
pub const TRY_AGAIN: &str = "Try again";
pub const CHAPTER: &str = "Chapter";
pub const ALL_STARS: &str = "Every star is yours";
pub const PUZZLE_LOST: &str = "It cannot be cleared from here. Take back, or restart.";
pub const PUZZLE_STRANDED: &str = "That left one block of its color. Take back, or restart.";
pub const PUZZLE_HINTED: &str = "With a hint, this try earns one star.";
pub const READING_PACKS: &str = "Checking your puzzles";

pub const HOW_TO_PUZZLES: [(&str, &str); 3] = [
    ("Clear the board", "Each puzzle can be cleared, and each chapter teaches one idea. There is no clock."),
    ("Try things", "You are told at once if the board can no longer be cleared. Take back and Restart are free."),
    ("Earn three stars", "One for clearing it, two with no hint, three for par: the best score that a clear can make."),
];

pub fn out_of(part: usize, whole: usize) -> impl Display {
    lazy(move |f| write!(f, "{part}/{whole}"))
}

pub fn stars_of(earned: usize, all: usize) -> impl Display {
    lazy(move |f| write!(f, "{earned} of {all} stars"))
}

/// On the menu. The first puzzle is a newcomer's quickest win.
pub fn stars_so_far(earned: usize, all: usize) -> impl Display {
    lazy(move |f| if earned == 0 { f.write_str("New? Start here") } else { stars_of(earned, all).fmt(f) })
}

pub fn puzzle_title(chapter: &str, number: usize, name: &str) -> impl Display {
    lazy(move |f| write!(f, "{chapter} {number}: {name}"))
}

pub fn to_unlock(more: usize, before: &str) -> impl Display {
    lazy(move |f| write!(f, "Clear {more} more in {before} to open this chapter."))
}

pub fn chapter_opened(name: &str) -> String {
    format!("A new chapter is open: {name}")
}

pub fn solved(score: Score, par: Score, was_hinted: bool) -> &'static str {
    match score.cmp(&par) {
        std::cmp::Ordering::Greater if !was_hinted => "Better than par!",
        std::cmp::Ordering::Equal if !was_hinted => "Perfect!",
        _ => "Cleared!",
    }
}

pub fn way_to_more_stars(score: Score, par: Score, was_hinted: bool) -> impl Display {
    lazy(move |f| match par - score {
        _ if was_hinted => f.write_str("Clear it with no hint for more stars"),
        short @ 1.. => write!(f, "{} short of par and the third star", number(short)),
        _ => write!(f, "{} points, with no hint", number(score)),
    })
}
