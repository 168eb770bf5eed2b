//! `simulate versus`: single rounds between two computer rivals.

use super::output::{self, Progress, counted};
use crate::bots::{MAX_PLAY_TIME, rival};
use crate::replay::{Replay, Setup, Step};
use crate::rules::versus::{Side, Skill, Versus, VersusRules};
use crate::rules::{Engine, GameNumber, Rules};
use anyhow::Result;
use serde::Serialize;
use std::io::Write;

/// Parses `--players`.
pub fn players(text: &str) -> Result<[Skill; 2], String> {
    let pair = text.split_once(',').and_then(|(left, right)| Some([Skill::named(left)?, Skill::named(right)?]));
    pair.ok_or_else(|| "must be two of easy, normal and hard, like easy,hard".to_owned())
}

#[derive(Serialize)]
pub struct Report {
    mode: &'static str,
    players: [&'static str; 2],
    games: u32,
    wins: [usize; 2],
    draws: usize,
    median_seconds: u64,
    results: Vec<Round>,
}

#[derive(Serialize)]
struct Round {
    seed: u64,
    winner: Option<u8>,
    seconds: u64,
}

/// Plays `games` rounds from the number `first` on, and hands each one's replay to `keep`.
pub fn play(
    rules: VersusRules,
    skills: [Skill; 2],
    (first, games): (u64, u32),
    keep: impl Fn(Replay) -> Result<()>,
) -> Result<Report> {
    let rules = VersusRules { rival: Some(skills[Side::Right]), rounds_to_win: 1, ..rules };
    let (mut progress, mut results) = (Progress::start(), Vec::new());
    for index in 0..games {
        progress.update(f64::from(index) / f64::from(games), || format!("{index} of {games} rounds"));
        let number = GameNumber(first.wrapping_add(index.into()));
        let (mut game, mut steps) = (Versus::start(rules, number), Vec::new());
        let record = |tick, command| steps.push(Step { tick, command });
        rival::play_round(&mut game, &mut rival::rivals(skills, number), MAX_PLAY_TIME, record);
        results.push(Round { seed: number.0, winner: game.winner().map(Side::number), seconds: game.time().seconds() });
        keep(Replay {
            setup: Setup::new(Rules::Versus(rules), number),
            steps,
            length: game.time(),
            score: game.score(),
        })?;
    }
    let won_by = |winner| results.iter().filter(|round| round.winner == winner).count();
    let mut seconds: Vec<u64> = results.iter().map(|round| round.seconds).collect();
    seconds.sort_unstable();
    Ok(Report {
        mode: "versus",
        players: skills.map(Skill::key),
        games,
        wins: Side::BOTH.map(|side| won_by(Some(side.number()))),
        draws: won_by(None),
        median_seconds: seconds[(seconds.len() - 1) / 2],
        results,
    })
}

impl Report {
    pub fn print(&self, as_json: bool, out: &mut dyn Write) -> Result<()> {
        if as_json {
            return output::json(out, self);
        }
        writeln!(out, "versus: {}, median {} seconds", counted(self.games, "round"), self.median_seconds)?;
        for side in Side::BOTH {
            let (wins, skill) = (self.wins[side], self.players[side]);
            let percent = 100.0 * wins as f64 / f64::from(self.games);
            writeln!(out, "Player {}, {skill}: won {wins} ({percent:.1}%)", side.number())?;
        }
        Ok(writeln!(out, "Draws: {}", self.draws)?)
    }
}
