use super::text::shown;
use crate::replay::ReplayError;
use std::io;
use std::path::{Path, PathBuf};

/// Why a file could not be used. Each prints as one whole line, cause included.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot {verb} {}: {cause}", shown(path))]
    Io { verb: &'static str, path: PathBuf, cause: io::Error },
    #[error("{} is a folder, pipe or device, not a file", shown(.0))]
    NotAFile(PathBuf),
    #[error("{} is too large: the limit is {}", shown(path), in_units(*limit))]
    TooLarge { path: PathBuf, limit: u64 },
    #[error("cannot use {}: {damage}", shown(path))]
    Damaged { path: PathBuf, damage: Damage },
    #[error("cannot use {}: {cause}", shown(path))]
    Replay { path: PathBuf, cause: ReplayError },
    #[error("{} is from a newer version of Popfall, and is left untouched", shown(.0))]
    Newer(PathBuf),
    #[error("another copy of Popfall has not let go of {}", shown(.0))]
    Locked(PathBuf),
    #[error("that game is open in another window")]
    OpenElsewhere,
    #[error("the disk does not answer")]
    NoAnswer,
    #[error("cannot find a home folder for the config and scores; name a folder with --data-dir")]
    NoHome,
    #[error("settings are not saved until the config is mended: {0}")]
    BrokenConfig(ConfigError),
}

/// Why a config cannot be used, as one line: the file and, where they apply, the line, the key and what it allows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(pub(super) String);

impl StoreError {
    /// For `map_err`.
    pub(super) fn io(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> StoreError {
        move |cause| StoreError::Io { verb, path: path.to_owned(), cause }
    }

    /// Whether there is simply no such file.
    pub fn is_not_found(&self) -> bool {
        matches!(self, StoreError::Io { cause, .. } if cause.kind() == io::ErrorKind::NotFound)
    }

    /// Whether the fault lies in the file's bytes, so that trying again cannot help.
    pub(super) fn is_damage(&self) -> bool {
        matches!(self, StoreError::Damaged { .. } | StoreError::Replay { .. } | StoreError::TooLarge { .. })
    }
}

/// What is wrong with a file's bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("it is not a Popfall {0} file")]
    Foreign(&'static str),
    #[error("it is cut short")]
    CutShort,
    #[error("it has extra bytes at its end")]
    TrailingBytes,
    #[error("it is damaged: its checksum does not match")]
    Checksum,
    #[error("its contents are not valid")]
    Contents,
}

impl Damage {
    pub(super) fn in_file(self, path: &Path) -> StoreError {
        StoreError::Damaged { path: path.to_owned(), damage: self }
    }
}

fn in_units(bytes: u64) -> String {
    match bytes.trailing_zeros() {
        20.. => format!("{} MiB", bytes >> 20),
        10.. => format!("{} KiB", bytes >> 10),
        _ => format!("{bytes} bytes"),
    }
}
