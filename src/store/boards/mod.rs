//! Boards and move lists, as people type them and as other programs write them.

mod grid;
mod lines;
mod tatham;
#[cfg(test)]
mod tests;

pub use lines::{TypedBoard, TypedMove};

use super::text::{decode, shown};
use super::{Mistake, SavedGame, StoreError, StorePath, format};
use crate::language::tr;
use lines::Line;
use std::num::NonZeroUsize;
use std::path::Path;

pub(super) const MAX_BYTES: u64 = 1 << 20;

/// Each prints as one whole line.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    File(#[from] StoreError),
    #[error("{}", tr!("not-text", file = .0))]
    NotText(String),
    #[error("{}", tr!("at-line", file, line, message))]
    Line { file: String, line: usize, message: String },
    #[error("{0}")]
    Id(String),
    #[error("{}", tr!("several-boards", file, count))]
    Several { file: String, count: usize },
    #[error("there is no board {pick}: {file} holds only {count}")]
    TooFew { file: String, count: usize, pick: NonZeroUsize },
    #[error("{file} is a replay of {mode}, and not of Classic")]
    NotClassic { file: String, mode: &'static str },
}

/// Reads a file, a Tatham ID, or the first board of a replay. One that holds several boards needs `pick`.
pub fn read_board(argument: &StorePath, pick: Option<NonZeroUsize>) -> Result<TypedBoard, ReadError> {
    let id = argument.to_str().map(tatham::bare).filter(|text| tatham::is_id(text) && !argument.is_taken());
    match (id, pick.filter(|pick| pick.get() > 1)) {
        (Some(id), None) => tatham::parse(&id).map_err(ReadError::Id),
        (Some(_), Some(pick)) => Err(ReadError::TooFew { file: "the game ID".to_owned(), count: 1, pick }),
        (None, _) => match argument.read(MAX_BYTES)? {
            replay if replay.starts_with(format::SIGNATURE) => first_board(&replay, argument),
            text => Text::new(argument, &text).board(pick),
        },
    }
}

fn first_board(replay: &[u8], name: &Path) -> Result<TypedBoard, ReadError> {
    let start = format::open::<SavedGame>(replay, name)?.replay.setup.start();
    let game = start.classic().ok_or_else(|| ReadError::NotClassic { file: shown(name), mode: start.mode().key() })?;
    let (score_offset, clear_bonus) = (Some(game.rules().score_offset), Some(game.rules().clear_bonus));
    Ok(TypedBoard { score_offset, clear_bonus, ..game.board().clone().into() })
}

pub fn read_moves(path: &StorePath) -> Result<Vec<TypedMove>, ReadError> {
    Text::new(path, &path.read(MAX_BYTES)?).moves()
}

/// What a file says, with its name for errors.
pub struct Text {
    file: String,
    text: String,
}

impl Text {
    pub fn new(path: &Path, bytes: &[u8]) -> Text {
        Text { file: shown(path), text: decode(bytes).0 }
    }

    pub fn board(&self, pick: Option<NonZeroUsize>) -> Result<TypedBoard, ReadError> {
        let Found { mut boards, gap } = find(&self.text);
        let (file, count) = (self.file.clone(), boards.len());
        let board = match (pick, gap) {
            (Some(pick), _) if pick.get() > count => return Err(ReadError::TooFew { file, count, pick }),
            (Some(pick), _) => boards.swap_remove(pick.get() - 1),
            (None, Some(gap)) => Err(gap),
            (None, None) if count > 1 && boards.iter().any(Result::is_ok) => {
                return Err(ReadError::Several { file, count });
            }
            (None, None) => boards.swap_remove(0),
        };
        board.map_err(|mistake| self.error(mistake))
    }

    pub fn moves(&self) -> Result<Vec<TypedMove>, ReadError> {
        lines::parse(&self.text).map_err(|mistake| self.error(mistake))
    }

    fn error(&self, Mistake { line, message }: Mistake) -> ReadError {
        let is_odd = |it: &char| *it == char::REPLACEMENT_CHARACTER || (it.is_control() && !it.is_whitespace());
        // A stray control character is a slip in a text. Many are no text.
        let odd = self.text.chars().filter(is_odd).count();
        if self.text.contains('\0') || (odd > 2 && odd > self.text.len() / 32) {
            return ReadError::NotText(self.file.clone());
        }
        ReadError::Line { file: self.file.clone(), line, message }
    }
}

struct Found {
    /// At least one.
    boards: Vec<Result<TypedBoard, Mistake>>,
    /// Where they could as well be one board with a gap in it.
    gap: Option<Mistake>,
}

/// Where one board of a text ends and the next begins.
fn find(text: &str) -> Found {
    let apart = |boards| Found { boards, gap: None };
    if tatham::is_save(text) {
        return apart(vec![tatham::parse_save(text)]);
    }
    let text = tatham::bare(text);
    let lines: Vec<Line> = lines::lines(&text).collect();
    // The whole line, since the `#` of a random seed is not a comment.
    let is_id = |line: &Line| tatham::is_id(line.with_comment);
    match lines.first() {
        None => apart(vec![Err(Mistake { line: 1, message: tr!("no-board") })]),
        Some(first) if is_id(first) => apart(lines.chunk_by(|_, next| !is_id(next)).map(wrapped_id).collect()),
        Some(_) => match grid::split_header(&lines) {
            Some(boards) => apart(boards.into_iter().map(grid::parse_header).collect()),
            None => in_blocks(&lines),
        },
    }
}

fn wrapped_id(lines: &[Line]) -> Result<TypedBoard, Mistake> {
    let id: Vec<&str> = lines.iter().map(|line| line.text).collect();
    tatham::parse(&id.join(" ")).map_err(|message| lines[0].mistake(message))
}

/// Boards are parted by blank lines or comments, and by more of them than part their rows.
fn in_blocks(lines: &[Line]) -> Found {
    let spacing = lines.windows(2).map(|pair| pair[1].number - pair[0].number).min();
    let blocks: Vec<&[Line]> = lines.chunk_by(|above, below| Some(below.number - above.number) == spacing).collect();
    if blocks.len() == 1 || blocks.iter().any(|block| block.len() == 1) {
        return Found { boards: vec![grid::parse_header(lines)], gap: None };
    }
    let are_equal = blocks.iter().all(|block| block.len() == blocks[0].len());
    let gap = (!are_equal && grid::parse_header(lines).is_ok()).then(|| blocks[1][0].mistake(tr!("row-after-gap")));
    Found { boards: blocks.into_iter().map(grid::parse_header).collect(), gap }
}
