//! The lines of a board or a move list, without what people and programs put around them, and what they are read into.

use crate::rules::{Board, Pos};
use crate::store::Mistake;
use crate::store::text::excerpt;
use std::fmt;

/// A line with something on it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// Up to any comment.
    pub text: &'a str,
    pub with_comment: &'a str,
}

impl Line<'_> {
    pub fn mistake(self, message: impl Into<String>) -> Mistake {
        Mistake { line: self.number, message: message.into() }
    }
}

/// Leaves out comments and blank lines, a spreadsheet's empty rows and `sep=` line, and a forum post's code fences.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    // Old DOS tools end a file with Ctrl+Z.
    let lines = (1..).zip(text.trim_end_matches('\u{1a}').lines());
    lines.map(|(number, line)| Line { number, text: without_comment(line), with_comment: line }).filter(|line| {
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
pub fn whole_number(text: &str) -> Option<u32> {
    let (digits, fraction) = text.split_once('.').unwrap_or((text, "0"));
    digits.parse().ok().filter(|_| !fraction.is_empty() && fraction.bytes().all(|digit| digit == b'0'))
}

/// A move as written, which may lie far off any board.
#[derive(Debug, PartialEq)]
pub struct TypedMove {
    pub line: usize,
    col: u32,
    row: u32,
}

impl TypedMove {
    pub fn pos(&self) -> Pos {
        let [col, row] = [self.col, self.row].map(|it| u8::try_from(it).unwrap_or(u8::MAX));
        Pos::new(col, row)
    }
}

impl fmt::Display for TypedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.col, self.row)
    }
}

/// A line holds one move or several, bracketed or not. The first may be the header `col,row`.
pub(super) fn parse(text: &str) -> Result<Vec<TypedMove>, Mistake> {
    let mut moves = Vec::new();
    for line in lines(text) {
        let is_separator = |it: char| it.is_whitespace() || ",;()[]\"'".contains(it);
        let words: Vec<&str> = line.text.split(is_separator).filter(|word| !word.is_empty()).collect();
        if moves.is_empty() && is_header(&words) {
            continue;
        }
        for pair in words.chunks(2) {
            let (Some(col), Some(row)) = (whole_number(pair[0]), pair.get(1).and_then(|it| whole_number(it))) else {
                let (number, text) = (moves.len() + 1, excerpt(line.text.trim()));
                return Err(
                    line.mistake(format!("move {number}, in `{text}`, must be col,row: two whole numbers from 0"))
                );
            };
            moves.push(TypedMove { line: line.number, col, row });
        }
    }
    Ok(moves)
}

fn is_header(words: &[&str]) -> bool {
    matches!(words.join(",").to_lowercase().as_str(), "col,row" | "column,row" | "x,y")
}

#[derive(Clone, Debug, PartialEq)]
pub struct TypedBoard {
    pub board: Board,
    /// From a Tatham ID or a replay.
    pub score_offset: Option<u8>,
    /// From a replay.
    pub clear_bonus: Option<u32>,
    /// For letters like R, G and B: the board with its colors numbered in the alphabet's order, as it once was read.
    pub by_alphabet: Option<Board>,
    /// Which part of the text was taken, if not all. The player must be shown these.
    pub doubts: Vec<String>,
}

impl From<Board> for TypedBoard {
    fn from(board: Board) -> TypedBoard {
        TypedBoard { board, score_offset: None, clear_bonus: None, by_alphabet: None, doubts: Vec::new() }
    }
}
