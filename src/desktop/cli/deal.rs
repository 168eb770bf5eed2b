use super::classic_rules;
use super::output::note;
use crate::coach::fair_deal;
use crate::rules::GameNumber;
use crate::solver::machine;
use crate::store::Config;
use anyhow::Result;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// A Classic difficulty from the config [default: normal]
    #[arg(long, value_name = "NAME")]
    difficulty: Option<String>,
    /// The game number. Without it, one is chosen as for a new game and printed on standard error
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub fn run(self, config: &Config, out: &mut dyn Write) -> Result<()> {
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
