//! Saved games of Simon Tatham's Same Game: lines of `KEY:LENGTH:VALUE`, with a game ID and the moves made since.

use super::lines::Mistake;
use super::tatham;
use super::typed::TypedBoard;
use crate::rules::{Board, Classic, ClassicRules, Command, Pos};
use crate::store::text::excerpt;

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
pub fn parse(text: &str) -> Result<TypedBoard, Mistake> {
    let record = |(line, text)| match str::splitn(text, 3, ':').map(str::trim).collect::<Vec<_>>()[..] {
        [key, _, value] => Some(Record { line, key, value }),
        _ => None,
    };
    let records: Vec<Record> = (1..).zip(text.lines()).filter_map(record).collect();
    let find = |key| {
        let missing = || Mistake { line: text.lines().count(), message: format!("this saved game has no {key} line") };
        records.iter().find(|record| record.key == key).ok_or_else(missing)
    };
    let game = find("GAME")?;
    if game.value != "Same Game" {
        return Err(game.mistake(format!("this is a saved game of {}, not of Same Game", excerpt(game.value))));
    }
    let (params, cells, state) = (find("CPARAMS")?, find("DESC")?, find("STATEPOS")?);
    let mut typed = tatham::parse(&format!("{}:{}", params.value, cells.value)).map_err(|why| cells.mistake(why))?;

    // States count from 1. Moves past the present one were taken back.
    let moves: Vec<&Record> = records.iter().filter(|record| matches!(record.key, "MOVE" | "RESTART")).collect();
    let made = state.value.parse::<usize>().ok().and_then(|state| moves.get(..state.checked_sub(1)?));
    let made = made.ok_or_else(|| state.mistake("this saved game lacks some of its moves".to_owned()))?;
    let standing = made.rsplit(|record| record.key == "RESTART").next().unwrap_or(made);
    for record in standing {
        let wrong = || record.mistake(format!("`{}` is not a move on this board", excerpt(record.value)));
        typed.board = after(&typed.board, record.value).ok_or_else(wrong)?;
    }
    if !standing.is_empty() {
        typed.doubts.push(format!("this is the board after move {} of the saved game, with no score", standing.len()));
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
