//! Where the player's files live.

use super::StoreError;
use std::path::{Path, PathBuf};

const CONFIG_FILE: &str = "config.toml";

/// The config file and the data folder. Neither need exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paths {
    config_file: PathBuf,
    config_was_named: bool,
    data_dir: PathBuf,
    spare_dirs: Vec<PathBuf>,
}

impl Paths {
    /// Follows `--config` and `--data-dir`, then portable mode, then the platform's folders.
    pub fn resolve(config_file: Option<PathBuf>, data_dir: Option<PathBuf>) -> Result<Paths, StoreError> {
        let usual = match data_dir.or_else(portable_dir) {
            Some(dir) => Paths::in_dir(dir),
            None => Paths::of_platform().ok_or(StoreError::NoHome)?,
        };
        let home = directories::BaseDirs::new().map(|dirs| dirs.home_dir().to_owned());
        let usual = usual.with_spares_in(home.into_iter().chain([std::env::temp_dir()]));
        Ok(match config_file {
            Some(config_file) => Paths { config_file, config_was_named: true, ..usual },
            None => usual,
        })
    }

    /// Everything in one folder.
    pub fn in_dir(dir: impl Into<PathBuf>) -> Paths {
        let data_dir = dir.into();
        Paths { config_file: data_dir.join(CONFIG_FILE), config_was_named: false, data_dir, spare_dirs: Vec::new() }
    }

    /// With a spare folder in each of `parents`. Its name ties it to this data folder.
    pub fn with_spares_in(self, parents: impl IntoIterator<Item = PathBuf>) -> Paths {
        let data_dir = std::path::absolute(&self.data_dir).unwrap_or_default().components().collect::<PathBuf>();
        let name = format!("popfall-unsaved-{:08x}", crc32fast::hash(data_dir.as_os_str().as_encoded_bytes()));
        Paths { spare_dirs: parents.into_iter().map(|parent| parent.join(&name)).collect(), ..self }
    }

    /// Whether the system may remove it.
    pub fn is_temporary(path: &Path) -> bool {
        path.starts_with(std::env::temp_dir())
    }

    /// Where games can be saved when the data folder refuses them, the best first.
    pub(super) fn spare_dirs(&self) -> &[PathBuf] {
        &self.spare_dirs
    }

    fn of_platform() -> Option<Paths> {
        let dirs = directories::ProjectDirs::from("", "", "Popfall")?;
        Some(Paths { config_file: dirs.config_dir().join(CONFIG_FILE), ..Paths::in_dir(dirs.data_dir()) })
    }

    pub fn config_file(&self) -> &Path {
        &self.config_file
    }

    /// Whether `--config` named the file, so that its absence is a typo and not a first run.
    pub(super) fn config_was_named(&self) -> bool {
        self.config_was_named
    }

    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }

    pub fn sounds_dir(&self) -> PathBuf {
        self.data_dir.join("sounds")
    }

    pub fn music_dir(&self) -> PathBuf {
        self.data_dir.join("music")
    }

    pub fn puzzles_dir(&self) -> PathBuf {
        self.data_dir.join("puzzles")
    }

    pub fn languages_dir(&self) -> PathBuf {
        self.data_dir.join("languages")
    }

    pub fn themes_dir(&self) -> PathBuf {
        self.data_dir.join("themes")
    }
}

fn portable_dir() -> Option<PathBuf> {
    let executable = std::env::current_exe().ok()?;
    executable.parent().filter(|dir| dir.join(CONFIG_FILE).is_file()).map(Path::to_path_buf)
}
