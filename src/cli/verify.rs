use super::output::{clock, counted};
use super::trace::trace;
use crate::rules::Game;
use crate::rules::versus::Side;
use crate::store::{Slot, read_replay};
use anyhow::Result;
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
            Game::Versus(game) => format!("rounds won {}-{}", game.wins(Side::Left), game.wins(Side::Right)),
        };
        let unfinished = if game.outcome().is_none() { ", unfinished" } else { "" };
        let (score, time) = (game.score(), clock(game.time()));
        Ok(writeln!(out, "Score {score} confirmed: {start}, {reached}, time {time}{unfinished}")?)
    }
}
