//! `verify`, and with `--trace` each event of the replay.

use super::arguments::open_replay;
use super::output::{self, clock, counted};
use crate::replay::{Playback, Replay};
use crate::rules::rush::Field;
use crate::rules::versus::Side;
use crate::rules::{Event, Game, Pos, Score};
use crate::store::Slot;
use anyhow::Result;
use serde::Serialize;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A .popfall file, a link, or - for standard input
    file: PathBuf,
    /// Print only JSON lines: each event, with the state after it
    #[arg(long)]
    trace: bool,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let saved = open_replay(&self.file)?;
        if self.trace {
            return trace(saved.replay, out);
        }
        let (game, setup) = (saved.replay.verify()?, &saved.replay.setup);
        let (mode, difficulty) = (game.mode().key(), &saved.difficulty);
        let start = match setup.board {
            _ if saved.slot() == Slot::Puzzle => "a puzzle".to_owned(),
            Some(_) => format!("{mode} {difficulty}, a board from a file"),
            None => format!("{mode} {difficulty}, game {}", setup.number),
        };
        let reached = match &game {
            Game::Classic(game) => format!("{} left", counted(game.board().block_count(), "block")),
            Game::Arcade(game) => format!("level {}", game.level().number),
            Game::Rush(game) => format!("level {}", game.level().number),
            Game::Climb(game) => format!("stage {}", game.level()),
            Game::Versus(game) => format!("rounds won {}-{}", game.wins(Side::Left), game.wins(Side::Right)),
        };
        let unfinished = if game.outcome().is_none() { ", unfinished" } else { "" };
        let (score, time) = (game.score(), clock(game.time()));
        Ok(writeln!(out, "Score {score} confirmed: {start}, {reached}, time {time}{unfinished}")?)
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
    /// In Versus, whose field the line shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<u8>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Traced {
    Start,
    Click(Pos),
    Undo,
    Redo,
    Column {
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        sent: bool,
    },
    Stray(Pos),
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
    Attack {
        sent: u32,
        cancelled: u32,
    },
    Landed {
        blocks: usize,
    },
    RoundEnd {
        winner: Option<u8>,
    },
}

impl From<&Event> for Traced {
    fn from(event: &Event) -> Traced {
        match *event {
            Event::Popped(ref pop) => Traced::Click(pop.at),
            Event::Missed(at) => Traced::Click(at),
            Event::TookBack(_) => Traced::Undo,
            Event::Redone(_) => Traced::Redo,
            Event::ColumnIn { sent, .. } => Traced::Column { sent },
            Event::Stray { to, .. } => Traced::Stray(to),
            Event::LevelEnd { column_bonus, clear_bonus, sent } => Traced::LevelEnd { column_bonus, clear_bonus, sent },
            Event::Cleared(ref clearing) => Traced::Click(clearing.at),
            Event::RowIn(ref row) => Traced::Row { sent: row.sent },
            Event::LevelStart | Event::LevelUp => Traced::LevelStart,
            Event::Over(_) => Traced::Over,
            Event::OnSide(_, ref event) => Traced::from(&**event),
            Event::Attacked(attack) => Traced::Attack { sent: attack.sent, cancelled: attack.cancelled },
            Event::Landed(ref blocks) => Traced::Landed { blocks: blocks.len() },
            Event::RoundOver(winner) => Traced::RoundEnd { winner: winner.map(Side::number) },
        }
    }
}

impl Line {
    /// In Rush, `field` stands in for the game's.
    fn new(event: Traced, game: &Game, field: Option<&Field>) -> Line {
        let charges = field.map(|it| it.charges().iter().map(|(at, charge)| (at.col, at.row, charge.key())).collect());
        let board = field.map_or(game.board(), Field::board).rows();
        Line {
            tick: game.time().0,
            event,
            level: game.level().unwrap_or(1),
            score: game.score(),
            board,
            charges,
            player: None,
        }
    }
}

/// A click and the rows that it brings come in one step, so a copy of the field follows them one by one.
fn follow(field: &mut Field, event: &Event) {
    match event {
        Event::Cleared(clearing) => field.clear(clearing),
        Event::RowIn(row) => drop(field.rise(row.colors.clone(), row.sent)),
        Event::Landed(blocks) => blocks.iter().for_each(|&(at, color)| _ = field.stack(at.col, color)),
        _ => {}
    }
}

fn trace(replay: Replay, out: &mut dyn Write) -> Result<()> {
    let mut playback = Playback::new(replay)?;
    if playback.game().versus().is_some() {
        return trace_match(playback, out);
    }
    let field_of = |game: &Game| game.rush().map(|it| it.field()).or(game.climb().map(|it| it.field())).cloned();
    let mut field = field_of(playback.game());
    output::json(out, &Line::new(Traced::Start, playback.game(), field.as_ref()))?;
    if playback.game().outcome().is_some() {
        output::json(out, &Line::new(Traced::Over, playback.game(), field.as_ref()))?;
    }
    while let Some(events) = playback.step()? {
        for (index, event) in events.iter().enumerate() {
            field.iter_mut().for_each(|field| follow(field, event));
            if *event == Event::LevelStart {
                field = field_of(playback.game());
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

/// What concerns the whole match has a line for each side.
fn trace_match(mut playback: Playback, out: &mut dyn Write) -> Result<()> {
    let mut fields = None;
    let mut events = vec![Event::LevelStart];
    loop {
        let game = playback.game();
        for event in &events {
            if *event == Event::LevelStart {
                fields = game.versus().map(|game| Side::BOTH.map(|side| game.field(side).field().clone()));
            }
            for (side, field) in Side::BOTH.into_iter().zip(fields.iter_mut().flatten()) {
                let traced = match (event.on(side), event) {
                    // The end of the round tells of a full field.
                    (Some(Event::Over(_)), _) | (None, Event::OnSide(..)) => continue,
                    (Some(own), _) => {
                        follow(field, own);
                        own.into()
                    }
                    (None, Event::LevelStart) => Traced::Start,
                    (None, _) => event.into(),
                };
                output::json(out, &Line { player: Some(side.number()), ..Line::new(traced, game, Some(field)) })?;
            }
        }
        let Some(next) = playback.step()? else { return Ok(()) };
        events = next;
    }
}
