//! Game IDs from Simon Tatham's Same Game, like `3x2c3s2:1,1,2,3,3,2`.

use super::typed::TypedBoard;
use crate::language::{in_english_or, say};
use crate::rules::{Board, BoardError, Color, allowed};
use crate::store::text::excerpt;

/// Whether `text` begins like an ID, valid or not.
pub fn is_id(text: &str) -> bool {
    let text = text.trim_start();
    let (Some(_), rest) = number(text) else { return false };
    // A square has only one side, like `5c3:` or `5:`.
    match rest.strip_prefix(['x', 'X', 'c', 'C', 's', 'S']) {
        Some(rest) => number(rest).0.is_some() && rest.contains([':', '#']) && !is_remark(rest),
        None => rest.strip_prefix(':').is_some_and(|values| number(values).0.is_some()),
    }
}

/// Whether all that follows the size is a comment, as in the header `8x12 # big`.
fn is_remark(rest: &str) -> bool {
    rest.split_once('#').is_some_and(|(before, _)| !before.contains(':') && before.ends_with(char::is_whitespace))
}

/// `text` without what comes before an ID on its line: a link's address, a label like `Game ID:`, or a quote.
pub fn bare(text: &str) -> String {
    let bare_line = |line: &str| {
        let (before, id) = match line.split_once("samegame.html#") {
            Some(link) => link,
            None => line.split_at(line.find(|it: char| it.is_ascii_digit()).unwrap_or(0)),
        };
        let id = id.to_ascii_lowercase().replace("%3a", ":").replace("%2c", ",").replace("%23", "#").replace('×', "x");
        if is_id(&id) && !before.contains('#') { id } else { line.to_owned() }
    };
    text.split_inclusive('\n').map(bare_line).collect()
}

pub fn parse(id: &str) -> Result<TypedBoard, String> {
    // Whatever closes a quote or a sentence.
    let id = id.trim_matches(|it: char| !it.is_alphanumeric());
    let (params, values) = id.split_once(':').ok_or(say!("id-is-seed"))?;
    let Params { width, height, colors, score_offset } = Params::parse(params)?;
    let values: Vec<&str> =
        values.split(|it: char| ",;\"".contains(it) || it.is_whitespace()).filter(|it| !it.is_empty()).collect();
    if values.len() != width * height {
        return Err(say!("id-length", found = values.len(), width, height, needed = width * height));
    }
    let symbol = |value: &&str| match value.parse() {
        Ok(number) if number <= colors => Ok(Color::new(number).map_or('.', Color::symbol)),
        _ => Err(say!("id-color", value = excerpt(value), colors)),
    };
    let rows = values.chunks(width).map(|row| row.iter().map(symbol).collect()).collect::<Result<Vec<String>, _>>()?;
    let board = Board::from_rows(&rows)
        .map_err(|error| in_english_or(format!("in the game ID, where 0 is empty, {error}"), say!("id-floats")))?;
    Ok(TypedBoard { score_offset, ..board.into() })
}

struct Params {
    width: usize,
    height: usize,
    colors: u8,
    score_offset: Option<u8>,
}

impl Params {
    fn parse(text: &str) -> Result<Params, String> {
        let wrong = || say!("id-start", text = excerpt(text));
        let lower = text.trim().to_ascii_lowercase();
        let (width, mut rest) = number(&lower);
        let width = width.ok_or_else(wrong)?;
        let mut params = Params { width, height: width, colors: Color::MAX, score_offset: None };
        while let Some((letter, after)) = rest.split_at_checked(1) {
            let value;
            (value, rest) = number(after);
            match (letter, value) {
                ("x", Some(height)) => params.height = height,
                ("c", Some(colors)) => params.colors = within("colors", colors)?,
                ("s", Some(offset)) => params.score_offset = Some(within("score_offset", offset)?),
                // Says how the board was made, which no longer matters.
                ("r", None) => {}
                _ => return Err(wrong()),
            }
        }
        let Params { width, height, .. } = params;
        if within("width", width).and(within("height", height)).is_err() {
            return Err(in_english_or(BoardError::Size { width, height }, say!("bad-board")));
        }
        if rest.is_empty() { Ok(params) } else { Err(wrong()) }
    }
}

fn within(key: &str, value: usize) -> Result<u8, String> {
    let range = allowed(key).unwrap_or(0..=0);
    let fits = u8::try_from(value).ok().filter(|&value| range.contains(&value.into()));
    fits.ok_or_else(|| say!("id-range", key, value, least = range.start(), most = range.end()))
}

/// The number that `text` begins with, and the rest.
fn number(text: &str) -> (Option<usize>, &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (digits.parse().ok(), rest)
}
