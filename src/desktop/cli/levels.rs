use super::{difficulty, output};
use crate::rules::{Level, Mode, Rules};
use crate::store::Config;
use anyhow::{Result, bail};
use serde::Serialize;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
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

impl Args {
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
