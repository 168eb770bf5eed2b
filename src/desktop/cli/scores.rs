//! `scores`: every top 10.

use super::output::{self, clock, read_store};
use crate::rules::{Mode, RuleKey, Rules, Score};
use crate::store::{Config, Details, Difficulty, Entry, Paths, Store, Table};
use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON, with each entry's rules and replay file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    mode: &'static str,
    difficulty: &'a str,
    rank: usize,
    name: &'a str,
    score: Score,
    date: String,
    seconds: u64,
    best_move: u32,
    seed: u64,
    #[serde(flatten)]
    details: Value,
    rules: Value,
    replay: String,
}

impl Args {
    pub fn run(self, paths: Paths, out: &mut dyn Write) -> Result<()> {
        let mut store = Store::new(paths);
        let scores = read_store(&mut store, Store::load_scores)?;
        if self.json {
            let rows: Vec<Row> = scores.tables().iter().flat_map(|table| rows(table, &store)).collect();
            return output::json(out, &rows);
        }
        if scores.tables().is_empty() {
            writeln!(out, "No scores yet.")?;
        }
        for (index, table) in scores.tables().iter().enumerate() {
            write!(out, "{}", if index == 0 { "" } else { "\n" })?;
            print_table(table, out)?;
        }
        Ok(())
    }
}

fn rows<'a>(table: &'a Table, store: &Store) -> impl Iterator<Item = Row<'a>> {
    (1..).zip(&table.entries).map(|(rank, entry)| Row {
        mode: table.rules.mode().key(),
        difficulty: &table.difficulty,
        rank,
        name: entry.name.as_str(),
        score: entry.score,
        date: entry.date.strftime("%Y-%m-%dT%H:%M:%S").to_string(),
        seconds: entry.time.seconds(),
        best_move: entry.best_move,
        seed: entry.number.0,
        details: match entry.details {
            Details::Classic { left, take_backs, hints, unaided } => {
                json!({"left": left, "take_backs": take_backs, "hints": hints, "cleared": left == 0, "unaided": unaided})
            }
            Details::Arcade { level } => json!({"level": level}),
            Details::Rush { level, best_chain } => json!({"level": level, "best_chain": best_chain}),
            Details::Climb { stage, won, best_click } => json!({"stage": stage, "won": won, "best_click": best_click}),
        },
        rules: values(&table.rules),
        replay: store.entry_file(entry.id).to_string_lossy().into_owned(),
    })
}

/// The name comes last, since no padding lines up names of every script.
fn print_table(table: &Table, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{} {}{}", table.rules.mode().key(), table.difficulty, changes(&table.rules))?;
    let details = match table.rules.mode() {
        Mode::Classic => "left  take-backs  hints  cleared",
        Mode::Arcade => "level",
        Mode::Rush => "level  best chain",
        Mode::Climb => "stage  won  best click",
        Mode::Versus => "",
    };
    let widest = |text: fn(&Entry) -> String| table.entries.iter().map(|it| text(it).len()).fold(5, usize::max);
    let (points, game) = (widest(|it| it.score.to_string()), widest(|it| it.number.to_string()));
    writeln!(
        out,
        "rank  {:>points$}  {details}    time  best move  {:>game$}  date              name",
        "score", "game"
    )?;
    for (rank, Entry { name, score, date, time, best_move, number, details, .. }) in (1..).zip(&table.entries) {
        let details = match *details {
            Details::Classic { left, take_backs, hints, unaided } => {
                let cleared = match (left, unaided) {
                    (0, true) => "unaided",
                    (0, false) => "yes",
                    _ => "no",
                };
                format!("{left:>4}  {take_backs:>10}  {hints:>5}  {cleared:<7}")
            }
            Details::Arcade { level } => format!("{level:>5}"),
            Details::Rush { level, best_chain } => format!("{level:>5}  {best_chain:>10}"),
            Details::Climb { stage, won, best_click } => {
                format!("{stage:>5}  {:<3}  {best_click:>10}", if won { "yes" } else { "no" })
            }
        };
        let (time, date) = (clock(*time), date.strftime("%Y-%m-%d %H:%M"));
        writeln!(
            out,
            "{rank:>4}  {score:>points$}  {details}  {time:>6}  {best_move:>9}  {number:>game$}  {date}  {name}"
        )?;
    }
    Ok(())
}

/// The values that are not the defaults, which tell two tables of one name apart.
fn changes(rules: &Rules) -> String {
    let normal = Config::default().difficulty(rules.mode(), Difficulty::NORMAL).map(|normal| values(&normal.rules));
    let defaults = normal.unwrap_or_default();
    let values = values(rules);
    let changed = values.as_object().into_iter().flatten().filter(|(key, value)| defaults[key] != **value);
    let changed: Vec<String> = changed
        .map(|(key, value)| match value.as_array() {
            Some(levels) => format!("{} changed", output::counted(levels.len() as u64, "level")),
            None => format!("{key} = {value}"),
        })
        .collect();
    if changed.is_empty() { String::new() } else { format!(" ({})", changed.join(", ")) }
}

/// Rule values under their keys in the config.
fn values(rules: &Rules) -> Value {
    // serde puts them under the name of their mode.
    let mut values = json!(rules)[format!("{:?}", rules.mode())].as_object().cloned().unwrap_or_default();
    if let Some(Value::Object(charges)) = values.remove(RuleKey::CHARGES) {
        values.extend(charges);
    }
    values.into()
}
