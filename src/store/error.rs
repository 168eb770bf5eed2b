use super::text::shown;
use crate::language::{in_english_or, tr};
use crate::replay::ReplayError;
use std::io;
use std::path::{Path, PathBuf};

/// Why a file could not be used. Each prints as one whole line, cause included.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}", verb.failed(path, cause))]
    Io { verb: Verb, path: PathBuf, cause: io::Error },
    #[error("{}", tr!("not-a-file", path = shown(.0)))]
    NotAFile(PathBuf),
    #[error("{}", tr!("too-large", path = shown(path), limit = in_units(*limit)))]
    TooLarge { path: PathBuf, limit: u64 },
    #[error("{}", tr!("cannot-use", path = shown(path), cause = damage))]
    Damaged { path: PathBuf, damage: Damage },
    #[error("{}", tr!("cannot-use", path = shown(path), cause = in_english_or(cause, tr!("replay-unplayable"))))]
    Replay { path: PathBuf, cause: ReplayError },
    #[error("{}", tr!("newer-file", path = shown(.0)))]
    Newer(PathBuf),
    #[error("{}", tr!("locked-file", path = shown(.0)))]
    Locked(PathBuf),
    #[error("{}", tr!("open-elsewhere"))]
    OpenElsewhere,
    #[error("{}", tr!("packs-full", path = shown(.0), most = .1))]
    PacksFull(PathBuf, usize),
    #[error("{} is not an export, so it is not replaced; choose another name", shown(.0))]
    InTheWay(PathBuf),
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error("the disk does not answer")]
    NoAnswer,
    #[error("cannot find a home folder for the config and scores; name a folder with --data-dir")]
    NoHome,
    #[error("{}", tr!("settings-not-saved", error = .0))]
    BrokenConfig(ConfigError),
}

/// What was being done to a file.
#[derive(Clone, Copy, Debug)]
pub enum Verb {
    Read,
    Write,
    WriteIn,
    Remove,
    SetAside,
}

impl Verb {
    fn failed(self, path: &Path, error: &io::Error) -> String {
        let translated = match (error.kind(), error.raw_os_error()) {
            (io::ErrorKind::NotFound, _) => tr!("io-not-found"),
            (io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem, _) => tr!("io-denied"),
            (io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded, _) => tr!("io-full"),
            (_, Some(code)) => tr!("io-other", code),
            (_, None) => error.to_string(),
        };
        let (path, cause) = (shown(path), in_english_or(error, translated));
        match self {
            Verb::Read => tr!("cannot-read", path, cause),
            Verb::Write => tr!("cannot-write", path, cause),
            Verb::WriteIn => tr!("cannot-write-in", path, cause),
            Verb::Remove => tr!("cannot-remove", path, cause),
            Verb::SetAside => tr!("cannot-set-aside", path, cause),
        }
    }
}

/// Why a config cannot be used, as one line: the file and, where they apply, the line, the key and what it allows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(pub(super) String);

/// What is wrong with a config, a pack or a board, and on which line, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    pub line: usize,
    pub message: String,
}

impl Mistake {
    pub fn in_file(&self, path: &Path) -> String {
        tr!("at-line", file = shown(path), line = self.line, message = self.message)
    }
}

impl StoreError {
    /// For `map_err`.
    pub(super) fn io(verb: Verb, path: &Path) -> impl FnOnce(io::Error) -> StoreError {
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
    #[error("{}", tr!("foreign-file", kind = .0))]
    Foreign(&'static str),
    #[error("{}", tr!("cut-short"))]
    CutShort,
    #[error("{}", tr!("extra-bytes"))]
    TrailingBytes,
    #[error("{}", tr!("bad-checksum"))]
    Checksum,
    #[error("{}", tr!("bad-contents"))]
    Contents,
    #[error("{}", tr!("one-players-folder"))]
    OnePlayer,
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
