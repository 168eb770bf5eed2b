//! Lists of `col,row` moves.

use super::lines::{Mistake, lines, whole_number};
use crate::rules::Pos;
use crate::store::text::excerpt;
use std::fmt;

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
