//! The desktop's storage: files, with writes that happen wholly or not at all, and the folders that hold the player's.

#[cfg(any(test, feature = "devtools"))]
pub mod failure;
#[cfg(test)]
mod tests;

use crate::host::{Lock, Metadata, Reader, Storage};
use crate::language::tr;
use crate::store::{Paths, SavedGame, StoreError, StorePath};
#[cfg(any(test, feature = "devtools"))]
use failure::{changing, reading, syncing};
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};
use tempfile::NamedTempFile;
#[cfg(not(any(test, feature = "devtools")))]
use {no_fault as changing, no_fault as reading, no_fault as syncing};

const DRAFT_PREFIX: &str = ".popfall-draft-";
/// No write takes this long, so an older draft was left by a process that was killed.
const DRAFT_LIFETIME: Duration = Duration::from_secs(600);

#[derive(PartialEq)]
enum Files {
    Regular,
    /// A pipe is welcome too.
    Argument,
    Stdin,
}

pub fn file(path: impl Into<PathBuf>) -> StorePath {
    StorePath::new(&Files::Regular, path.into())
}

/// What was named on the command line, where `-` is standard input.
pub fn argument(path: &Path) -> StorePath {
    if is_stdin(path) {
        StorePath::new(&Files::Stdin, "standard input".into())
    } else {
        StorePath::new(&Files::Argument, path.into())
    }
}

pub fn is_stdin(argument: &Path) -> bool {
    argument.as_os_str() == "-"
}

/// The sdl2 crate hands over a dropped path with U+FFFD for whatever was not UTF-8. This finds the names that it stands
/// for, and asks the disk about no other path.
pub fn as_on_disk(path: &Path) -> PathBuf {
    path.iter().fold(PathBuf::new(), |folder, part| {
        let (given, lossy) = (folder.join(part), part.to_string_lossy());
        if !lossy.contains(char::REPLACEMENT_CHARACTER) || given.exists() {
            return given;
        }
        let alike =
            folder.read_dir().into_iter().flatten().flatten().filter(|it| it.file_name().to_string_lossy() == lossy);
        <[_; 1]>::try_from(Vec::from_iter(alike)).map_or(given, |[only]| only.path())
    })
}

pub fn read_replay(path: &Path) -> Result<SavedGame, StoreError> {
    SavedGame::read(&argument(path))
}

pub fn write_replay(path: &Path, game: &SavedGame) -> Result<(), StoreError> {
    game.write(&file(path))
}

impl Paths {
    /// Follows `--config` and `--data-dir`, then portable mode, then the platform's folders.
    pub fn resolve(config_file: Option<PathBuf>, data_dir: Option<PathBuf>) -> Result<Paths, StoreError> {
        let usual = data_dir.or_else(portable_dir).map(Paths::in_dir).or_else(usual_paths).ok_or(StoreError::NoHome)?;
        let home = directories::BaseDirs::new().map(|dirs| dirs.home_dir().to_owned());
        let usual = usual.with_spares_in(home.into_iter().chain([std::env::temp_dir()]));
        Ok(match config_file {
            Some(config_file) => Paths { config: file(config_file), config_was_named: true, ..usual },
            None => usual,
        })
    }

    /// Everything in one folder.
    pub fn in_dir(dir: impl Into<PathBuf>) -> Paths {
        Paths { temp_dir: Some(std::env::temp_dir()), ..Paths::new(file(dir)) }
    }

    /// With a spare folder in each of `parents`. Its name ties it to this data folder.
    pub fn with_spares_in(self, parents: impl IntoIterator<Item = PathBuf>) -> Paths {
        let data_dir = std::path::absolute(&self.data).unwrap_or_default().components().collect::<PathBuf>();
        let name = format!("popfall-unsaved-{:08x}", crc32fast::hash(data_dir.as_os_str().as_encoded_bytes()));
        Paths { spare_dirs: parents.into_iter().map(|parent| file(parent.join(&name))).collect(), ..self }
    }
}

fn usual_paths() -> Option<Paths> {
    let dirs = directories::ProjectDirs::from("", "", "Popfall")?;
    Some(Paths { config: file(dirs.config_dir().join(Paths::CONFIG_FILE)), ..Paths::in_dir(dirs.data_dir()) })
}

fn portable_dir() -> Option<PathBuf> {
    let executable = std::env::current_exe().ok()?;
    executable.parent().filter(|dir| dir.join(Paths::CONFIG_FILE).is_file()).map(Path::to_path_buf)
}

impl Storage for Files {
    fn stat(&self, path: &Path) -> io::Result<Metadata> {
        if *self != Files::Regular {
            return Ok(Metadata::Blob { bytes: 0, written: Duration::ZERO });
        }
        let found = reading(path).and_then(|()| fs::metadata(path))?;
        let written = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
        Ok(match (found.is_file(), found.is_dir()) {
            (true, _) => Metadata::Blob { bytes: found.len(), written },
            (_, true) => Metadata::Folder,
            _ => Metadata::Other,
        })
    }

    fn contains(&self, path: &Path) -> bool {
        *self == Files::Stdin || path.symlink_metadata().is_ok()
    }

