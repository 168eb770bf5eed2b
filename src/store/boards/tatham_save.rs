//! Saved games of Simon Tatham's Same Game: lines of `KEY:LENGTH:VALUE`, with a game ID and the moves made since.

use super::lines::Mistake;
use super::tatham;
use super::typed::TypedBoard;
use crate::language::say;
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
    let find = |key: &str| {
        let missing = || Mistake { line: text.lines().count(), message: say!("save-lacks-line", key) };
        records.iter().find(|record| record.key == key).ok_or_else(missing)
    };
    let game = find("GAME")?;
    if game.value != "Same Game" {
        return Err(game.mistake(say!("save-of-other-game", game = excerpt(game.value))));
    }
    let (params, cells, state) = (find("CPARAMS")?, find("DESC")?, find("STATEPOS")?);
    let mut typed = tatham::parse(&format!("{}:{}", params.value, cells.value)).map_err(|why| cells.mistake(why))?;

    // States count from 1. Moves past the present one were taken back.
    let moves: Vec<&Record> = records.iter().filter(|record| matches!(record.key, "MOVE" | "RESTART")).collect();
    let made = state.value.parse::<usize>().ok().and_then(|state| moves.get(..state.checked_sub(1)?));
    let made = made.ok_or_else(|| state.mistake(say!("save-lacks-moves")))?;
    let standing = made.rsplit(|record| record.key == "RESTART").next().unwrap_or(made);
    for record in standing {
        let wrong = || record.mistake(say!("save-bad-move", text = excerpt(record.value)));
        typed.board = after(&typed.board, record.value).ok_or_else(wrong)?;
    }
    if !standing.is_empty() {
        typed.doubts.push(say!("save-after-move", number = standing.len()));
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
