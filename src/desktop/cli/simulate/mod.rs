//! `simulate`: many games by a bot, and how they went.

#[cfg(test)]
mod tests;

use super::arguments::{difficulty, number_in, require, tier};
use super::output::{self, Progress, counted, joined};
use crate::bots::climb::Picks;
use crate::bots::{self, Bot, MAX_PLAY_TIME, Played, rival};
use crate::desktop::files::write_replay;
use crate::replay::{Replay, Setup, Step};
use crate::rules::climb::Perk;
use crate::rules::versus::{Side, Skill, Versus, VersusRules};
use crate::rules::{Engine, Game, GameNumber, Mode, Outcome, Rules, Score};
use crate::store::{Config, Difficulty, GameId, SavedGame};
use anyhow::Result;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};
use std::io::Write;
use std::path::PathBuf;

/// A click that clears this many blocks is a big one.
const BIG_CLEAR: u32 = 15;
const QUARTERS: [u64; 4] = [0, 1, 2, 3];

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

impl Args {
    pub fn run(self, config: &Config, out: &mut dyn Write) -> Result<()> {
        let (is_match, is_climb) = (self.mode == Mode::Versus, self.mode == Mode::Climb);
        require(self.bot == Bot::Largest || !is_match, "Versus takes --players, not --bot")?;
        let has_planner = self.mode == Mode::Rush || is_climb;
        require(self.bot != Bot::Planner || has_planner, "only Rush and Climb have the --bot planner")?;
        require(is_climb || (self.tier.is_none() && self.picks.is_none()), "only Climb has --tier and --picks")?;
        require(is_match || self.players.is_none(), "only Versus has --players")?;
        let difficulty = difficulty(config, self.mode, self.difficulty.as_deref().or(self.tier.as_deref()))?;
        let (mut progress, mut results) = (Progress::start(), Vec::new());
        for (index, number) in (0..self.games).zip(self.numbers()) {
            progress.update(f64::from(index) / f64::from(self.games), || format!("{index} of {} games", self.games));
            let (result, replay) = self.play(Setup::new(difficulty.rules.clone(), number), config.settings.auto_send);
            results.push(to_raw_value(&joined(json!({"seed": number.0}), result))?);
            if let Some(dir) = &self.record {
                let game = bot_game(&difficulty.name, replay);
                write_replay(&dir.join(format!("{}.{}", game.file_stem(), SavedGame::EXTENSION)), &game)?;
            }
        }
        drop(progress);
        let summary = json!({"mode": self.mode, "difficulty": difficulty.name, "games": self.games});
        let (mut report, mut text) = (Report { summary, results }, Vec::new());
        report.summary = joined(report.summary.clone(), self.sum_up(&report, difficulty, &mut text)?);
        for (key, title) in
            [("stage", "Stage reached"), ("level", "Level reached"), ("left", "Blocks left"), ("score", "Score")]
        {
            if let Some(histogram) = Histogram::of(report.games().map_while(|game| game[key].as_i64())) {
                writeln!(text)?;
                histogram.print(title, &mut text)?;
                report.summary[key] = json!(histogram);
            }
        }
        if self.json { output::json(out, &report) } else { Ok(out.write_all(&text)?) }
    }

    /// One game, or one round of Versus, and its result.
    fn play(&self, setup: Setup, auto_send: bool) -> (Value, Replay) {
        let Rules::Versus(rules) = setup.rules else {
            let played = bots::run(setup, self.bot, self.picks.unwrap_or_default(), self.clicks_per_second, auto_send);
            return (result_of(&played), played.recorder.replay().clone());
        };
        let (skills, number) = (self.skills(), setup.number);
        let rules = self.round(rules);
        let (mut game, mut steps) = (Versus::start(rules, number), Vec::new());
        let record = |tick, command| steps.push(Step { tick, command });
        rival::play_round(&mut game, &mut rival::rivals(skills, number), MAX_PLAY_TIME, record);
        let result = json!({"winner": game.winner().map(Side::number), "seconds": game.time().seconds()});
        let setup = Setup::new(Rules::Versus(rules), number);
        (result, Replay { setup, steps, length: game.time(), score: game.score() })
    }

    fn numbers(&self) -> impl Iterator<Item = GameNumber> {
        (0..self.games).map(|index| GameNumber(self.seed.wrapping_add(index.into())))
    }

    fn round(&self, rules: VersusRules) -> VersusRules {
        VersusRules { rival: Some(self.skills()[Side::Right]), rounds_to_win: 1, ..rules }
    }

    fn skills(&self) -> [Skill; 2] {
        self.players.unwrap_or([Skill::Normal; 2])
    }

