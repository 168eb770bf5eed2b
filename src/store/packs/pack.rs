//! One pack as it is written, before any search.

use crate::language::say;
use crate::puzzles::{Chapter, Puzzle};
use crate::rules::{Board, Score};
use crate::store::boards::{ReadError, Text};
use crate::store::document::{self, Mistake, Node};
use crate::store::text::is_control;
use std::path::Path;

const MAX_PUZZLES: usize = 120;
const MAX_NAME_CHARS: usize = 24;
const MAX_TEXT_CHARS: usize = 100;

pub struct Pack {
    /// With no puzzles yet.
    pub chapter: Chapter,
    pub drafts: Vec<Draft>,
}

/// A puzzle whose par may be missing or wrong, and whose board may not be clearable.
pub struct Draft {
    pub line: usize,
    pub number: usize,
    pub name: String,
    pub board: Board,
    pub par: Option<Score>,
    /// Where its board may have meant something else.
    pub doubts: Vec<String>,
}

impl Draft {
    pub fn with_par(&self, par: Score, key: &str) -> Puzzle {
        let Draft { number, name, board, .. } = self;
        Puzzle { id: format!("{key}-{number}"), number: *number, name: name.clone(), board: board.clone(), par }
    }
}

impl Pack {
    /// The error is one line that names `path` and the line.
    pub fn parse(text: &str, path: &Path, key: String, is_own: bool) -> Result<Pack, String> {
        let text = document::mended(text);
        let line_starts: Vec<usize> = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        document::read(&text, path, |root| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let name = stem.chars().filter(|&it| !is_control(it)).take(MAX_NAME_CHARS).collect();
            let mut chapter = Chapter { key: key.clone(), name, text: String::new(), is_own, puzzles: Vec::new() };
            let mut drafts = Vec::new();
            for entry in root.entries()? {
                match entry.one_of(&["name", "text", "puzzle", "puzzles"])? {
                    "name" => chapter.name = label(entry, MAX_NAME_CHARS)?.unwrap_or(chapter.name),
                    "text" => chapter.text = label(entry, MAX_TEXT_CHARS)?.unwrap_or_default(),
                    _ => {
                        for table in entry.items() {
                            drafts.push(draft(table, drafts.len() + 1, &line_starts)?);
                        }
                    }
                }
            }
            if drafts.is_empty() {
                return Err(root.mistake(say!("pack-empty")));
            }
            Ok(Pack { chapter, drafts })
        })
    }
}

fn draft(table: &Node, number: usize, line_starts: &[usize]) -> Result<Draft, Mistake> {
    if number > MAX_PUZZLES {
        return Err(table.mistake(say!("too-many-puzzles", most = MAX_PUZZLES)));
    }
    let (mut name, mut par, mut found) = (None, None, None);
    for entry in table.entries()? {
        match entry.one_of(&["name", "par", "board"])? {
            "name" => name = label(entry, MAX_NAME_CHARS)?,
            "par" => par = Some(entry.whole(0..=100_000_000)?),
            _ => found = Some(board(entry, line_starts)?),
        }
    }
    let (mut board, doubts) = found.ok_or_else(|| table.mistake(say!("puzzle-without-board")))?;
    board.close_columns();
    let name = name.unwrap_or_else(|| say!("unnamed-puzzle", number));
    Ok(Draft { line: line_of(table, line_starts), number, name, board, par, doubts })
}

/// Text of several lines, or a list of rows.
fn board(node: &Node, line_starts: &[usize]) -> Result<(Board, Vec<String>), Mistake> {
    let parts = node.items();
    let text = parts.iter().map(Node::text).collect::<Result<Vec<_>, _>>()?.join("\n");
    // Blank lines above it, so that a message which names another row gives its line in the pack.
    let above = parts.first().map_or(0, |first| line_of(first, line_starts) - 1 + first.lines_down(1));
    let tolerant = || Text::new(Path::new("this"), ("\n".repeat(above) + &text).as_bytes()).board(None);
    let strict = Board::from_rows(&text.lines().collect::<Vec<_>>());
    match strict.map(|board| (board, Vec::new())).or_else(|_| tolerant().map(|it| (it.board, it.doubts))) {
        Ok((board, _)) if board.is_empty() => Err(node.mistake(say!("board-empty"))),
        Ok(read) => Ok(read),
        Err(ReadError::Line { line, message, .. }) => {
            let row = line.saturating_sub(above).max(1);
            Err(match parts {
                [whole] => {
                    let offset = line_starts.get(line_of(whole, line_starts) - 1 + whole.lines_down(row)).copied();
                    Mistake { offset, message }
                }
                rows => rows.get(row - 1).unwrap_or(node).mistake(message),
            })
        }
        Err(error) => Err(node.mistake(error.to_string())),
    }
}

/// None if it is blank.
fn label(node: &Node, most: usize) -> Result<Option<String>, Mistake> {
    let text = node.text()?.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.chars().count() > most || text.chars().any(is_control) {
        return Err(node.must_be(&say!("wanted-label", most)));
    }
    Ok(Some(text).filter(|text| !text.is_empty()))
}

/// From 1.
fn line_of(node: &Node, line_starts: &[usize]) -> usize {
    line_starts.partition_point(|&start| start <= node.offset())
}
