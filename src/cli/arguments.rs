//! What several commands make of their arguments.

use crate::rules::{ClassicRules, Mode, Rules};
use crate::store::text::{excerpt, printable, suggestion};
use crate::store::{Config, Difficulty, Paths};
use anyhow::{Result, anyhow, bail};

/// A fault in the arguments that clap cannot see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

pub fn load_config(paths: &Paths) -> Result<Config> {
    // The file is only an invitation to edit, and these commands work where nothing can be written.
    Config::create_if_missing(paths).ok();
    Config::load_once(paths).map_err(|mistakes| anyhow!(mistakes.to_string().replace('\n', "\nerror: ")))
}

/// The difficulty that `--difficulty` names, or normal.
pub fn difficulty<'a>(config: &'a Config, mode: Mode, name: Option<&str>) -> Result<&'a Difficulty, WrongCall> {
    let name = name.unwrap_or(Difficulty::NORMAL);
    config.difficulty(mode, name).ok_or_else(|| {
        let known: Vec<&str> = config.difficulties(mode).iter().map(|it| it.name.as_str()).collect();
        WrongCall(format!("{} has no difficulty `{}`; {}", mode.key(), excerpt(name), suggestion(name, &known)))
    })
}

pub fn classic_rules(config: &Config, name: Option<&str>) -> Result<ClassicRules> {
    match &difficulty(config, Mode::Classic, name)? {
        Difficulty { rules: Rules::Classic(rules), .. } => Ok(*rules),
        other => bail!("{} is not a Classic difficulty", printable(&other.name)),
    }
}

/// Parses an option that is a number in a range, fraction or not.
pub fn number_in(least: f64, most: f64) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("must be a number from {least} to {most}"))
    }
}
