//! `config.toml`: the built-in defaults, with the player's own file laid over them.

mod edit;
mod rules;
mod settings;
#[cfg(test)]
mod tests;
mod warnings;

#[cfg(any(test, feature = "devtools"))]
pub use edit::edit;
pub use edit::{DifficultyEdit, add_difficulty, save_difficulty, save_settings};
pub use rules::{Difficulty, rule_value, with_rule_value};
pub use settings::{BUILT_IN_THEMES, SYSTEM_LANGUAGE};

use super::document::{self, Node};
use super::text::{self, excerpt, folded};
use super::{ConfigError, Mistake, Paths, StoreError};
use crate::input;
use crate::language::tr;
use crate::rules::{Mode, Rules};
use crate::settings::Settings;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

const MAX_BYTES: u64 = 256 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    difficulties: BTreeMap<Mode, Vec<Difficulty>>,
    pub settings: Settings,
    /// What the player is told at once: bindings that had to be repaired, or that the file cannot be written back.
    pub notices: Vec<String>,
    /// The lines of the player's file that are left out, and why.
    pub mistakes: Vec<Mistake>,
}

impl Config {
    /// Every default, with its comment.
    pub const BUILT_IN: &str = include_str!("../../../config.toml");

    pub fn shipped() -> &'static Config {
        static SHIPPED: LazyLock<Config> = LazyLock::new(Config::default);
        &SHIPPED
    }

    /// The defaults, overridden by the valid parts of the player's file if there is one.
    pub fn load(paths: &Paths) -> Result<Config, ConfigError> {
        match paths.config.read(MAX_BYTES) {
            Ok(bytes) => {
                let text = text::decode(&bytes).0;
                let mut config = Config::valid_parts(&text, &paths.config)?;
                let garbled = garbled(&text).filter(|_| config.mistakes.is_empty());
                config.notices.extend(garbled.map(|it| tr!("on-line", line = it.line, message = it.message)));
                Ok(config)
            }
            Err(error) if error.is_not_found() && !paths.config_was_named => Ok(Config::default()),
            Err(error) => Err(ConfigError(error.to_string())),
        }
    }

    /// For a command, whose answer would be wrong with a line left out. The error is every mistake, one to a line.
    pub fn load_strictly(paths: &Paths) -> Result<Config, ConfigError> {
        let config = Config::load(paths)?;
        let lines: Vec<String> = config.mistakes.iter().map(|mistake| mistake.in_file(&paths.config)).collect();
        if lines.is_empty() { Ok(config) } else { Err(ConfigError(lines.join("\n"))) }
    }

    /// On first run, gives the player a config with every value commented out.
    pub fn create_if_missing(paths: &Paths) -> Result<(), StoreError> {
        if !paths.config_was_named {
            paths.config.create(template().as_bytes())?;
        }
        Ok(())
    }

    /// In menu order: easy, normal, then the others as they are written.
    pub fn difficulties(&self, mode: Mode) -> &[Difficulty] {
        &self.difficulties[&mode]
    }

    /// The difficulty of this name, in any letter case.
    pub fn difficulty(&self, mode: Mode, name: &str) -> Option<&Difficulty> {
        self.difficulties(mode).iter().find(|it| folded(&it.name) == folded(name))
    }

    /// For a file that is to be written back, which must have no mistake, and no bytes that were lost in reading.
    pub(super) fn parse(text: &str, path: &Path) -> Result<Config, ConfigError> {
        let config = Config::valid_parts(text, path)?;
        match config.mistakes.first().or(garbled(text).as_ref()) {
            Some(mistake) => Err(ConfigError(mistake.in_file(path))),
            None => Ok(config),
        }
    }

    /// `path` is for errors.
    fn valid_parts(text: &str, path: &Path) -> Result<Config, ConfigError> {
        let built_in = Node::parse(Config::BUILT_IN).expect("the built-in config is tested");
        let names = [Mode::ALL.map(Mode::key).to_vec(), settings::tables()].concat();
        match document::read(text, &names, |own| Config::from_layers(&built_in, own, &names)) {
            (Some(config), mistakes) => Ok(Config { mistakes, ..config }),
            (None, mistakes) => Err(ConfigError(mistakes.iter().take(1).map(|first| first.in_file(path)).collect())),
        }
    }

    fn from_layers(built_in: &Node, own: &Node, names: &[&'static str]) -> Result<Config, Mistake> {
        let mut settings = Settings::default();
        let read = |settings: &mut Settings, layer: &Node| -> Result<(), Mistake> {
            for table in layer.entries()? {
                let name = table.one_of(names).map_err(|unknown| misplaced(table, built_in).unwrap_or(unknown))?;
                if !Mode::ALL.map(Mode::key).contains(&name) {
                    settings::read(settings, name, table)?;
                }
            }
            Ok(())
        };
        read(&mut settings, built_in)?;
        settings.default_keys = settings.keys.clone();
        let defaults = settings.clone();
        read(&mut settings, own)?;
        let notices = input::repair(&mut settings, &defaults);
        let mut difficulties = BTreeMap::new();
        for mode in Mode::ALL {
            let defaults = built_in.get(mode.key()).expect("the built-in config has a table for each mode");
            difficulties.insert(mode, rules::difficulties(mode, defaults, own.get(mode.key()))?);
        }
        Ok(Config { difficulties, settings, notices, mistakes: Vec::new() })
    }
}

/// Whether a difficulty has the name of a shipped one, but other rules.
pub fn is_changed(name: &str, rules: &Rules) -> bool {
    Config::shipped().difficulties(rules.mode()).iter().any(|shipped| shipped.name == name && shipped.rules != *rules)
}

/// The first line with bytes that were not UTF-8.
fn garbled(text: &str) -> Option<Mistake> {
    let index = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER))?;
    Some(Mistake { line: index + 1, message: tr!("not-utf-8") })
}

impl Default for Config {
    fn default() -> Config {
        Config::parse("", Path::new("config.toml")).expect("the built-in config is tested")
    }
}

/// The mistake of writing a real key above every table.
fn misplaced(key: &Node, built_in: &Node) -> Option<Mistake> {
    let tables = built_in.entries().ok()?.into_iter().filter(|table| table.get(&key.name).is_some());
    let homes = tables.map(|table| format!("[{}]", table.name)).reduce(|one, other| tr!("one-or-other", one, other));
    homes.map(|homes| key.mistake(tr!("belongs-under", key = excerpt(&key.name), tables = homes)))
}

/// The built-in config with its values commented out. The headers stay, so that removing one `#` is enough.
fn template() -> String {
    let comment_out = |line: &str| if line.starts_with(char::is_alphabetic) { "# " } else { "" };
    Config::BUILT_IN.lines().flat_map(|line| [comment_out(line), line, "\n"]).collect()
}
