//! The config as the window sees it: the valid parts of the file, with this run's changes over it.

use crate::jobs::Pending;
use crate::language::tr;
use crate::settings::Settings;
use crate::store::{Comfort, Config, ConfigError, Difficulty, Disk, Paths};
use std::path::PathBuf;

/// Whether the player made it, and so may change and delete it.
pub fn is_own(difficulty: &Difficulty) -> bool {
    Config::shipped().difficulty(difficulty.rules.mode(), &difficulty.name).is_none()
}

pub struct Preferences {
    pub config: Config,
    file: PathBuf,
    /// The file's first mistake, or why it cannot be read.
    pub error: Option<String>,
    /// The player's own, in place of the config's.
    comfort: Option<Comfort>,
    /// The stored ones, with the command line's options over them.
    pub settings: Settings,
    /// Its other mistakes and what is wrong with its bindings, until they are shown.
    pub warnings: Vec<String>,
    /// Only the latest reading counts, as an earlier one may lack a change made since.
    reading: Option<Pending<Result<Config, ConfigError>>>,
}

impl Preferences {
    /// Blocks on the disk.
    pub fn load(paths: &Paths) -> Preferences {
        let (config, file) = (Config::shipped().clone(), paths.config_file().to_owned());
        let (settings, warnings) = (config.settings.clone(), Vec::new());
        let mut preferences =
            Preferences { settings, config, file, comfort: None, error: None, warnings, reading: None };
        preferences.adopt(Config::load(paths));
        preferences
    }

    pub fn reload(&mut self, disk: &Disk) {
        self.reading = Some(disk.read_config());
    }

    /// Applies a change, and has just that change written to the config. Returns the player's comfort, if it changed.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings), disk: &Disk) -> Option<Comfort> {
        let (old, mut stored) = (self.settings.clone(), self.stored());
        change(&mut self.settings);
        let mut new = self.settings.clone();
        stored.adopt_changes(&old, &new);
        if self.comfort.is_some() {
            new = Comfort::of(&old).over(new);
        }
        if new != old {
            self.reading = Some(disk.change_settings(old, new));
        }
        let comfort = self.comfort.as_mut().filter(|comfort| **comfort != Comfort::of(&stored))?;
        *comfort = Comfort::of(&stored);
        Some(comfort.clone())
    }

    pub fn set_comfort(&mut self, comfort: Option<Comfort>) {
        let old = self.stored();
        self.comfort = comfort;
        self.settings.adopt_changes(&old, &self.stored());
    }

    /// The settings without this run's options.
    pub fn stored(&self) -> Settings {
        self.comfort.iter().fold(self.config.settings.clone(), |settings, comfort| comfort.over(settings))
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
        let old = self.stored();
        let others = config.mistakes.iter().skip(1).filter(|mistake| !self.config.mistakes.contains(mistake));
        self.warnings.extend(others.map(|it| tr!("on-line", line = it.line, message = it.message)));
        let is_new = |warning: &&String| !self.config.notices.contains(warning);
        self.warnings.extend(config.notices.iter().filter(is_new).cloned());
        self.config = config;
        self.settings.adopt_changes(&old, &self.stored());
    }
}
