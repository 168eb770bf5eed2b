//! `simulate`: many games by a bot, and how they went.

mod climb;
#[cfg(test)]
mod tests;

use super::arguments::{difficulty, number_in, require, tier};
use super::output::{self, Progress, counted};
use crate::bots::climb::Picks;
use crate::bots::{self, BIG_CLEAR, Bot, MAX_PLAY_TIME, rival};
use crate::desktop::files::write_replay;
use crate::replay::{Replay, Setup, Step};
use crate::rules::versus::{Side, Skill, Versus, VersusRules};
use crate::rules::{Engine, GameNumber, Mode, Outcome, Rules, Score};
use crate::store::{Config, Difficulty, GameId, SavedGame};
use anyhow::Result;
use serde::Serialize;
use std::array::from_fn;
use std::cmp::Ordering;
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
    /// The tier of Climb, 1 to 6 [default: 1]
    #[arg(long, value_name = "N", value_parser = tier, conflicts_with = "difficulty")]
    tier: Option<String>,
    /// How the bot chooses its perks in Climb [default: best]
    #[arg(long, value_enum, ignore_case = true)]
    picks: Option<Picks>,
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
    /// The two computer rivals of Versus: easy, normal, hard, or a name or place on the ladder, 1 to 8 [default: normal,normal]
    #[arg(long, value_name = "A,B", value_parser = players, conflicts_with = "clicks_per_second")]
    players: Option<[Skill; 2]>,
    /// Write one replay per game into this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Print JSON, with every game's result
    #[arg(long)]
    json: bool,
}

/// Parses `--players`.
fn players(text: &str) -> Result<[Skill; 2], String> {
    let pair = text.split_once(',').and_then(|(left, right)| Some([Skill::named(left)?, Skill::named(right)?]));
    pair.ok_or_else(|| "must be two of easy, normal and hard, or places from 1 to 8, like easy,hard or 2,3".to_owned())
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
    #[serde(flatten)]
    quarters: Option<Quarters>,
}

/// How a game of Rush went in each quarter of its time.
#[derive(Serialize)]
struct Quarters {
    big_clears: [u32; 4],
    points_percent: [f64; 4],
}

impl Quarters {
    fn median(results: &[Played]) -> Option<Quarters> {
        let games = || results.iter().filter_map(|game| game.quarters.as_ref());
        games().next().map(|_| Quarters {
            big_clears: from_fn(|index| median(games().map(|it| it.big_clears[index])).unwrap_or_default()),
            points_percent: from_fn(|index| median(games().map(|it| it.points_percent[index])).unwrap_or_default()),
        })
    }
}

/// How games against the clock went.
#[derive(Serialize)]
struct Pace {
    seconds: f64,
    /// Of the play time, with nothing to click.
    idle_percent: f64,
    /// Of the field, at the end.
    fill_percent: f64,
    #[serde(flatten)]
    quarters: Option<Quarters>,
}

impl Pace {
    fn median(results: &[Played]) -> Option<Pace> {
        Some(Pace {
            seconds: median(results.iter().map(|game| game.seconds as f64))?,
            idle_percent: median(results.iter().filter_map(|game| game.idle_percent))?,
            fill_percent: median(results.iter().filter_map(|game| game.fill_percent))?,
            quarters: Quarters::median(results),
        })
    }
}

impl Played {
    fn of(played @ bots::Played { recorder, idle, .. }: &bots::Played) -> Played {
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
            quarters: played.quarters().map(|quarters| Quarters {
                big_clears: quarters.map(|it| it.big_clears),
                points_percent: quarters
                    .map(|it| (1000.0 * it.points as f64 / game.score().max(1) as f64).floor() / 10.0),
            }),
        }
    }
}

