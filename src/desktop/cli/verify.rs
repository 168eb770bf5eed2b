//! `verify`, and with `--trace` each event of the replay.

use super::arguments::open_replay;
use super::output::{self, clock, counted, joined};
use crate::replay::{Playback, Replay};
use crate::rules::rush::{Clearing, Field};
use crate::rules::versus::Side;
use crate::rules::{Event, Game, Pop};
use crate::store::Slot;
use anyhow::Result;
use serde_json::{Value, json};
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

/// Its name, and the fields that only it has.
fn describe(event: &Event) -> (&'static str, Value) {
    let early = |sent| if sent { json!({"sent": true}) } else { Value::Null };
    match *event {
        Event::Popped(Pop { at, .. }) | Event::Missed(at) | Event::Cleared(Clearing { at, .. }) => ("click", json!(at)),
        Event::TookBack(_) => ("undo", Value::Null),
        Event::Redone(_) => ("redo", Value::Null),
        Event::ColumnIn { sent, .. } => ("column", early(sent)),
        Event::Stray { to, .. } => ("stray", json!(to)),
        Event::LevelEnd { column_bonus, clear_bonus, sent } => {
            ("level_end", joined(json!({"column_bonus": column_bonus, "clear_bonus": clear_bonus}), early(sent)))
        }
        Event::RowIn(ref row) => ("row", early(row.sent)),
        Event::LevelStart | Event::LevelUp => ("level_start", Value::Null),
        Event::Over(_) => ("over", Value::Null),
        Event::OnSide(_, ref event) => describe(event),
        Event::Attacked(attack) => ("attack", json!({"sent": attack.sent, "cancelled": attack.cancelled})),
        Event::Landed(ref blocks) => ("landed", json!({"blocks": blocks.len()})),
        Event::RoundOver(winner) => ("round_end", json!({"winner": winner.map(Side::number)})),
    }
}

/// Each player's side in a match, and their field in a mode that has charges.
fn seats(game: &Game) -> Vec<(Option<Side>, Option<Field>)> {
    match game {
        Game::Classic(_) | Game::Arcade(_) => vec![(None, None)],
        Game::Rush(game) => vec![(None, Some(game.field().clone()))],
        Game::Climb(game) => vec![(None, Some(game.field().clone()))],
        Game::Versus(game) => Side::BOTH.map(|side| (Some(side), Some(game.field(side).field().clone()))).into(),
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

/// What concerns a whole match has a line for each side.
fn trace(replay: Replay, out: &mut dyn Write) -> Result<()> {
    let (mut playback, mut shown) = (Playback::new(replay)?, Vec::new());
    let mut events = Vec::from_iter([Event::LevelStart].into_iter().chain(playback.game().outcome().map(Event::Over)));
    loop {
        let game = playback.game();
        for (index, event) in events.iter().enumerate() {
            let is_start = *event == Event::LevelStart && (shown.is_empty() || game.versus().is_some());
            if *event == Event::LevelStart {
                shown = seats(game);
            }
            for (side, field) in &mut shown {
                let event = match (side.and_then(|side| event.on(side)), event) {
                    // The end of the round tells of a full field.
                    (Some(Event::Over(_)), _) | (None, Event::OnSide(..)) => continue,
                    (own, _) => own.unwrap_or(event),
                };
                field.iter_mut().for_each(|field| follow(field, event));
                let mut board = field.as_ref().map_or(game.board(), Field::board).clone();
                // A column and its stray come in one step, and the column's board is the one between them.
                if let Some(&Event::Stray { to, .. }) = events.get(index + 1) {
                    board.remove_blocks([to].into_iter());
                }
                let (name, own) = if is_start { ("start", Value::Null) } else { describe(event) };
                let state = json!({"level": game.level().unwrap_or(1), "score": game.score(), "board": board.rows()});
                let mut line = joined(joined(json!({"tick": game.time().0, "event": name}), own), state);
                if let Some(field) = field {
                    line["charges"] =
                        field.charges().iter().map(|(at, it)| json!([at.col, at.row, it.key()])).collect();
                }
                side.iter().for_each(|side| line["player"] = side.number().into());
                output::json(out, &line)?;
            }
        }
        let Some(next) = playback.step()? else { return Ok(()) };
        events = next;
    }
}