    fn list(&self, dir: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(reading(dir).and_then(|()| fs::read_dir(dir))?.flatten().map(|file| file.path()).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Reader> {
        Ok(if *self == Files::Stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Renaming over a link would cut it, and people link their config from elsewhere.
        let target = match fs::canonicalize(path) {
            Ok(target) => target,
            Err(_) if path.is_symlink() => return Err(io::Error::other(tr!("broken-link"))),
            Err(_) => path.to_owned(),
        };
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| old.permissions().readonly() || !old.is_file()) {
            return Err(io::Error::other(tr!("read-only")));
        }
        changing(path)?;
        let draft = draft(&target, bytes)?;
        if let Some(old) = old {
            // Some file systems have no permissions, and the contents matter more.
            draft.as_file().set_permissions(old.permissions()).ok();
        }
        changing(path)?;
        let mut draft = draft.into_temp_path();
        persistently(is_held_by_another, || fs::rename(&draft, &target))?;
        draft.disable_cleanup(true);
        // This makes the rename outlast a power cut, where the system lets a folder be opened.
        File::open(folder_of(&target)).and_then(|dir| dir.sync_all()).ok();
        Ok(())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<bool> {
        if self.contains(path) {
            return Ok(false);
        }
        match changing(path).and_then(|()| draft(path, bytes))?.persist_noclobber(path) {
            Ok(_) => Ok(true),
            Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            Err(refused) => Err(refused.error),
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        changing(from).and_then(|()| persistently(is_held_by_another, || fs::rename(from, to)))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        changing(path).and_then(|()| persistently(is_held_by_another, || fs::remove_file(path)))
    }

    /// The one above goes too, if that leaves it empty.
    fn remove_folder(&self, dir: &Path) {
        fs::remove_dir_all(dir).and_then(|()| fs::remove_dir(folder_of(dir))).ok();
    }

    fn sweep(&self, dir: &Path) {
        for file in fs::read_dir(dir).into_iter().flatten().flatten() {
            let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
            if file.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) && age() > Some(DRAFT_LIFETIME) {
                fs::remove_file(file.path()).ok();
            }
        }
    }

    /// On a file system with no locks it is always granted, since saving unlocked beats not saving.
    fn lock(&self, path: &Path, patience: Duration) -> io::Result<Option<Lock>> {
        reading(path).and_then(|()| create_folder(folder_of(path)))?;
        let file = File::options().create(true).truncate(false).read(true).write(true).open(path)?;
        let start = Instant::now();
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if start.elapsed() > patience {
                return Ok(None);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(Some(Box::new(Locked(file))))
    }

    fn peek(&self, path: &Path, work: &mut dyn FnMut()) -> bool {
        let lock = File::open(path).map(Locked);
        let is_free = lock.as_ref().map(|lock| !matches!(lock.0.try_lock_shared(), Err(TryLockError::WouldBlock)));
        work();
        is_free.unwrap_or_else(|_| !path.exists())
    }

    fn random(&self) -> u64 {
        rand::random()
    }
}

#[derive(Debug)]
struct Locked(File);

impl Drop for Locked {
    /// Closing the file frees the lock too, but on Windows only some time later.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

/// Stands at the points where a test can make the disk give out.
#[cfg(not(any(test, feature = "devtools")))]
fn no_fault(_: &Path) -> io::Result<()> {
    Ok(())
}

/// `bytes`, safely on disk under a temporary name beside `path`.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let dir = folder_of(path);
    create_folder(dir)?;
    // Opened by us so that it gets the usual permissions, and errors do not name the draft.
    let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(dir, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    match syncing(path).and_then(|()| draft.as_file().sync_all()) {
        Err(error) if !cannot_sync(&error) => Err(error),
        _ => Ok(draft),
    }
}

/// Some file systems, such as network shares, have no way to sync. The bytes are written all the same.
fn cannot_sync(error: &io::Error) -> bool {
    // Those that have no `ErrorKind`: ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED; ENOTTY and ENOTSUP.
    const WINDOWS: [i32; 2] = [1, 50];
    const MACOS: [i32; 2] = [25, 45];
    let is_among = |codes: [i32; 2]| error.raw_os_error().is_some_and(|code| codes.contains(&code));
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || (cfg!(windows) && is_among(WINDOWS))
        || (cfg!(target_os = "macos") && is_among(MACOS))
}

/// With a file in the way the system says "File exists", which sounds like the file we are writing.
fn create_folder(dir: &Path) -> io::Result<()> {
    fs::create_dir_all(dir).map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => io::Error::other(tr!("file-in-the-way")),
        _ => cause,
    })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|dir| !dir.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// On Windows a virus scanner or an indexer opens each new file for a moment, and nobody else can then move it.
fn is_held_by_another(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

/// Tries again for about a second, so long as the error `may_pass`.
fn persistently(may_pass: fn(&io::Error) -> bool, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for millis in [1, 2, 4, 8, 16, 32, 64, 128, 256, 512] {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(Duration::from_millis(millis)),
            outcome => return outcome,
        }
    }
    attempt()
}