    /// Writes what the results come to as text, and returns it as JSON.
    fn sum_up(
        &self,
        report: &Report,
        Difficulty { name, rules, .. }: &Difficulty,
        text: &mut dyn Write,
    ) -> Result<Value> {
        let count = |key: &str, value: Value| report.games().filter(|game| game[key] == value).count();
        let share = |wins: usize| format!("won {wins} ({:.1}%)", 100.0 * wins as f64 / f64::from(self.games));
        if let Rules::Versus(rules) = *rules {
            let fill = |number| rival::fill_after_attacks(self.round(rules), self.skills()[Side::Right], number);
            let fill = median(self.numbers().map(fill).map(f64::from)) as u32;
            let (players, wins) = (self.skills().map(Skill::key), [1, 2].map(|side| count("winner", side.into())));
            let (draws, seconds) = (count("winner", Value::Null), report.median("/seconds") as u64);
            writeln!(text, "versus: {}, median {seconds} seconds", counted(self.games, "round"))?;
            for side in Side::BOTH {
                writeln!(text, "Player {}, {}: {}", side.number(), players[side], share(wins[side]))?;
            }
            writeln!(text, "Draws: {draws}\nAfter 72 blocks in 12 seconds, player 2 is {fill}% full")?;
            return Ok(json!({
                "players": players, "wins": wins, "draws": draws,
                "median_seconds": seconds, "fill_after_attacks_percent": fill,
            }));
        }
        if self.mode == Mode::Climb {
            let wins = count("won", true.into());
            writeln!(text, "climb {name}: {}, {}", counted(self.games, "run"), share(wins))?;
            let won = report.games().filter(|run| run["won"] == true);
            let perks: Vec<Value> = won.flat_map(|run| run["perks"].as_array().cloned()).flatten().collect();
            let wins_with = |perk| perks.iter().filter(|&it| *it == json!(perk)).count();
            if let Some((wins @ 1.., perk)) = Perk::ALL.iter().map(|perk| (wins_with(perk), perk)).max() {
                writeln!(text, "The perk in most wins: {}, in {wins}", format!("{perk:?}").to_lowercase())?;
            }
            return Ok(json!({"bot": self.bot, "picks": self.picks.unwrap_or_default(), "wins": wins}));
        }
        let (games, rate) = (counted(self.games, "game"), self.clicks_per_second);
        let summary = json!({"clicks_per_second": rate, "bot": self.bot});
        writeln!(text, "{} {name}: {games}, clicks per second: {rate}", self.mode.key())?;
        if self.mode == Mode::Classic {
            writeln!(text, "Cleared: {}", count("left", 0.into()))?;
        }
        if let stopped @ 1.. = count("over", false.into()) {
            writeln!(text, "Stopped unfinished, as too long to play out: {stopped}")?;
        }
        if self.mode == Mode::Classic {
            return Ok(summary);
        }
        let [seconds, idle, fill] = ["/seconds", "/idle_percent", "/fill_percent"].map(|key| report.median(key));
        let mut medians = json!({"seconds": seconds, "idle_percent": idle, "fill_percent": fill});
        writeln!(text, "Medians: {seconds} seconds, nothing to click for {idle}%, {fill}% full at the end")?;
        if self.mode == Mode::Rush {
            let quarters = |key: &str| QUARTERS.map(|quarter| report.median(&format!("/{key}/{quarter}")));
            let (clears, points) = (quarters("big_clears").map(|it| it as u32), quarters("points_percent"));
            medians = joined(medians, json!({"big_clears": clears, "points_percent": points}));
            writeln!(
                text,
                "Clears of {BIG_CLEAR} or more in each quarter: {}",
                clears.map(|it| it.to_string()).join(", ")
            )?;
            writeln!(text, "Points in each quarter: {}", points.map(|it| format!("{it}%")).join(", "))?;
        }
        Ok(joined(summary, json!({"medians": medians})))
    }
}

fn result_of(Played { recorder, idle, clears }: &Played) -> Value {
    let (game, board) = (recorder.game(), recorder.game().board());
    let (score, seconds, over) = (game.score(), game.time().seconds(), game.outcome().is_some());
    let percent = |part: u64, whole: u64| (1000 * part / whole.max(1)) as f64 / 10.0;
    let timed = json!({
        "score": score, "level": game.level(), "seconds": seconds, "over": over,
        "idle_percent": percent(idle.0, game.time().0),
        "fill_percent": percent(board.block_count().into(), u64::from(board.width()) * u64::from(board.height())),
    });
    match game {
        Game::Classic(_) => json!({"score": score, "left": board.block_count(), "seconds": seconds, "over": over}),
        Game::Arcade(_) | Game::Versus(_) => timed,
        Game::Rush(_) => {
            let within = |quarter| clears.iter().filter(move |(time, ..)| 4 * time.0 / (game.time().0 + 1) == quarter);
            let big = QUARTERS.map(|it| within(it).filter(|&&(_, blocks, _)| blocks >= BIG_CLEAR).count());
            let points = QUARTERS.map(|it| within(it).map(|&(.., points)| points).fold(0, Score::saturating_add));
            let shares = points.map(|it| (1000.0 * it as f64 / score.max(1) as f64).floor() / 10.0);
            joined(timed, json!({"big_clears": big, "points_percent": shares}))
        }
        Game::Climb(run) => {
            let won = game.outcome() == Some(Outcome::Cleared);
            json!({"score": score, "stage": run.level(), "won": won, "perks": run.perks()})
        }
    }
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    summary: Value,
    /// As text, since a million parsed ones would take a gigabyte.
    results: Vec<Box<RawValue>>,
}

impl Report {
    fn games(&self) -> impl Iterator<Item = Value> {
        self.results.iter().filter_map(|game| serde_json::from_str(game.get()).ok())
    }

    /// Of the number at a JSON pointer in each result.
    fn median(&self, pointer: &str) -> f64 {
        median(self.games().filter_map(|game| game.pointer(pointer)?.as_f64()))
    }
}

/// The lower one, if there are two.
fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or_default()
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
