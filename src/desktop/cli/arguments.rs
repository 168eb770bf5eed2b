//! What several commands make of their arguments.

use super::output::warn;
use crate::desktop::files::{argument, read_replay};
use crate::rules::{Classic, ClassicRules, Mode, Rules};
use crate::session::TIERS;
use crate::store::boards::{ReadError, TypedBoard};
use crate::store::text::{excerpt, printable, suggestion};
use crate::store::{Config, Difficulty, Link, LinkError, Paths, SavedGame, boards};
use anyhow::{Result, anyhow, bail};
use std::num::NonZeroUsize;
use std::path::Path;

/// A fault in the arguments that clap cannot see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

/// Fails unless the call is as it must be.
pub fn require(is_right: bool, why: &str) -> Result<(), WrongCall> {
    if is_right { Ok(()) } else { Err(WrongCall(why.to_owned())) }
}

/// None for a file, whose name may have a `#` too.
pub fn link_in(argument: &Path) -> Result<Option<Link>> {
    match Link::find(&argument.to_string_lossy()) {
        _ if argument.exists() => Ok(None),
        Err(LinkError::NoLink) => Ok(None),
        found => Ok(Some(found.map_err(|error| anyhow!("could not open the link: {error}"))?)),
    }
}

/// The FILE of `replay`, `review`, `share` and `verify`, which may be a link.
pub fn open_replay(file: &Path) -> Result<SavedGame> {
    match link_in(file)? {
        None => Ok(read_replay(file)?),
        Some(Link::Challenge(game)) => match game.challenge.as_ref().filter(|_| game.is_unconfirmed) {
            Some(claim) => {
                bail!("score {} is unconfirmed: that game was too long for a link to hold its moves", claim.score)
            }
            None => Ok(*game),
        },
        Some(_) => bail!("that link names a board, and holds no game"),
    }
}

pub fn load_config(paths: &Paths) -> Result<Config> {
    // The file is only an invitation to edit, and these commands work where nothing can be written.
    Config::create_if_missing(paths).ok();
    // It is read only once, so `--config` may name a pipe or `/dev/null`.
    let config = if paths.config_was_named { argument(&paths.config) } else { paths.config.clone() };
    Config::load_strictly(&Paths { config, ..paths.clone() })
        .map_err(|mistakes| anyhow!(mistakes.to_string().replace('\n', "\nerror: ")))
}

/// Parses `--tier` into the name of its difficulty.
pub fn tier(text: &str) -> Result<String, String> {
    let name = text.parse().ok().and_then(|tier: usize| TIERS.get(tier.checked_sub(1)?));
    name.map(|&name| name.to_owned()).ok_or_else(|| format!("must be from 1 to {}", TIERS.len()))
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

#[derive(clap::Args)]
pub struct Pick {
    /// Which board to take from a file that holds several, counted from 1
    #[arg(long, value_name = "N", requires = "board")]
    pick: Option<NonZeroUsize>,
}

impl Pick {
    pub fn read(&self, file: &Path) -> Result<TypedBoard> {
        let typed = match boards::read_board(&argument(file), self.pick) {
            Err(error @ ReadError::Several { count, .. }) => bail!("{error}; choose one with --pick 1 to {count}"),
            result => result?,
        };
        warn(&typed.doubts);
        Ok(typed)
    }

    /// A game on the board by `rules`, unless the board brought its own scoring.
    pub fn classic(&self, file: &Path, rules: ClassicRules) -> Result<Classic> {
        let TypedBoard { board, score_offset, clear_bonus, .. } = self.read(file)?;
        let rules = ClassicRules {
            score_offset: score_offset.unwrap_or(rules.score_offset),
            clear_bonus: clear_bonus.unwrap_or(rules.clear_bonus),
            ..rules
        };
        let game = Classic::new(rules, board.clone());
        if *game.board() != board {
            warn(["the board's empty columns close before the first move, and moves count columns from then"]);
        }
        Ok(game)
    }
}
