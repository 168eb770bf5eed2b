use super::histogram::Histogram;
use super::output::{self, Progress, counted};
use super::{WrongCall, difficulty, duels, number_in};
use crate::bots::{self, Bot};
use crate::desktop::files::write_replay;
use crate::replay::{Replay, Setup};
use crate::rules::versus::Skill;
use crate::rules::{GameNumber, Mode, Outcome, Rules, Score};
use crate::store::{Config, Difficulty, GameId, SavedGame};
use anyhow::{Result, ensure};
use serde::Serialize;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Which game
    #[arg(ignore_case = true)]
    mode: Mode,
    /// A difficulty from the config [default: normal]
    #[arg(long, value_name = "NAME")]
    difficulty: Option<String>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's number. The others count up from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How fast the bot clicks
    #[arg(long, value_name = "R", default_value_t = 1.5, value_parser = number_in(0.01, 60.0))]
    clicks_per_second: f64,
    /// How the bot chooses its clicks
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    bot: Bot,
    /// The two computer rivals of Versus: easy, normal or hard [default: normal,normal]
    #[arg(long, value_name = "A,B", value_parser = duels::players, conflicts_with = "clicks_per_second")]
    players: Option<[Skill; 2]>,
    /// Write one replay per game into this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Print JSON, with every game's result
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    mode: &'static str,
    difficulty: &'a str,
    games: u32,
    clicks_per_second: f64,
    bot: Bot,
    #[serde(skip_serializing_if = "Option::is_none")]
    medians: Option<Pace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Histogram>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<Histogram>,
    score: Option<Histogram>,
    results: Vec<Played>,
}

#[derive(Serialize)]
struct Played {
    seed: u64,
    score: Score,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<u32>,
    seconds: u64,
    over: bool,
    #[serde(skip)]
    cleared: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    idle_percent: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fill_percent: Option<f64>,
}

/// How games against the clock went.
#[derive(Serialize)]
struct Pace {
    seconds: f64,
    /// Of the play time, with nothing to click.
    idle_percent: f64,
    /// Of the field, at the end.
    fill_percent: f64,
}

impl Pace {
    fn median(results: &[Played]) -> Option<Pace> {
        let median = |value: fn(&Played) -> Option<f64>| {
            let mut values: Vec<f64> = results.iter().filter_map(value).collect();
            values.sort_by(f64::total_cmp);
            values.get(values.len().checked_sub(1)? / 2).copied()
        };
        Some(Pace {
            seconds: median(|game| Some(game.seconds as f64))?,
            idle_percent: median(|game| game.idle_percent)?,
            fill_percent: median(|game| game.fill_percent)?,
        })
    }
}

impl Played {
    fn of(bots::Played { recorder, idle }: &bots::Played) -> Played {
        let (game, board) = (recorder.game(), recorder.game().board());
        let percent = |part: u64, whole: u64| game.level().map(|_| (1000 * part / whole.max(1)) as f64 / 10.0);
        Played {
            seed: recorder.replay().setup.number.0,
            score: game.score(),
            level: game.level(),
            left: game.classic().map(|game| game.board().block_count()),
            seconds: game.time().seconds(),
            over: game.outcome().is_some(),
            cleared: game.outcome() == Some(Outcome::Cleared),
            idle_percent: percent(idle.0, game.time().0),
            fill_percent: percent(board.block_count().into(), u64::from(board.width()) * u64::from(board.height())),
        }
    }
}

impl Args {
    pub fn run(self, config: &Config, out: &mut dyn Write) -> Result<()> {
        let wrong = |why: &str| WrongCall(why.to_owned());
        ensure!(self.bot == Bot::Largest || self.mode != Mode::Versus, wrong("Versus takes --players, not --bot"));
        ensure!(self.bot != Bot::Planner || self.mode == Mode::Rush, wrong("only Rush has the --bot planner"));
        let difficulty = difficulty(config, self.mode, self.difficulty.as_deref())?;
        if let Rules::Versus(rules) = difficulty.rules {
            let (skills, record) = (self.players.unwrap_or([Skill::Normal; 2]), |it| self.record(difficulty, &it));
            return duels::play(rules, skills, (self.seed, self.games), record)?.print(self.json, out);
        }
        ensure!(self.players.is_none(), wrong("only Versus has --players"));
        let results = self.play_all(difficulty)?;
        let histogram = |value: fn(&Played) -> Option<i64>| Histogram::of(results.iter().filter_map(value));
        let report = Report {
            mode: self.mode.key(),
            difficulty: &difficulty.name,
            games: self.games,
            clicks_per_second: self.clicks_per_second,
            bot: self.bot,
            medians: Pace::median(&results),
            level: histogram(|game| game.level.map(i64::from)),
            left: histogram(|game| game.left.map(i64::from)),
            score: histogram(|game| Some(game.score)),
            results,
        };
        if self.json { output::json(out, &report) } else { report.print(out) }
    }

    fn play_all(&self, difficulty: &Difficulty) -> Result<Vec<Played>> {
        let mut progress = Progress::start();
        let play = |index: u32| {
            progress.update(f64::from(index) / f64::from(self.games), || format!("{index} of {} games", self.games));
            let number = GameNumber(self.seed.wrapping_add(index.into()));
            let played = bots::run(Setup::new(difficulty.rules.clone(), number), self.bot, self.clicks_per_second);
            self.record(difficulty, played.recorder.replay())?;
            Ok(Played::of(&played))
        };
        (0..self.games).map(play).collect()
    }

    fn record(&self, difficulty: &Difficulty, replay: &Replay) -> Result<()> {
        let Some(dir) = &self.record else { return Ok(()) };
        let game = SavedGame {
            // Not random, so that the same call writes the same bytes.
            id: GameId(replay.setup.number.0),
            difficulty: difficulty.name.clone(),
            daily: None,
            challenge: None,
            dates: Default::default(),
            clearing_line: Vec::new(),
            replay: replay.clone(),
        };
        Ok(write_replay(&dir.join(format!("{}.{}", game.file_stem(), SavedGame::EXTENSION)), &game)?)
    }
}

impl Report<'_> {
    fn print(&self, out: &mut dyn Write) -> Result<()> {
        let (games, rate) = (counted(self.games, "game"), self.clicks_per_second);
        writeln!(out, "{} {}: {games}, clicks per second: {rate}", self.mode, self.difficulty)?;
        let count = |test: fn(&&Played) -> bool| self.results.iter().filter(test).count();
        if self.left.is_some() {
            writeln!(out, "Cleared: {}", count(|game| game.cleared))?;
        }
        if let stopped @ 1.. = count(|game| !game.over) {
            writeln!(out, "Stopped unfinished, as too long to play out: {stopped}")?;
        }
        if let Some(Pace { seconds, idle_percent, fill_percent }) = self.medians {
            writeln!(
                out,
                "Medians: {seconds} seconds, nothing to click for {idle_percent}%, {fill_percent}% full at the end"
            )?;
        }
        for (title, histogram) in [("Level reached", &self.level), ("Blocks left", &self.left), ("Score", &self.score)]
        {
            if let Some(histogram) = histogram {
                writeln!(out)?;
                histogram.print(title, out)?;
            }
        }
        Ok(())
    }
}
