use super::output::{self, clock, counted};
use crate::game::{Game, Playback, Replay};
use crate::rules::rush::Field;
use crate::rules::{Event, Pos, Score};
use crate::store::read_replay;
use anyhow::Result;
use serde::Serialize;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A .popfall file, or - for standard input
    file: PathBuf,
    /// Print only JSON lines: each event, with the state after it
    #[arg(long)]
    trace: bool,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let saved = read_replay(&self.file)?;
        if self.trace {
            return trace(saved.replay, out);
        }
        let (game, setup) = (saved.replay.verify()?, &saved.replay.setup);
        let start = setup.board.as_ref().map_or(format!("game {}", setup.number), |_| "a board from a file".to_owned());
        let reached = match &game {
            Game::Classic(game) => format!("{} left", counted(game.board().block_count(), "block")),
            Game::Arcade(game) => format!("level {}", game.level().number),
            Game::Rush(game) => format!("level {}", game.level().number),
        };
        let unfinished = if game.outcome().is_none() { ", unfinished" } else { "" };
        let (mode, score, time) = (game.mode().key(), game.score(), clock(game.time()));
        writeln!(
            out,
            "Score {score} confirmed: {mode} {}, {start}, {reached}, time {time}{unfinished}",
            saved.difficulty
        )?;
        Ok(())
    }
}

#[derive(Serialize)]
struct Line {
    tick: u64,
    #[serde(flatten)]
    event: Traced,
    level: u32,
    score: Score,
    board: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    charges: Option<Vec<(u8, u8, &'static str)>>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Traced {
    Start,
    Click(Cell),
    Undo,
    Redo,
    Column {
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        sent: bool,
    },
    Stray(Cell),
    Row {
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        sent: bool,
    },
    LevelEnd {
        column_bonus: Score,
        clear_bonus: Score,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        sent: bool,
    },
    LevelStart,
    Over,
}

#[derive(Serialize)]
struct Cell {
    col: u8,
    row: u8,
}

impl From<Pos> for Cell {
    fn from(Pos { col, row }: Pos) -> Cell {
        Cell { col, row }
    }
}

impl From<&Event> for Traced {
    fn from(event: &Event) -> Traced {
        match *event {
            Event::Popped(ref pop) => Traced::Click(pop.at.into()),
            Event::Missed(at) => Traced::Click(at.into()),
            Event::TookBack(_) => Traced::Undo,
            Event::Redone(_) => Traced::Redo,
            Event::ColumnIn { sent, .. } => Traced::Column { sent },
            Event::Stray { to, .. } => Traced::Stray(to.into()),
            Event::LevelEnd { column_bonus, clear_bonus, sent } => Traced::LevelEnd { column_bonus, clear_bonus, sent },
            Event::Cleared(ref clearing) => Traced::Click(clearing.at.into()),
            Event::RowIn(ref row) => Traced::Row { sent: row.sent },
            Event::LevelStart | Event::LevelUp => Traced::LevelStart,
            Event::Over(_) => Traced::Over,
        }
    }
}

impl Line {
    /// In Rush, `field` stands in for the game's.
    fn new(event: Traced, game: &Game, field: Option<&Field>) -> Line {
        let charges = field.map(|it| it.charges().iter().map(|(at, charge)| (at.col, at.row, charge.key())).collect());
        let board = field.map_or(game.board(), Field::board).rows();
        Line { tick: game.time().0, event, level: game.level().unwrap_or(1), score: game.score(), board, charges }
    }
}

fn trace(replay: Replay, out: &mut dyn Write) -> Result<()> {
    let mut playback = Playback::new(replay)?;
    // A click and the rows that it brings come in one step, so a copy of the field follows them one by one.
    let mut field = playback.game().rush().map(|game| game.field().clone());
    output::json(out, &Line::new(Traced::Start, playback.game(), field.as_ref()))?;
    if playback.game().outcome().is_some() {
        output::json(out, &Line::new(Traced::Over, playback.game(), field.as_ref()))?;
    }
    while let Some(events) = playback.step()? {
        for (index, event) in events.iter().enumerate() {
            match (&mut field, event) {
                (Some(field), Event::Cleared(clearing)) => field.clear(clearing),
                (Some(field), Event::RowIn(row)) => drop(field.rise(row.colors.clone(), row.sent)),
                _ => {}
            }
            let mut line = Line::new(event.into(), playback.game(), field.as_ref());
            // A column and its stray come in one step, and the column's board is the one between them.
            if let Some(Event::Stray { to, .. }) = events.get(index + 1) {
                let (from_top, col) = (line.board.len() - 1 - usize::from(to.row), usize::from(to.col));
                line.board[from_top].replace_range(col..=col, ".");
            }
            output::json(out, &line)?;
        }
    }
    Ok(())
}
