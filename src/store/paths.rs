//! Where the player's files live, and the one way to reach them.

use super::error::Verb;
use super::{PlayerId, StoreError};
use crate::host::{Lock, Metadata, Reader, Storage};
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, ops};

/// The config file and the data folder. Neither need exist yet.
#[derive(Clone, Debug)]
pub struct Paths {
    pub config: StorePath,
    /// If `--config` named it, its absence is a typo and not a first run.
    pub config_was_named: bool,
    pub data: StorePath,
    /// Whose files to open. With none, those of the player who was chosen last.
    pub player: Option<PlayerId>,
    /// Where games can be saved when the data folder refuses them, the best first.
    pub spare_dirs: Vec<StorePath>,
    /// The system may remove what is in it.
    pub temp_dir: Option<PathBuf>,
}

impl Paths {
    pub const CONFIG_FILE: &str = "config.toml";

    pub fn new(data: StorePath) -> Paths {
        let config = data.join(Paths::CONFIG_FILE);
        Paths { config, config_was_named: false, data, player: None, spare_dirs: Vec::new(), temp_dir: None }
    }

    pub fn is_temporary(&self, path: &Path) -> bool {
        self.temp_dir.as_ref().is_some_and(|dir| path.starts_with(dir))
    }

    pub fn config_file(&self) -> &Path {
        &self.config
    }

    pub fn data_dir(&self) -> &Path {
        &self.data
    }

    pub fn sounds_dir(&self) -> StorePath {
        self.data.join("sounds")
    }

    pub fn music_dir(&self) -> StorePath {
        self.data.join("music")
    }

    pub fn exports_dir(&self) -> StorePath {
        self.data.join("exports")
    }

    pub fn imports_dir(&self) -> StorePath {
        self.data.join("imports")
    }

    pub fn puzzles_dir(&self) -> StorePath {
        self.data.join("puzzles")
    }

    pub fn languages_dir(&self) -> StorePath {
        self.data.join("languages")
    }

    pub fn themes_dir(&self) -> StorePath {
        self.data.join("themes")
    }
}

/// A name in the host's storage. Whatever reaches the storage blocks, and its errors name the file.
#[derive(Clone)]
pub struct StorePath {
    storage: &'static dyn Storage,
    path: PathBuf,
    is_read_only: bool,
}

impl StorePath {
    pub fn new(storage: &'static dyn Storage, path: PathBuf) -> StorePath {
        StorePath { storage, path, is_read_only: false }
    }

    /// Another name in the same storage.
    pub fn at(&self, path: impl Into<PathBuf>) -> StorePath {
        StorePath { path: path.into(), ..*self }
    }

    /// Nothing can be written or locked through it, or through any name that is made from it.
    pub(super) fn read_only(&self) -> StorePath {
        StorePath { is_read_only: true, ..self.clone() }
    }

    pub fn join(&self, name: impl AsRef<Path>) -> StorePath {
        self.at(self.path.join(name))
    }

