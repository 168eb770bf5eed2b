//! `config`, and `levels`, which prints what the config makes of Arcade.

use super::arguments::{difficulty, load_config};
use super::output::{self, warn};
use crate::desktop::files::{argument, is_stdin};
use crate::rules::{Level, Mode, Rules};
use crate::store::text::shown;
use crate::store::{Config, Paths};
use anyhow::{Result, bail};
use serde::Serialize;
use std::io::Write;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Validate the config, and warn of values that have no effect
    Check,
    /// Print the config's path
    Path,
    /// Print every default, with comments
    Default,
}

impl Task {
    pub fn run(self, paths: &Paths, out: &mut dyn Write) -> Result<()> {
        match self {
            Task::Check => {
                let config = load_config(paths)?;
                warn(config.warnings(paths));
                let file = paths.config_file();
                let state =
                    if is_stdin(file) || file.exists() { "is valid" } else { "is absent, so the defaults apply" };
                writeln!(out, "{} {state}", shown(&argument(file)))?;
                for mode in Mode::ALL {
                    let names: Vec<&str> = config.difficulties(mode).iter().map(|it| it.name.as_str()).collect();
                    writeln!(out, "{} difficulties: {}", mode.key(), names.join(", "))?;
                }
            }
            Task::Path => {
                // The next step is an editor, which should find the commented defaults there.
                Config::create_if_missing(paths).ok();
                writeln!(out, "{}", shown(paths.config_file()))?;
            }
            Task::Default => out.write_all(Config::BUILT_IN.as_bytes())?,
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Levels {
    /// An Arcade difficulty from the config [default: normal]
    #[arg(long, value_name = "NAME")]
    difficulty: Option<String>,
    /// How many levels, from level 1
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    level: u32,
    columns: u32,
    colors: u8,
    interval_ms: u32,
    stray_percent: u8,
}

impl Levels {
    pub fn run(self, config: &Config, out: &mut dyn Write) -> Result<()> {
        let Rules::Arcade(rules) = &difficulty(config, Mode::Arcade, self.difficulty.as_deref())?.rules else {
            bail!("only Arcade has levels");
        };
        let rows = (1..=self.count).map(|level| {
            let Level { columns, colors, interval_ms, stray_percent, .. } = rules.level(level);
            Row { level, columns, colors, interval_ms, stray_percent }
        });
        if self.json {
            return output::json(out, &rows.collect::<Vec<_>>());
        }
        writeln!(out, "level  columns  colors  interval_ms  stray_percent")?;
        for Row { level, columns, colors, interval_ms, stray_percent } in rows {
            writeln!(out, "{level:>5}  {columns:>7}  {colors:>6}  {interval_ms:>11}  {stray_percent:>13}")?;
        }
        Ok(())
    }
}
