//! Boards and move lists, as people type them.

mod board;
mod moves;
mod tatham;
#[cfg(test)]
mod tests;

use super::output::note;
use crate::rules::{Board, Classic, ClassicRules};
use crate::store::text::{decode, shown};
use crate::store::{name_of, read_argument};
use anyhow::{Result, anyhow};
use moves::TypedMove;
use std::path::Path;

const MAX_BYTES: u64 = 1 << 20;

#[derive(Debug, PartialEq)]
pub struct TypedBoard {
    pub board: Board,
    /// From a Tatham ID.
    pub score_offset: Option<u8>,
}

impl TypedBoard {
    /// A game on this board by `rules`, unless the board brought its own scoring.
    pub fn into_classic(self, rules: ClassicRules) -> Classic {
        let rules = ClassicRules { score_offset: self.score_offset.unwrap_or(rules.score_offset), ..rules };
        let game = Classic::new(rules, self.board.clone());
        if *game.board() != self.board {
            note("warning: the board's empty columns close before the first move, and moves count columns from then");
        }
        game
    }
}

/// What is wrong with a text, and on which line, counted from 1.
#[derive(Debug, PartialEq)]
struct Mistake {
    line: usize,
    message: String,
}

impl Mistake {
    fn in_file(self, path: &Path) -> anyhow::Error {
        anyhow!("{}, line {}: {}", shown(name_of(path)), self.line, self.message)
    }
}

/// A line with something on it.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    /// Up to any comment.
    text: &'a str,
}

impl Line<'_> {
    fn mistake(self, message: impl Into<String>) -> Mistake {
        Mistake { line: self.number, message: message.into() }
    }
}

/// Reads a BOARD argument: a file, `-`, or a Tatham ID.
pub fn read_board(argument: &Path) -> Result<TypedBoard> {
    match argument.to_str().filter(|text| tatham::is_id(text) && !argument.exists()) {
        Some(id) => tatham::parse(id).map_err(|message| anyhow!(message)),
        None => board::parse(&read(argument)?).map_err(|mistake| mistake.in_file(argument)),
    }
}

pub fn read_moves(path: &Path) -> Result<Vec<TypedMove>> {
    moves::parse(&read(path)?).map_err(|mistake| mistake.in_file(path))
}

fn read(argument: &Path) -> Result<String> {
    Ok(decode(&read_argument(argument, MAX_BYTES)?).0)
}

/// Leaves out comments and blank lines, a spreadsheet's empty rows and `sep=` line, and a forum post's code fences.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    // Old DOS tools end a file with Ctrl+Z.
    let lines = (1..).zip(text.trim_end_matches('\u{1a}').lines());
    lines.map(|(number, line)| Line { number, text: without_comment(line) }).filter(|line| {
        let is_blank = line.text.chars().all(|it| it.is_whitespace() || ",;\"".contains(it));
        !(is_blank || line.text.starts_with("sep=") || line.text.starts_with("```"))
    })
}

/// A spreadsheet's error, like `#N/A`, is a bad cell. Taken for a comment, it would drop its row in silence.
fn without_comment(line: &str) -> &str {
    const ERRORS: [&str; 7] = ["N/A", "DIV/0!", "VALUE!", "REF!", "NAME?", "NUM!", "NULL!"];
    match line.split_once('#') {
        Some((before, after)) if !ERRORS.iter().any(|error| after.starts_with(error)) => before,
        _ => line,
    }
}

/// The number in `3`, or in the `3.0` that a spreadsheet makes of it.
fn whole_number(text: &str) -> Option<u32> {
    let (digits, fraction) = text.split_once('.').unwrap_or((text, "0"));
    digits.parse().ok().filter(|_| !fraction.is_empty() && fraction.bytes().all(|digit| digit == b'0'))
}
