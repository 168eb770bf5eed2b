//! `scores`: every top 10.

use super::output::{self, clock, read_store};
use crate::rules::{RuleKey, Rules};
use crate::store::{Config, Details, Difficulty, Entry, Paths, Store, Table};
use anyhow::Result;
use serde_json::{Value, json};
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON, with each entry's rules and replay file
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, paths: Paths, out: &mut dyn Write) -> Result<()> {
        let mut store = Store::new(paths);
        let scores = read_store(&mut store, Store::load_scores)?;
        if self.json {
            let rows: Vec<Value> = scores.tables().iter().flat_map(|table| rows(table, &store)).collect();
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

fn rows(table: &Table, store: &Store) -> impl Iterator<Item = Value> {
    table.entries.iter().zip(1..).map(move |(entry, rank)| {
        let common = json!({
            "mode": table.rules.mode(), "difficulty": table.difficulty, "rank": rank, "name": entry.name,
            "score": entry.score, "date": entry.date.strftime("%Y-%m-%dT%H:%M:%S").to_string(),
            "seconds": entry.time.seconds(), "best_move": entry.best_move, "seed": entry.number.0,
            "rules": values(&table.rules), "replay": store.entry_file(entry.id).to_string_lossy(),
        });
        output::joined(common, details(entry))
    })
}

/// What only its mode has.
fn details(entry: &Entry) -> Value {
    match entry.details {
        Details::Classic { left, take_backs, hints, unaided } => {
            json!({"left": left, "take_backs": take_backs, "hints": hints, "cleared": left == 0, "unaided": unaided})
        }
        Details::Arcade { level } => json!({"level": level}),
        Details::Rush { level, best_chain } => json!({"level": level, "best_chain": best_chain}),
        Details::Climb { stage, won, best_click } => json!({"stage": stage, "won": won, "best_click": best_click}),
    }
}

/// The headings of an entry's details, and their cells.
fn detail_columns(entry: &Entry) -> [String; 2] {
    let (details, mut lines) = (details(entry), [String::new(), String::new()]);
    for (key, value) in details.as_object().into_iter().flatten().filter(|(key, _)| *key != "unaided") {
        let (heading, width) = (key.replace("take_", "take-").replace('_', " "), key.len());
        lines[0] += &format!("{heading}  ");
        lines[1] += &match value {
            Value::Bool(true) => format!("{:width$}  ", if details["unaided"] == true { "unaided" } else { "yes" }),
            Value::Bool(false) => format!("{:width$}  ", "no"),
            number => format!("{:>width$}  ", number.to_string()),
        };
    }
    lines
}

/// The name comes last, since no padding lines up names of every script.
fn print_table(table: &Table, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{} {}{}", table.rules.mode().key(), table.difficulty, changes(&table.rules))?;
    let widest = |text: fn(&Entry) -> String| table.entries.iter().map(|it| text(it).len()).fold(5, usize::max);
    let (points, game) = (widest(|it| it.score.to_string()), widest(|it| it.number.to_string()));
    for (rank, entry @ Entry { name, score, date, time, best_move, number, .. }) in (1..).zip(&table.entries) {
        let ([headings, cells], time, date) = (detail_columns(entry), clock(*time), date.strftime("%Y-%m-%d %H:%M"));
        if rank == 1 {
            let (score, number) = ("score", "game");
            writeln!(
                out,
                "rank  {score:>points$}  {headings}  time  best move  {number:>game$}  date              name"
            )?;
        }
        writeln!(
            out,
            "{rank:>4}  {score:>points$}  {cells}{time:>6}  {best_move:>9}  {number:>game$}  {date}  {name}"
        )?;
    }
    Ok(())
}

/// The values that are not the defaults, which tell two tables of one name apart.
fn changes(rules: &Rules) -> String {
    let normal = Config::default().difficulty(rules.mode(), Difficulty::NORMAL).map(|normal| values(&normal.rules));
    let defaults = normal.unwrap_or_default();
    let mut values = values(rules);
    values.sort_all_objects();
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
