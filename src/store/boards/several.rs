//! Where one board of a text ends and the next begins.

use super::lines::{Line, Mistake, lines};
use super::typed::TypedBoard;
use super::{grid, tatham};
use crate::language::tr;

pub struct Found {
    /// At least one.
    pub boards: Vec<Result<TypedBoard, Mistake>>,
    /// Where they could as well be one board with a gap in it.
    pub gap: Option<Mistake>,
}

pub fn find(text: &str) -> Found {
    let apart = |boards| Found { boards, gap: None };
    if tatham::is_save(text) {
        return apart(vec![tatham::parse_save(text)]);
    }
    let text = tatham::bare(text);
    let lines: Vec<Line> = lines(&text).collect();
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
