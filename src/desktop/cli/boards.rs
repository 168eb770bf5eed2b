//! `deal`, `check` and `solve`: the commands for a Classic board.

use super::arguments::{Pick, classic_rules, number_in};
use super::output::{self, Progress, counted, note};
use crate::coach::fair_deal;
use crate::desktop::files::argument;
use crate::rules::{Board, ClassicRules, Command, GameNumber, Outcome, Refusal, Score};
use crate::solver::{self, Options, Solution, Verdict, machine};
use crate::store::text::shown;
use crate::store::{Config, boards};
use anyhow::{Result, bail};
use serde_json::json;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Deal {
    /// A Classic difficulty from the config [default: normal]
    #[arg(long, value_name = "NAME")]
    difficulty: Option<String>,
    /// The game number. Without it, one is chosen as for a new game and printed on standard error
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The daily board of a date, like 2026-03-14
    #[arg(long, value_name = "DATE", conflicts_with_all = ["seed", "difficulty"])]
    daily: Option<jiff::civil::Date>,
}

impl Deal {
    pub fn run(self, config: &Config, out: &mut dyn Write) -> Result<()> {
        if let Some(date) = self.daily {
            let (_, rules) = crate::coach::daily_rules(date);
            return Ok(writeln!(out, "{}", rules.deal(crate::coach::daily(date).number))?);
        }
        let rules = classic_rules(config, self.difficulty.as_deref())?;
        let number = self.seed.map(GameNumber).unwrap_or_else(|| {
            let deal = fair_deal(&rules, rand::random(), machine::now);
            let gave_up = rules.clearable_deals && deal.line.is_none();
            note(format_args!("Game {}{}", deal.number, if gave_up { " (not known to be clearable)" } else { "" }));
            deal.number
        });
        Ok(writeln!(out, "{}", rules.deal(number))?)
    }
}

#[derive(clap::Args)]
pub struct Check {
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

impl Check {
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
            return output::json(
                out,
                &json!({"score": score, "left": left, "over": game.outcome().is_some(), "board": board}),
            );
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

const USUAL_SECONDS: f64 = 5.0;

#[derive(clap::Args)]
pub struct Solve {
    /// A board or a replay of Classic: a file, - for standard input, or a Tatham ID
    pub board: PathBuf,
    #[command(flatten)]
    pick: Pick,
    /// What to search for
    #[arg(long, default_value = "score", ignore_case = true)]
    goal: Goal,
    /// How long to search at most [default: 5, or no limit with --positions]
    #[arg(long, value_name = "SECONDS", value_parser = number_in(0.001, 1_000_000.0))]
    time: Option<f64>,
    /// Stop after looking at this many positions. With --threads 1, every run gives the same answer
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    positions: Option<u64>,
    /// How many threads to use [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Goal {
    /// The highest score in the time
    Score,
    /// The first line that clears the board
    Clear,
}

impl Solve {
    pub fn run(self, config: &Config, out: &mut dyn Write) -> Result<()> {
        let game = self.pick.classic(&self.board, classic_rules(config, None)?)?;
        let Solution { verdict, score, left, moves } = self.search(game.board(), game.rules());
        let (verdict, meaning) = match verdict {
            Verdict::Cleared => ("cleared", "these moves clear the board"),
            Verdict::Impossible => ("impossible", "it is proved that no line clears the board"),
            Verdict::Unknown => ("unknown", "these moves leave blocks, though another line may not"),
        };
        if self.json {
            let moves = Vec::from_iter(moves.iter().map(|pos| [pos.col, pos.row]));
            return output::json(out, &json!({"verdict": verdict, "score": score, "left": left, "moves": moves}));
        }
        // As comments, so that the whole output is a move list for `check`.
        writeln!(out, "# {verdict}: {meaning}")?;
        writeln!(out, "# Score {score} in {}, {} left", counted(moves.len() as u64, "move"), counted(left, "block"))?;
        Ok(moves.iter().try_for_each(|pos| writeln!(out, "{pos}"))?)
    }

    fn search(&self, board: &Board, rules: &ClassicRules) -> Solution {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or(cores, usize::from).min(cores);
        let seconds = self.time.or(self.positions.is_none().then_some(USUAL_SECONDS));
        let options = Options {
            goal: match self.goal {
                Goal::Score => solver::Goal::Score,
                Goal::Clear => solver::Goal::Clear,
            },
            time: seconds.map_or(Duration::MAX, Duration::from_secs_f64),
            positions: self.positions.map_or(u64::MAX, |all| all.div_ceil(threads as u64)),
            threads,
            ..Options::default()
        };
        thread::scope(|scope| {
            let (improved, improvements) = mpsc::channel();
            scope.spawn(|| show_progress(improvements, seconds));
            let report = move |line: &Solution| improved.send((line.score, line.left)).unwrap_or_default();
            solver::solve(board, rules, &Options { progress: Some(&report), ..options })
        })
    }
}

/// Runs until the sender is dropped. The bar follows the clock, since better lines soon become rare.
fn show_progress(improvements: mpsc::Receiver<(Score, u32)>, seconds: Option<f64>) {
    let (started, mut progress, mut best) = (Instant::now(), Progress::start(), None);
    loop {
        match improvements.recv_timeout(Duration::from_millis(100)) {
            Ok(line) => best = Some(line),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        progress.update(seconds.map(|seconds| started.elapsed().as_secs_f64() / seconds), || {
            best.map_or("searching".to_owned(), |(score, left)| {
                format!("score {score}, {} left", counted(left, "block"))
            })
        });
    }
}