impl Args {
    pub fn run(self, config: &Config, out: &mut dyn Write) -> Result<()> {
        require(self.bot == Bot::Largest || self.mode != Mode::Versus, "Versus takes --players, not --bot")?;
        let is_climb = self.mode == Mode::Climb;
        require(
            self.bot != Bot::Planner || self.mode == Mode::Rush || is_climb,
            "only Rush and Climb have the --bot planner",
        )?;
        require(is_climb || (self.tier.is_none() && self.picks.is_none()), "only Climb has --tier and --picks")?;
        let difficulty = difficulty(config, self.mode, self.difficulty.as_deref().or(self.tier.as_deref()))?;
        if let Rules::Versus(rules) = difficulty.rules {
            let report = self.play_rounds(difficulty, rules)?;
            return if self.json { output::json(out, &report) } else { report.print(out) };
        }
        require(self.players.is_none(), "only Versus has --players")?;
        if is_climb {
            return self.climb(difficulty, out);
        }
        let results = self.play_all(difficulty, "games", |number| {
            let played = self.play(difficulty, number, config.settings.auto_send);
            (Played::of(&played), played.recorder.replay().clone())
        })?;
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

    fn play(&self, difficulty: &Difficulty, number: GameNumber, auto_send: bool) -> bots::Played {
        let setup = Setup::new(difficulty.rules.clone(), number);
        bots::run(setup, self.bot, self.picks.unwrap_or_default(), self.clicks_per_second, auto_send)
    }

    fn climb(&self, difficulty: &Difficulty, out: &mut dyn Write) -> Result<()> {
        let results = self.play_all(difficulty, "runs", |number| {
            let recorder = self.play(difficulty, number, false).recorder;
            (recorder.game().climb().map(|game| climb::Run::of(number, game)), recorder.replay().clone())
        })?;
        let results: Vec<_> = results.into_iter().flatten().collect();
        let report = climb::Report {
            mode: self.mode.key(),
            difficulty: &difficulty.name,
            games: self.games,
            bot: self.bot,
            picks: self.picks.unwrap_or_default(),
            wins: results.iter().filter(|run| run.won).count(),
            results,
        };
        if self.json {
            return output::json(out, &report);
        }
        report.print(out)?;
        let stages = Histogram::of(report.results.iter().map(|run| run.stage.into()));
        let scores = Histogram::of(report.results.iter().map(|run| run.score));
        for (title, histogram) in ["Stage reached", "Score"].into_iter().zip(stages.iter().chain(&scores)) {
            writeln!(out)?;
            histogram.print(title, out)?;
        }
        Ok(())
    }

    /// Single rounds of Versus, between two computer rivals.
    fn play_rounds(&self, difficulty: &Difficulty, rules: VersusRules) -> Result<VersusReport> {
        let skills = self.players.unwrap_or([Skill::Normal; 2]);
        let rules = VersusRules { rival: Some(skills[Side::Right]), rounds_to_win: 1, ..rules };
        let results = self.play_all(difficulty, "rounds", |number| {
            let (mut game, mut steps) = (Versus::start(rules, number), Vec::new());
            let record = |tick, command| steps.push(Step { tick, command });
            rival::play_round(&mut game, &mut rival::rivals(skills, number), MAX_PLAY_TIME, record);
            let round =
                Round { seed: number.0, winner: game.winner().map(Side::number), seconds: game.time().seconds() };
            let setup = Setup::new(Rules::Versus(rules), number);
            (round, Replay { setup, steps, length: game.time(), score: game.score() })
        })?;
        let fill = |round: &Round| rival::fill_after_attacks(rules, skills[Side::Right], GameNumber(round.seed));
        let won_by = |winner| results.iter().filter(|round| round.winner == winner).count();
        Ok(VersusReport {
            mode: self.mode.key(),
            players: skills.map(Skill::key),
            games: self.games,
            wins: Side::BOTH.map(|side| won_by(Some(side.number()))),
            draws: won_by(None),
            median_seconds: median(results.iter().map(|round| round.seconds)).unwrap_or_default(),
            fill_after_attacks_percent: median(results.iter().map(fill)).unwrap_or_default(),
            results,
        })
    }

    /// Plays each game number, and writes its replay if that was asked for.
    fn play_all<T>(
        &self,
        difficulty: &Difficulty,
        noun: &str,
        play: impl Fn(GameNumber) -> (T, Replay),
    ) -> Result<Vec<T>> {
        let (mut progress, mut results) = (Progress::start(), Vec::new());
        for index in 0..self.games {
            progress.update(f64::from(index) / f64::from(self.games), || format!("{index} of {} {noun}", self.games));
            let (result, replay) = play(GameNumber(self.seed.wrapping_add(index.into())));
            if let Some(dir) = &self.record {
                let game = bot_game(&difficulty.name, replay);
                write_replay(&dir.join(format!("{}.{}", game.file_stem(), SavedGame::EXTENSION)), &game)?;
            }
            results.push(result);
        }
        Ok(results)
    }
}

/// Its ID is not random, so that the same call writes the same bytes.
pub fn bot_game(difficulty: &str, replay: Replay) -> SavedGame {
    SavedGame {
        id: GameId(replay.setup.number.0),
        difficulty: difficulty.to_owned(),
        daily: None,
        challenge: None,
        dates: Default::default(),
        is_unconfirmed: false,
        clearing_line: Vec::new(),
        replay,
    }
}

/// The lower one, if there are two.
fn median<T: Copy + PartialOrd>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    values.get(values.len().checked_sub(1)? / 2).copied()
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
        if let Some(Pace { seconds, idle_percent, fill_percent, quarters }) = &self.medians {
            writeln!(
                out,
                "Medians: {seconds} seconds, nothing to click for {idle_percent}%, {fill_percent}% full at the end"
            )?;
            if let Some(Quarters { big_clears, points_percent }) = quarters {
                let (clears, points) = (big_clears.map(|it| it.to_string()), points_percent.map(|it| format!("{it}%")));
                writeln!(out, "Clears of {BIG_CLEAR} or more in each quarter: {}", clears.join(", "))?;
                writeln!(out, "Points in each quarter: {}", points.join(", "))?;
            }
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

#[derive(Serialize)]
struct VersusReport {
    mode: &'static str,
    players: [&'static str; 2],
    games: u32,
    wins: [usize; 2],
    draws: usize,
    median_seconds: u64,
    fill_after_attacks_percent: u32,
    results: Vec<Round>,
}

#[derive(Serialize)]
struct Round {
    seed: u64,
    winner: Option<u8>,
    seconds: u64,
}

impl VersusReport {
    fn print(&self, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "versus: {}, median {} seconds", counted(self.games, "round"), self.median_seconds)?;
        for side in Side::BOTH {
            let (wins, skill) = (self.wins[side], self.players[side]);
            let percent = 100.0 * wins as f64 / f64::from(self.games);
            writeln!(out, "Player {}, {skill}: won {wins} ({percent:.1}%)", side.number())?;
        }
        writeln!(out, "Draws: {}", self.draws)?;
        Ok(writeln!(out, "After 72 blocks in 12 seconds, player 2 is {}% full", self.fill_after_attacks_percent)?)
    }
}

const MAX_BARS: i128 = 16;
const BAR_WIDTH: usize = 40;

/// Many whole numbers, summed up.
#[derive(Serialize)]
struct Histogram {
    min: i64,
    median: i64,
    mean: f64,
    max: i64,
    bars: Vec<Bar>,
}

/// How many values lie between two, both included.
#[derive(Serialize)]
struct Bar {
    from: i64,
    to: i64,
    games: usize,
}

impl Histogram {
    /// Bars are 1, 2 or 5 times a power of ten wide. None for no values.
    fn of(values: impl Iterator<Item = i64>) -> Option<Histogram> {
        let mut values: Vec<i64> = values.collect();
        values.sort_unstable();
        let (&min, &max) = (values.first()?, values.last()?);
        // Wider than the values, whose range may span all of i64.
        let bar_of = |value: i64, width: i128| i128::from(value).div_euclid(width);
        let mut widths = (0..20).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_i128.pow(zeros)));
        let width = widths.find(|&width| bar_of(max, width) - bar_of(min, width) < MAX_BARS)?;
        let narrow = |edge: i128| edge.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let bars = (bar_of(min, width)..=bar_of(max, width)).map(|bar| Bar {
            from: narrow(bar * width),
            to: narrow((bar + 1) * width - 1),
            games: values.iter().filter(|&&value| bar_of(value, width) == bar).count(),
        });
        let mean = values.iter().map(|&value| value as f64).sum::<f64>() / values.len() as f64;
        Some(Histogram { min, median: values[(values.len() - 1) / 2], mean, max, bars: bars.collect() })
    }

    fn print(&self, title: &str, out: &mut dyn Write) -> Result<()> {
        let Histogram { min, median, mean, max, bars } = self;
        writeln!(out, "{title}: median {median}, mean {mean:.1}, from {min} to {max}")?;
        let label =
            |bar: &Bar| if bar.from == bar.to { bar.to.to_string() } else { format!("{} to {}", bar.from, bar.to) };
        let label_width = bars.iter().map(|bar| label(bar).len()).max().unwrap_or(0);
        let most = bars.iter().map(|bar| bar.games).max().unwrap_or(1);
        for bar in bars {
            let marks = "#".repeat((bar.games * BAR_WIDTH).div_ceil(most));
            writeln!(out, "  {}", format!("{:>label_width$} {:>5} {marks}", label(bar), bar.games).trim_end())?;
        }
        Ok(())
    }
}
