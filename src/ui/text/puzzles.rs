//! Puzzles.

use crate::language::Message::{self, Id};
use crate::language::{catalog, lazy, message, messages};
use crate::puzzles::{Chapter, Puzzle};
use crate::rules::Score;
use arrayvec::ArrayString;
use std::fmt::{Display, Write};

messages! {
    stars_of(earned: usize, all: usize) = "stars-of";
    to_unlock(more: usize, before: &str) = "to-unlock";
    chapter_opened(name: &str) = "chapter-opened";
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
