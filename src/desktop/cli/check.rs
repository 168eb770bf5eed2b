use super::arguments::Pick;
use super::classic_rules;
use super::output::{self, counted};
use crate::desktop::files::argument;
use crate::rules::{Command, Outcome, Refusal, Score};
use crate::store::text::shown;
use crate::store::{Config, boards};
use anyhow::{Result, bail};
use serde::Serialize;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A file, - for standard input, or a Tatham ID
    pub board: PathBuf,
    /// A file of col,row moves, counted from 0 at the bottom left, or - for standard input
    pub moves: PathBuf,
    #[command(flatten)]
    pick: Pick,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    score: Score,
    left: u32,
    over: bool,
    board: Vec<String>,
}

impl Args {
    pub fn run(self, config: &Config, out: &mut dyn Write) -> Result<()> {
        let mut game = self.pick.classic(&self.board, classic_rules(config, None)?)?;
        let moves = boards::read_moves(&argument(&self.moves))?;
        for (number, typed) in (1..).zip(&moves) {
            let done =
                if game.outcome().is_some() { Err(Refusal::GameOver) } else { game.apply(Command::Click(typed.pos())) };
            if let Err(refusal) = done {
                let (file, line) = (shown(&argument(&self.moves)), typed.line);
                bail!("move {number} ({typed}) is illegal: {refusal} ({file}, line {line})");
            }
        }
        let (score, board) = (game.score(), game.board());
        let left = board.block_count();
        if self.json {
            return output::json(out, &Report { score, left, over: game.outcome().is_some(), board: board.rows() });
        }
        let state = match game.outcome() {
            Some(Outcome::Cleared) => "game won",
            Some(_) => "game over",
            None => "not over",
        };
        let (moves, left) = (counted(moves.len() as u64, "move"), counted(left, "block"));
        Ok(writeln!(out, "{board}\n# Score {score} after {moves}, {left} left, {state}")?)
    }
}
