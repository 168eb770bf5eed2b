//! Saved games and game IDs, like `3x2c3s2:1,1,2,3,3,2`, from Simon Tatham's Same Game.

use super::lines::TypedBoard;
use crate::language::{in_english_or, tr};
use crate::rules::{Board, BoardError, Classic, ClassicRules, Color, Command, Mode, Pos};
use crate::store::Mistake;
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
    let (params, values) = id.split_once(':').ok_or(tr!("id-is-seed"))?;
    let wrong = || tr!("id-start", text = excerpt(params));
    let lower = params.trim().to_ascii_lowercase();
    let (Some(width), mut rest) = number(&lower) else { return Err(wrong()) };
    let (mut height, mut colors, mut score_offset) = (width, Color::MAX, None);
    while !rest.is_empty() {
        let (letter, after) = rest.split_at_checked(1).ok_or_else(wrong)?;
        let value;
        (value, rest) = number(after);
        match (letter, value) {
            ("x", Some(value)) => height = value,
            ("c", Some(value)) => colors = within("colors", value)?,
            ("s", Some(value)) => score_offset = Some(within("score_offset", value)?),
            // Says how the board was made, which no longer matters.
            ("r", None) => {}
            _ => return Err(wrong()),
        }
    }
    if within("width", width).and(within("height", height)).is_err() {
        return Err(in_english_or(BoardError::Size { width, height }, tr!("bad-board")));
    }
    let values: Vec<&str> =
        values.split(|it: char| ",;\"".contains(it) || it.is_whitespace()).filter(|it| !it.is_empty()).collect();
    if values.len() != width * height {
        return Err(tr!("id-length", found = values.len(), width, height, needed = width * height));
    }
    let symbol = |value: &&str| match value.parse() {
        Ok(number) if number <= colors => Ok(Color::new(number).map_or('.', Color::symbol)),
        _ => Err(tr!("id-color", value = excerpt(value), colors)),
    };
    let rows = values.chunks(width).map(|row| row.iter().map(symbol).collect()).collect::<Result<Vec<String>, _>>()?;
    let board = Board::from_rows(&rows)
        .map_err(|error| in_english_or(format!("in the game ID, where 0 is empty, {error}"), tr!("id-floats")))?;
    Ok(TypedBoard { score_offset, ..board.into() })
}

fn within(key: &str, value: usize) -> Result<u8, String> {
    let range = Mode::Classic.allowed(key).unwrap_or(0..=0);
    let fits = u8::try_from(value).ok().filter(|&value| range.contains(&value.into()));
    fits.ok_or_else(|| tr!("id-range", key, value, least = range.start(), most = range.end()))
}

/// The number that `text` begins with, and the rest.
fn number(text: &str) -> (Option<usize>, &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (digits.parse().ok(), rest)
}

pub fn is_save(text: &str) -> bool {
    text.trim_start().starts_with("SAVEFILE:")
}

struct Record<'a> {
    line: usize,
    key: &'a str,
    value: &'a str,
}

impl Record<'_> {
    fn mistake(&self, message: String) -> Mistake {
        Mistake { line: self.line, message }
    }
}

/// The board as it stood when the game was saved.
pub fn parse_save(text: &str) -> Result<TypedBoard, Mistake> {
    let record = |(line, text)| match str::splitn(text, 3, ':').map(str::trim).collect::<Vec<_>>()[..] {
        [key, _, value] => Some(Record { line, key, value }),
        _ => None,
    };
    let records: Vec<Record> = (1..).zip(text.lines()).filter_map(record).collect();
    let find = |key: &str| {
        let missing = || Mistake { line: text.lines().count(), message: tr!("save-lacks-line", key) };
        records.iter().find(|record| record.key == key).ok_or_else(missing)
    };
    let game = find("GAME")?;
    if game.value != "Same Game" {
        return Err(game.mistake(tr!("save-of-other-game", game = excerpt(game.value))));
    }
    let (params, cells, state) = (find("CPARAMS")?, find("DESC")?, find("STATEPOS")?);
    let mut typed = parse(&format!("{}:{}", params.value, cells.value)).map_err(|why| cells.mistake(why))?;

    // States count from 1. Moves past the present one were taken back.
    let moves: Vec<&Record> = records.iter().filter(|record| matches!(record.key, "MOVE" | "RESTART")).collect();
    let made = state.value.parse::<usize>().ok().and_then(|state| moves.get(..state.checked_sub(1)?));
    let made = made.ok_or_else(|| state.mistake(tr!("save-lacks-moves")))?;
    let standing = made.rsplit(|record| record.key == "RESTART").next().unwrap_or(made);
    for record in standing {
        let wrong = || record.mistake(tr!("save-bad-move", text = excerpt(record.value)));
        typed.board = after(&typed.board, record.value).ok_or_else(wrong)?;
    }
    if !standing.is_empty() {
        typed.doubts.push(tr!("save-after-move", number = standing.len()));
    }
    Ok(typed)
}

/// A move lists the cells of its group, like `M0,1,4`, counted row by row from the top.
fn after(board: &Board, listed: &str) -> Option<Board> {
    let cells: Vec<u16> = listed.strip_prefix('M')?.split(',').map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let (width, height) = (u16::from(board.width()), u16::from(board.height()));
    let at = Pos::new((cells[0] % width) as u8, (height - 1).checked_sub(cells[0] / width)? as u8);
    let mut game = Classic::new(ClassicRules::default(), board.clone());
    game.apply(Command::Click(at)).ok()?;
    (board.block_count() - game.board().block_count() == cells.len() as u32).then(|| game.board().clone())
}
