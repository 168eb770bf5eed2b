//! One board as rows of cells, however they are parted and whatever names the colors.

use super::lines::{Line, TypedBoard, whole_number};
use crate::language::{in_english_or, tr};
use crate::rules::{Board, BoardError, Color};
use crate::store::Mistake;
use crate::store::text::excerpt;
use std::collections::{BTreeSet, HashSet};

/// The ways to write an empty cell.
const EMPTY: &str = ".-–—_·";
/// The initials of the game's colors, in their order. M is magenta, and N is brown.
const INITIALS: &str = "RYBGPOCMWN";

/// A cell as written. Which color it means depends on the whole board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Empty,
    Number(u8),
    /// In upper case.
    Letter(char),
}

struct Row<'a, T> {
    line: Line<'a>,
    cells: Vec<T>,
}

/// There must be a line.
pub fn parse(lines: &[Line]) -> Result<TypedBoard, Mistake> {
    if let Some(extra) = lines.get(usize::from(*Board::SIDES.end())) {
        return Err(extra.mistake(tr!("too-many-rows", rows = lines.len())));
    }
    let rows = split(lines).iter().map(read_cells).collect::<Result<Vec<_>, _>>()?;
    check_widths(&rows)?;
    let (palette, initials) = palettes(&rows)?;
    let text = strict_text(&rows, initials.as_ref().unwrap_or(&palette));
    match Board::from_rows(&text) {
        Ok(board) => {
            let by_alphabet = initials.and_then(|_| Board::from_rows(&strict_text(&rows, &palette)).ok());
            Ok(TypedBoard { by_alphabet, ..board.into() })
        }
        Err(BoardError::Floating { row, cell }) => {
            let is_upside_down = Board::from_rows(&text.iter().rev().collect::<Vec<_>>()).is_ok();
            let floats = tr!("block-floats", cell);
            Err(lines[row - 1].mistake(if is_upside_down { tr!("upside-down", floats) } else { floats }))
        }
        Err(error) => Err(lines[0].mistake(in_english_or(error, tr!("bad-board")))),
    }
}

/// Refuses a board with an edge that counts up or down, as the labels of a table's rows and columns do.
fn check_labels(lines: &[Line], size: &str) -> Result<(), Mistake> {
    let rows = split(lines).iter().map(read_cells).collect::<Result<Vec<_>, _>>()?;
    // Shorter runs are common on real boards, and those that `deal` prints must read back.
    let shortest = if is_packed(lines[0]) { 6 } else { 4 };
    let counts = |cells: Vec<Cell>| {
        let numbers: Vec<u8> =
            cells.iter().filter_map(|cell| if let Cell::Number(it) = cell { Some(*it) } else { None }).collect();
        let from = |first: u8| {
            let run = first..first + numbers.len() as u8;
            run.clone().eq(numbers.iter().copied()) || run.rev().eq(numbers.iter().copied())
        };
        // The corner may be blank.
        numbers.len() + 1 >= cells.len() && ((numbers.len() >= 3 && from(0)) || (numbers.len() >= shortest && from(1)))
    };
    match [rows.first(), rows.last()].into_iter().flatten().find(|row| counts(row.cells.clone())) {
        Some(row) => Err(row.line.mistake(tr!("numbered-columns", size))),
        None if counts(rows.iter().map(|row| row.cells[0]).collect()) => {
            Err(lines[0].mistake(tr!("numbered-rows", size)))
        }
        None => Ok(()),
    }
}

/// Whether nothing parts its cells.
fn is_packed(line: Line) -> bool {
    line.text.trim().chars().all(|it| it.is_ascii_alphanumeric() || EMPTY.contains(it))
}

