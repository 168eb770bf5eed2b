//! Boards and move lists, as people type them.

mod board;
mod moves;
mod tatham;

use crate::rules::{Board, ClassicRules};
use crate::store::read_stream;
use crate::store::text::{decode, shown};
use anyhow::{Context, Result, anyhow};
use moves::TypedMove;
use std::fs::File;
use std::path::Path;

const MAX_BYTES: u64 = 1 << 20;

#[derive(Debug, PartialEq)]
pub struct TypedBoard {
    pub board: Board,
    /// From a Tatham ID.
    pub score_offset: Option<u8>,
}

impl TypedBoard {
    /// `rules`, unless the board brought its own scoring.
    pub fn scored_by(&self, rules: ClassicRules) -> ClassicRules {
        ClassicRules { score_offset: self.score_offset.unwrap_or(rules.score_offset), ..rules }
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
        anyhow!("{}, line {}: {}", name_of(path), self.line, self.message)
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

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What to call a file in a message.
pub fn name_of(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { shown(path) }
}

/// Pipes are welcome here, as in `popfall solve <(popfall deal)`.
fn read(path: &Path) -> Result<String> {
    let bytes = if is_stdin(path) {
        read_stream(std::io::stdin(), Path::new(&name_of(path)), MAX_BYTES)?
    } else {
        read_stream(File::open(path).with_context(|| format!("cannot read {}", shown(path)))?, path, MAX_BYTES)?
    };
    Ok(decode(&bytes).0)
}

/// Leaves out comments and blank lines, and a spreadsheet's empty rows and `sep=` line.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    // Old DOS tools end a file with Ctrl+Z.
    let lines = (1..).zip(text.trim_end_matches('\u{1a}').lines());
    lines.map(|(number, line)| Line { number, text: line.split('#').next().unwrap_or_default() }).filter(|line| {
        !line.text.starts_with("sep=") && !line.text.chars().all(|it| it.is_whitespace() || ",;\"".contains(it))
    })
}

/// The number in `3`, or in the `3.0` that a spreadsheet makes of it.
fn whole_number(text: &str) -> Option<u32> {
    let (digits, fraction) = text.split_once('.').unwrap_or((text, "0"));
    digits.parse().ok().filter(|_| !fraction.is_empty() && fraction.bytes().all(|digit| digit == b'0'))
}
