//! How runs of Climb went.

use crate::bots::Bot;
use crate::bots::climb::Picks;
use crate::desktop::cli::output::counted;
use crate::rules::climb::{Climb, Perk};
use crate::rules::{Engine, GameNumber, Outcome, Score};
use serde::Serialize;
use std::io::{Result, Write};

#[derive(Serialize)]
pub struct Report<'a> {
    pub mode: &'static str,
    pub difficulty: &'a str,
    pub games: u32,
    pub bot: Bot,
    pub picks: Picks,
    pub wins: usize,
    pub results: Vec<Run>,
}

#[derive(Serialize)]
pub struct Run {
    seed: u64,
    pub score: Score,
    pub stage: u32,
    pub won: bool,
    perks: Vec<Perk>,
}

impl Run {
    pub fn of(number: GameNumber, game: &Climb) -> Run {
        let won = game.outcome() == Some(Outcome::Cleared);
        Run { seed: number.0, score: game.score(), stage: game.level(), won, perks: game.perks().to_vec() }
    }
}

impl Report<'_> {
    pub fn print(&self, out: &mut dyn Write) -> Result<()> {
        let percent = 100.0 * self.wins as f64 / f64::from(self.games);
        writeln!(out, "climb {}: {}, won {} ({percent:.1}%)", self.difficulty, counted(self.games, "run"), self.wins)?;
        let wins_with = |perk| self.results.iter().filter(|run| run.won && run.perks.contains(perk)).count();
        match Perk::ALL.iter().map(|perk| (wins_with(perk), perk)).max() {
            Some((wins @ 1.., perk)) => {
                writeln!(out, "The perk in most wins: {}, in {wins}", format!("{perk:?}").to_lowercase())
            }
            _ => Ok(()),
        }
    }
}