/// Parts each line into cells. Between commas, semicolons or tabs a cell may be blank, as from a spreadsheet.
fn split<'a>(lines: &[Line<'a>]) -> Vec<Row<'a, &'a str>> {
    // Otherwise tabs are only indentation.
    let tabs_part_cells = lines.iter().any(|line| line.text.trim().contains('\t'));
    let is_delimiter = |it: char| it == ',' || it == ';' || (it == '\t' && tabs_part_cells);
    let bare = |cell: &'a str| cell.trim().trim_matches(['"', '\'']).trim();
    let fields: Vec<Vec<&str>> = lines.iter().map(|line| line.text.split(is_delimiter).map(bare).collect()).collect();
    // Columns that are blank all the way down, at either side, are margins.
    let start = fields.iter().filter_map(|row| row.iter().position(|it| !it.is_empty())).min().unwrap_or(0);
    let end =
        fields.iter().filter_map(|row| row.iter().rposition(|it| !it.is_empty())).max().map_or(0, |last| last + 1);
    let row = |(&line, fields): (&Line<'a>, Vec<&'a str>)| {
        let cells = match fields[start.min(fields.len())..end.min(fields.len())] {
            [whole] if whole.contains(char::is_whitespace) => whole.split_whitespace().map(bare).collect(),
            [whole] => whole.split_inclusive(|_| true).collect(),
            ref cells => cells.to_vec(),
        };
        Row { line, cells }
    };
    lines.iter().zip(fields).map(row).collect()
}

fn read_cells<'a>(row: &Row<'a, &str>) -> Result<Row<'a, Cell>, Mistake> {
    let cell = |text: &&str| match (whole_number(text), text.parse::<char>()) {
        _ if text.is_empty() => Ok(Cell::Empty),
        (_, Ok(mark)) if EMPTY.contains(mark) => Ok(Cell::Empty),
        _ if text.strip_prefix(['-', '−']).and_then(whole_number) == Some(1) => Ok(Cell::Empty),
        (Some(number), _) if number <= Color::MAX.into() => Ok(Cell::Number(number as u8)),
        (_, Ok(letter)) if letter.is_ascii_alphabetic() => Ok(Cell::Letter(letter.to_ascii_uppercase())),
        _ => Err(row.line.mistake(tr!("not-a-cell", text = excerpt(text)))),
    };
    Ok(Row { line: row.line, cells: row.cells.iter().map(cell).collect::<Result<_, _>>()? })
}

/// Blames the row that differs from most, which may be the first.
fn check_widths(rows: &[Row<Cell>]) -> Result<(), Mistake> {
    let alike = |row: &&Row<Cell>| rows.iter().filter(|other| other.cells.len() == row.cells.len()).count();
    let Some(usual) = rows.iter().rev().max_by_key(alike) else { return Ok(()) };
    let Some(odd) = rows.iter().find(|row| row.cells.len() != usual.cells.len()) else { return Ok(()) };
    let (found, expected, other) = (odd.cells.len(), usual.cells.len(), usual.line.number);
    Err(odd.line.mistake(tr!("ragged-row", found, other, expected)))
}

/// The cell that stands for each color, in their order.
type Palette = Vec<Cell>;

/// The palette in the order of its numbers or letters, and the one that holds in its place if letters are initials.
fn palettes(rows: &[Row<Cell>]) -> Result<(Palette, Option<Palette>), Mistake> {
    let find = |test: fn(Cell) -> bool| rows.iter().find(|row| row.cells.iter().any(|&cell| test(cell)));
    if let Some(lettered) = find(|cell| matches!(cell, Cell::Letter('B'..='Z'))) {
        return match find(|cell| matches!(cell, Cell::Number(_))) {
            Some(numbered) => Err(mixed(lettered, numbered, rows)),
            None => palettes_of_letters(rows),
        };
    }
    let from = |first| Ok(((first..first + Color::MAX).map(Cell::Number).collect(), None));
    let Some(zeroed) = find(|cell| cell == Cell::Number(0)) else { return from(1) };
    let holds_up_a_block = |(above, below): (&Cell, &Cell)| *below == Cell::Number(0) && above != below;
    let zero_is_a_color = find(|cell| cell == Cell::Empty).is_some()
        || rows.windows(2).any(|pair| pair[0].cells.iter().zip(&pair[1].cells).any(holds_up_a_block));
    match find(|cell| matches!(cell, Cell::Number(Color::MAX) | Cell::Letter(_))) {
        _ if !zero_is_a_color => Err(zeroed.line.mistake(tr!("ambiguous-zero"))),
        Some(row) => Err(row.line.mistake(tr!("colors-end-at-9"))),
        None => from(0),
    }
}

