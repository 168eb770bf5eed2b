//! The config as the window sees it: the valid parts of the file, with this run's changes over it.

use crate::jobs::Pending;
use crate::language::tr;
use crate::rules::Rules;
use crate::settings::Settings;
use crate::store::{Config, ConfigError, Difficulty, Disk, Paths};
use std::path::PathBuf;
use std::sync::LazyLock;

static SHIPPED: LazyLock<Config> = LazyLock::new(Config::default);

/// Whether a difficulty has the name of a shipped one, but other rules.
pub fn is_changed(name: &str, rules: &Rules) -> bool {
    SHIPPED.difficulties(rules.mode()).iter().any(|shipped| shipped.name == name && shipped.rules != *rules)
}

/// Whether the player made it, and so may change and delete it.
pub fn is_own(difficulty: &Difficulty) -> bool {
    SHIPPED.difficulty(difficulty.rules.mode(), &difficulty.name).is_none()
}

pub struct Preferences {
    pub config: Config,
    file: PathBuf,
    /// The file's first mistake, or why it cannot be read.
    pub error: Option<String>,
    /// The config's, with the command line's options over them.
    pub settings: Settings,
    /// Its other mistakes and what is wrong with its bindings, until they are shown.
    pub warnings: Vec<String>,
    /// Only the latest reading counts, as an earlier one may lack a change made since.
    reading: Option<Pending<Result<Config, ConfigError>>>,
}

impl Preferences {
    /// Blocks on the disk.
    pub fn load(paths: &Paths) -> Preferences {
        let (config, file, settings) = (SHIPPED.clone(), paths.config_file().to_owned(), SHIPPED.settings.clone());
        let mut preferences = Preferences { settings, config, file, error: None, warnings: Vec::new(), reading: None };
        preferences.adopt(Config::load(paths));
        preferences
    }

    pub fn reload(&mut self, disk: &Disk) {
        self.reading = Some(disk.read_config());
    }

    /// Applies a change, and has just that change written to the player's file.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings), disk: &Disk) {
        let old = self.settings.clone();
        change(&mut self.settings);
        if self.settings != old {
            self.reading = Some(disk.change_settings(old, self.settings.clone()));
        }
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn poll(&mut self) {
        if let Some(read) = self.reading.as_ref().and_then(Pending::poll) {
            self.reading = None;
            self.adopt(read);
        }
    }

    /// A file that cannot be read leaves the last values in force.
    fn adopt(&mut self, read: Result<Config, ConfigError>) {
        let config = match read {
            Ok(config) => config,
            Err(error) => return self.error = Some(error.to_string()),
        };
        self.error = config.mistakes.first().map(|first| first.in_file(&self.file));
        self.settings.adopt_changes(&self.config.settings, &config.settings);
        let others = config.mistakes.iter().skip(1).filter(|mistake| !self.config.mistakes.contains(mistake));
        self.warnings.extend(others.map(|it| tr!("on-line", line = it.line, message = it.message)));
        let is_new = |warning: &&String| !self.config.notices.contains(warning);
        self.warnings.extend(config.notices.iter().filter(is_new).cloned());
        self.config = config;
    }
}
