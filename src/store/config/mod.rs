//! `config.toml`: the built-in defaults, with the player's own file laid over them.

mod controls;
mod edit;
mod rules;
mod settings;
mod tree;
mod warnings;

pub use edit::save_settings;
pub use settings::BUILT_IN_THEMES;

use super::text::{self, excerpt, folded, shown};
use super::{Paths, StoreError, disk};
use crate::game::{Mode, Rules};
use crate::rules::{ArcadeRules, ClassicRules};
use crate::settings::Settings;
use std::path::Path;
use tree::{Mistake, Node};

const MAX_BYTES: u64 = 256 << 10;
const TABLES: &[&str] = &["classic", "arcade", "window", "audio", "look", "coach", "controls"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    /// In menu order: easy, normal, then the others as they are written.
    pub classic: Vec<Difficulty>,
    /// In the same order.
    pub arcade: Vec<Difficulty>,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub name: String,
    pub rules: Rules,
}

impl Difficulty {
    /// The name of each mode's own table. It is always there.
    pub const NORMAL: &str = "normal";
    const MAX_NAME_CHARS: usize = 24;

    /// Whether a name is safe to print and fits a menu.
    pub(super) fn is_label(name: &str) -> bool {
        name.chars().count() <= Difficulty::MAX_NAME_CHARS && !name.chars().any(text::is_control)
    }
}

/// Why a config cannot be used, as one line: the file and, where they apply, the line, the key and what it allows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

impl Config {
    /// Every default, with its comment.
    pub const BUILT_IN: &str = include_str!("../../../config.toml");

    /// The defaults, overridden by the player's file if there is one.
    pub fn load(paths: &Paths) -> Result<Config, ConfigError> {
        match disk::read_limited(paths.config_file(), MAX_BYTES) {
            Ok(bytes) => Config::parse(&text::decode(&bytes).0, paths.config_file()),
            Err(error) if error.is_not_found() && !paths.config_was_named() => Ok(Config::default()),
            Err(error) => Err(ConfigError(error.to_string())),
        }
    }

    /// Like [`Config::load`], for a command that reads it only once, so that `--config` may name a pipe or `/dev/null`.
    pub fn load_once(paths: &Paths) -> Result<Config, ConfigError> {
        if !paths.config_was_named() {
            return Config::load(paths);
        }
        let file = paths.config_file();
        let bytes = disk::read_argument(file, MAX_BYTES).map_err(|error| ConfigError(error.to_string()))?;
        Config::parse(&text::decode(&bytes).0, disk::name_of(file))
    }

    /// On first run, gives the player a config with every value commented out.
    pub fn create_if_missing(paths: &Paths) -> Result<(), StoreError> {
        if !paths.config_was_named() && !paths.config_file().exists() {
            disk::create(paths.config_file(), template().as_bytes())?;
        }
        Ok(())
    }

    pub fn difficulties(&self, mode: Mode) -> &[Difficulty] {
        match mode {
            Mode::Classic => &self.classic,
            Mode::Arcade => &self.arcade,
        }
    }

    /// The difficulty of this name, in any letter case.
    pub fn difficulty(&self, mode: Mode, name: &str) -> Option<&Difficulty> {
        self.difficulties(mode).iter().find(|it| folded(&it.name) == folded(name))
    }

    /// `path` is for errors.
    fn parse(text: &str, path: &Path) -> Result<Config, ConfigError> {
        let text = tree::mended(text);
        Config::from_layers(&[Config::BUILT_IN, &text]).map_err(|Mistake { offset, message }| {
            let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            ConfigError(format!("{}, line {line}: {message}", shown(path)))
        })
    }

    /// Each text overrides those before it.
    fn from_layers(texts: &[&str]) -> Result<Config, Mistake> {
        let layers = texts.iter().map(|text| Node::parse(text)).collect::<Result<Vec<_>, _>>()?;
        let (mut classic, mut arcade, mut settings) = (Vec::new(), Vec::new(), settings::blank());
        for layer in &layers {
            for table in layer.entries()? {
                match table.one_of(TABLES).map_err(|unknown| misplaced(table, &layers[0]).unwrap_or(unknown))? {
                    "classic" => classic.push(table),
                    "arcade" => arcade.push(table),
                    name => settings::read(&mut settings, name, table)?,
                }
            }
        }
        Ok(Config {
            classic: rules::difficulties::<ClassicRules>(&classic)?,
            arcade: rules::difficulties::<ArcadeRules>(&arcade)?,
            settings,
        })
    }
}

impl Default for Config {
    fn default() -> Config {
        Config::from_layers(&[Config::BUILT_IN]).expect("the built-in config is tested")
    }
}

/// The mistake of writing a real key above every table.
fn misplaced(key: &Node, built_in: &Node) -> Option<Mistake> {
    let tables = built_in.entries().ok()?.into_iter().filter(|table| table.get(key.name()).is_some());
    let homes: Vec<String> = tables.map(|table| format!("[{}]", table.name())).collect();
    (!homes.is_empty()).then(|| key.mistake(format!("`{}` belongs under {}", excerpt(key.name()), homes.join(" or "))))
}

/// The built-in config with its values commented out. The headers stay, so that removing one `#` is enough.
fn template() -> String {
    let comment_out = |line: &str| if line.starts_with(char::is_alphabetic) { "# " } else { "" };
    Config::BUILT_IN.lines().flat_map(|line| [comment_out(line), line, "\n"]).collect()
}
