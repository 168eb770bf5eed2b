use super::output::{clock, counted};
use super::trace::trace;
use crate::game::Game;
use crate::rules::versus::Side;
use crate::store::read_replay;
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
        let start = setup.board.as_ref().map_or(format!("game {}", setup.number), |_| "a board from a file".to_owned());
        let reached = match &game {
            Game::Classic(game) => format!("{} left", counted(game.board().block_count(), "block")),
            Game::Arcade(game) => format!("level {}", game.level().number),
            Game::Rush(game) => format!("level {}", game.level().number),
            Game::Versus(game) => format!("rounds won {}-{}", game.wins(Side::Left), game.wins(Side::Right)),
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