    pub fn is_taken(&self) -> bool {
        self.storage.contains(self)
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.storage.stat(self), Ok(Metadata::Folder))
    }

    pub(super) fn written(&self) -> Option<Duration> {
        let Ok(Metadata::Blob { written, .. }) = self.storage.stat(self) else { return None };
        Some(written)
    }

    /// What a folder holds, in the order of the names. Nothing if it cannot be read.
    pub fn list(&self) -> Vec<StorePath> {
        self.try_list().unwrap_or_default()
    }

    pub(super) fn try_list(&self) -> Result<Vec<StorePath>, StoreError> {
        let mut names = self.storage.list(self).map_err(StoreError::io(Verb::Read, self))?;
        names.sort();
        Ok(names.into_iter().map(|name| self.at(name)).collect())
    }

    /// For a file that is read a little at a time.
    pub fn open(&self, limit: u64) -> Result<Reader, StoreError> {
        match self.storage.stat(self).map_err(StoreError::io(Verb::Read, self))? {
            Metadata::Blob { bytes, .. } if bytes > limit => Err(self.too_large(limit)),
            Metadata::Blob { .. } => self.storage.open(self).map_err(StoreError::io(Verb::Read, self)),
            Metadata::Folder | Metadata::Other => Err(StoreError::NotAFile(self.path.clone())),
        }
    }

    pub fn read(&self, limit: u64) -> Result<Vec<u8>, StoreError> {
        let (mut stream, mut bytes) = (self.open(limit)?.take(limit.saturating_add(1)), Vec::new());
        stream.read_to_end(&mut bytes).map_err(StoreError::io(Verb::Read, self))?;
        if bytes.len() as u64 > limit { Err(self.too_large(limit)) } else { Ok(bytes) }
    }

    /// Creates or replaces the file, and the folders above it.
    pub(super) fn write(&self, bytes: &[u8]) -> Result<(), StoreError> {
        self.writable().and_then(|it| it.write(self, bytes)).map_err(StoreError::io(Verb::Write, self))
    }

    /// Creates the file unless the name is taken. Returns whether it did.
    pub(super) fn create(&self, bytes: &[u8]) -> Result<bool, StoreError> {
        self.writable().and_then(|it| it.create(self, bytes)).map_err(StoreError::io(Verb::Write, self))
    }

    /// Puts a file into this folder as `STEM`, or else `STEM-2` and so on, unless one of those is the same already.
    pub(super) fn add(&self, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, StoreError> {
        let (mut file, mut copy) = (self.join(format!("{stem}.{extension}")), 1);
        while !(file.read(bytes.len() as u64).is_ok_and(|old| old == bytes) || file.create(bytes)?) {
            copy += 1;
            file = self.join(format!("{stem}-{copy}.{extension}"));
        }
        Ok(file.path)
    }

    /// Removes the file, if it is there.
    pub(super) fn remove(&self) -> Result<(), StoreError> {
        let removed = self.writable().and_then(|it| it.remove(self)).map_err(StoreError::io(Verb::Remove, self));
        removed.or_else(|error| if error.is_not_found() { Ok(()) } else { Err(error) })
    }

    pub(super) fn rename(&self, to: &Path) -> io::Result<()> {
        self.writable().and_then(|it| it.rename(self, to))
    }

    /// Moves a damaged file to a name that nothing else has. Returns that name.
    pub(super) fn set_aside(&self) -> Result<PathBuf, StoreError> {
        let numbered = |number| self.at(OsString::from_iter([self.as_os_str(), format!(".damaged-{number}").as_ref()]));
        let aside = (1..u32::MAX).map(numbered).find(|aside| !aside.is_taken()).unwrap_or_else(|| numbered(0));
        self.rename(&aside).map(|()| aside.path).map_err(StoreError::io(Verb::SetAside, self))
    }

    /// None if another copy of the game holds it for longer than `patience`.
    pub(super) fn lock(&self, patience: Duration) -> Result<Option<Lock>, StoreError> {
        let folder = self.parent().filter(|dir| !dir.as_os_str().is_empty()).unwrap_or(Path::new("."));
        self.writable().and_then(|it| it.lock(self, patience)).map_err(StoreError::io(Verb::WriteIn, folder))
    }

    pub(super) fn storage(&self) -> &'static dyn Storage {
        self.storage
    }

    fn writable(&self) -> io::Result<&'static dyn Storage> {
        if self.is_read_only { Err(io::ErrorKind::ReadOnlyFilesystem.into()) } else { Ok(self.storage) }
    }

    fn too_large(&self, limit: u64) -> StoreError {
        StoreError::TooLarge { path: self.path.clone(), limit }
    }
}

impl ops::Deref for StorePath {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.path
    }
}

impl AsRef<Path> for StorePath {
    fn as_ref(&self) -> &Path {
        self
    }
}

impl PartialEq for StorePath {
    fn eq(&self, other: &StorePath) -> bool {
        self.path == other.path
    }
}

impl fmt::Debug for StorePath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(f)
    }
}

impl PlayerId {
    pub(super) const FOLDERS: &str = "players";

    pub(super) fn folder(self, data: &StorePath) -> StorePath {
        if self == PlayerId::FIRST { data.clone() } else { data.join(format!("{}/{:08x}", Self::FOLDERS, self.0)) }
    }
}
