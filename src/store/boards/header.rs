//! A line above a board that gives its two sides, in either order, and perhaps its number of colors.

use super::grid;
use super::lines::{Line, Mistake, whole_number};
use super::typed::TypedBoard;
use crate::language::say;
use crate::rules::Board;
use std::collections::HashSet;

struct Header {
    sides: [usize; 2],
    colors: Option<usize>,
}

impl Header {
    fn parse(line: Line) -> Option<Header> {
        let words = line.text.split(|it: char| it.is_whitespace() || ",;\"xX×".contains(it));
        let numbers = words.filter(|word| !word.is_empty()).map(|word| Some(whole_number(word)? as usize));
        match numbers.collect::<Option<Vec<_>>>()?[..] {
            [one, other] => Some(Header { sides: [one, other], colors: None }),
            [one, other, colors] => Some(Header { sides: [one, other], colors: Some(colors) }),
            _ => None,
        }
        .filter(|header| header.sides.iter().all(|&side| side >= usize::from(*Board::SIDES.start())))
    }

    fn fits(&self, board: &Board) -> bool {
        let (width, height) = (usize::from(board.width()), usize::from(board.height()));
        (self.sides == [width, height] || self.sides == [height, width])
            && self.colors.is_none_or(|most| colors(board) <= most)
    }
}

fn colors(board: &Board) -> usize {
    board.blocks().map(|(_, color)| color.number()).collect::<HashSet<_>>().len()
}

fn size(board: &Board) -> String {
    format!("{}x{}", board.width(), board.height())
}

/// One board, with a header or without. A header says that every row under it is blocks.
pub fn parse(lines: &[Line]) -> Result<TypedBoard, Mistake> {
    let unlabelled = |typed: TypedBoard| grid::check_labels(lines, &size(&typed.board)).map(|()| typed);
    let plain = grid::parse(lines);
    let (Some(header), rows @ [second, ..]) = (Header::parse(lines[0]), &lines[1..]) else {
        return plain.and_then(unlabelled);
    };
    match (plain, grid::parse(rows)) {
        (Ok(whole), Ok(below)) if header.fits(&below.board) && !grid::is_packed(*second) => {
            Err(lines[0].mistake(say!("size-or-row", below = size(&below.board), whole = size(&whole.board))))
        }
        (_, Ok(below)) if header.fits(&below.board) => Ok(below),
        (Err(mistake), Ok(TypedBoard { board, .. })) if mistake.line == lines[0].number => {
            let (width, height, colors) = (board.width(), board.height(), colors(&board));
            Err(lines[0].mistake(say!("not-the-size", mistake = mistake.message, width, height, colors)))
        }
        (Err(_), Err(below)) if header.sides.contains(&rows.len()) && rows.len() > 1 => Err(below),
        (plain, _) => plain.and_then(unlabelled),
    }
}

/// The lines of each board, if every one has a header. None too if they make a board as they are.
pub fn split<'a, 'b>(mut lines: &'a [Line<'b>]) -> Option<Vec<&'a [Line<'b>]>> {
    if grid::parse(lines).is_ok() {
        return None;
    }
    let mut boards = Vec::new();
    while let [first, rows @ ..] = lines {
        let header = Header::parse(*first)?;
        let fits = |rows| grid::parse(rows).is_ok_and(|typed| header.fits(&typed.board));
        let height = header.sides.into_iter().find(|&side| rows.get(..side).is_some_and(fits))?;
        boards.push(lines.split_off(..=height)?);
    }
    Some(boards)
}