/// A to J are 1 to 10. In any other set an initial is its color, and the rest take the colors that are left.
fn palettes_of_letters(rows: &[Row<Cell>]) -> Result<(Palette, Option<Palette>), Mistake> {
    let mut letters = BTreeSet::new();
    for row in rows {
        letters.extend(row.cells.iter().filter_map(|cell| if let Cell::Letter(it) = cell { Some(*it) } else { None }));
        if letters.len() > Color::MAX.into() {
            return Err(row.line.mistake(tr!("eleventh-color")));
        }
    }
    let is_to_j = letters.last() <= Some(&'J');
    let is_initials = !is_to_j || (letters.contains(&'G') && letters.iter().all(|&letter| INITIALS.contains(letter)));
    let mut others = letters.iter().copied().filter(|&letter| !INITIALS.contains(letter));
    let letter_of = |initial| if letters.contains(&initial) { initial } else { others.next().unwrap_or(' ') };
    let initials = is_initials.then(|| INITIALS.chars().map(letter_of).map(Cell::Letter).collect());
    let in_order = if is_to_j { ('A'..='J').collect() } else { letters };
    Ok((in_order.into_iter().map(Cell::Letter).collect(), initials))
}

fn strict_text(rows: &[Row<Cell>], palette: &Palette) -> Vec<String> {
    let symbol = |cell: &Cell| match palette.iter().position(|it| it == cell) {
        Some(index) => Color::ALL[index].symbol(),
        None if *cell == Cell::Empty => '.',
        // Among numbers, it is 10.
        None => 'A',
    };
    rows.iter().map(|row| row.cells.iter().map(symbol).collect()).collect()
}

/// Blames the rarer kind of cell, which is most likely a slip.
fn mixed(lettered: &Row<Cell>, numbered: &Row<Cell>, rows: &[Row<Cell>]) -> Mistake {
    let count = |test: fn(&&Cell) -> bool| rows.iter().flat_map(|row| &row.cells).filter(test).count();
    if count(|cell| matches!(cell, Cell::Letter(_))) <= count(|cell| matches!(cell, Cell::Number(_))) {
        lettered.line.mistake(tr!("letter-among-numbers"))
    } else {
        numbered.line.mistake(tr!("number-among-letters"))
    }
}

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
pub fn parse_header(lines: &[Line]) -> Result<TypedBoard, Mistake> {
    let unlabelled = |typed: TypedBoard| check_labels(lines, &size(&typed.board)).map(|()| typed);
    let plain = parse(lines);
    let (Some(header), rows @ [second, ..]) = (Header::parse(lines[0]), &lines[1..]) else {
        return plain.and_then(unlabelled);
    };
    match (plain, parse(rows)) {
        (Ok(whole), Ok(below)) if header.fits(&below.board) && !is_packed(*second) => {
            Err(lines[0].mistake(tr!("size-or-row", below = size(&below.board), whole = size(&whole.board))))
        }
        (_, Ok(below)) if header.fits(&below.board) => Ok(below),
        (Err(mistake), Ok(TypedBoard { board, .. })) if mistake.line == lines[0].number => {
            let (width, height, colors) = (board.width(), board.height(), colors(&board));
            Err(lines[0].mistake(tr!("not-the-size", mistake = mistake.message, width, height, colors)))
        }
        (Err(_), Err(below)) if header.sides.contains(&rows.len()) && rows.len() > 1 => Err(below),
        (plain, _) => plain.and_then(unlabelled),
    }
}

/// The lines of each board, if every one has a header. None too if they make a board as they are.
pub fn split_header<'a, 'b>(mut lines: &'a [Line<'b>]) -> Option<Vec<&'a [Line<'b>]>> {
    if parse(lines).is_ok() {
        return None;
    }
    let mut boards = Vec::new();
    while let [first, rows @ ..] = lines {
        let header = Header::parse(*first)?;
        let fits = |rows| parse(rows).is_ok_and(|typed| header.fits(&typed.board));
        let height = header.sides.into_iter().find(|&side| rows.get(..side).is_some_and(fits))?;
        boards.push(lines.split_off(..=height)?);
    }
    Some(boards)
}
