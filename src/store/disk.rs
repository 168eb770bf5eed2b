//! Bounded reads, and writes that happen wholly or not at all.

use super::StoreError;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".popfall-draft-";
/// No write takes this long, so an older draft was left by a process that was killed.
const DRAFT_LIFETIME: Duration = Duration::from_secs(600);
const LOCK_PATIENCE: Duration = Duration::from_secs(10);

/// Reads a regular file of at most `max_bytes`. A pipe or device is refused unopened, as it could block for ever.
pub fn read_limited(path: &Path, max_bytes: u64) -> Result<Vec<u8>, StoreError> {
    let metadata = fs::metadata(path).map_err(StoreError::io("read", path))?;
    if !metadata.is_file() {
        return Err(StoreError::NotAFile(path.to_owned()));
    }
    if metadata.len() > max_bytes {
        return Err(StoreError::TooLarge { path: path.to_owned(), limit: max_bytes });
    }
    read_stream(File::open(path).map_err(StoreError::io("read", path))?, path, max_bytes)
}

/// Reads what was named on the command line. A pipe is welcome there, and `-` is standard input.
pub fn read_argument(argument: &Path, max_bytes: u64) -> Result<Vec<u8>, StoreError> {
    if is_stdin(argument) {
        return read_stream(io::stdin(), name_of(argument), max_bytes);
    }
    read_stream(File::open(argument).map_err(StoreError::io("read", argument))?, argument, max_bytes)
}

pub fn is_stdin(argument: &Path) -> bool {
    argument.as_os_str() == "-"
}

/// What to call an argument in a message.
pub fn name_of(argument: &Path) -> &Path {
    if is_stdin(argument) { Path::new("standard input") } else { argument }
}

/// `name` is for errors.
fn read_stream(stream: impl Read, name: &Path, max_bytes: u64) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    stream.take(max_bytes.saturating_add(1)).read_to_end(&mut bytes).map_err(StoreError::io("read", name))?;
    if bytes.len() as u64 > max_bytes {
        return Err(StoreError::TooLarge { path: name.to_owned(), limit: max_bytes });
    }
    Ok(bytes)
}

/// Creates or replaces a file. Whenever this is cut short, the old file is still whole.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    // Renaming over a link would cut it, and people link their config from elsewhere.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let write = || {
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| old.permissions().readonly() || !old.is_file()) {
            return Err(io::Error::other("it is read-only, or not a file"));
        }
        let draft = draft(&target, bytes)?;
        if let Some(old) = old {
            // Some file systems have no permissions, and the contents matter more.
            draft.as_file().set_permissions(old.permissions()).ok();
        }
        may_fail()?;
        draft.persist(&target)?;
        sync_folder(&target);
        Ok(())
    };
    write().map_err(StoreError::io("write", path))
}

/// Creates a file unless one of that name exists. Returns whether it did.
pub(super) fn create(path: &Path, bytes: &[u8]) -> Result<bool, StoreError> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    match draft(path, bytes).map_err(StoreError::io("write", path))?.persist_noclobber(path) {
        Ok(_) => Ok(true),
        Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        Err(refused) => Err(StoreError::io("write", path)(refused.error)),
    }
}

/// Removes a file, if it is there.
pub(super) fn remove(path: &Path) -> Result<(), StoreError> {
    match may_fail().and_then(|()| fs::remove_file(path)) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(StoreError::io("remove", path)(cause)),
        _ => Ok(()),
    }
}

/// Moves a damaged file to a name that nothing else has. Returns that name.
pub(super) fn set_aside(path: &Path) -> Result<PathBuf, StoreError> {
    let mut number = 1;
    let aside = loop {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".damaged-{number}"));
        if fs::symlink_metadata(&name).is_err() {
            break PathBuf::from(name);
        }
        number += 1;
    };
    may_fail().and_then(|()| fs::rename(path, &aside)).map_err(StoreError::io("set aside the damaged", path))?;
    Ok(aside)
}

/// Removes the drafts that killed processes left in a folder.
pub(super) fn sweep_drafts(dir: &Path) {
    for file in fs::read_dir(dir).into_iter().flatten().flatten() {
        let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
        if file.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) && age() > Some(DRAFT_LIFETIME) {
            fs::remove_file(file.path()).ok();
        }
    }
}

/// Keeps other copies of the game out of a folder until dropped. The system frees it if we are killed.
pub(super) struct Lock {
    _held: File,
}

impl Lock {
    pub fn take(dir: &Path) -> Result<Lock, StoreError> {
        let path = dir.join(".lock");
        let open = || File::options().create(true).truncate(false).read(true).write(true).open(&path);
        let file = create_folder(dir).and_then(|()| open()).map_err(StoreError::io("write in", dir))?;
        let start = Instant::now();
        // Any other failure means a file system with no locks, where saving unlocked beats not saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if start.elapsed() > LOCK_PATIENCE {
                return Err(StoreError::Locked(dir.to_owned()));
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(Lock { _held: file })
    }
}

/// `bytes`, safely on disk under a temporary name beside `path`.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let dir = folder_of(path);
    create_folder(dir)?;
    // Opened by us so that it gets the usual permissions, and errors do not name the draft.
    let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(dir, |name| File::create_new(name))?;
    may_fail()?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// With a file in the way the system says "File exists", which sounds like the file we are writing.
fn create_folder(dir: &Path) -> io::Result<()> {
    fs::create_dir_all(dir).map_err(|cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => io::Error::other("a file is where its folder should be"),
        _ => cause,
    })
}

/// Makes a rename outlast a power cut, where the system lets a folder be opened.
fn sync_folder(path: &Path) {
    File::open(folder_of(path)).and_then(|dir| dir.sync_all()).ok();
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|dir| !dir.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Marks each point at which a test can make the disk give out.
fn may_fail() -> io::Result<()> {
    #[cfg(test)]
    failure::step()?;
    Ok(())
}

#[cfg(test)]
pub(super) mod failure {
    use std::cell::Cell;
    use std::io;

    thread_local!(static STEPS_LEFT: Cell<Option<u32>> = const { Cell::new(None) });

    /// Runs `work` on a disk that is full after `steps` changes. Also returns whether that point was reached.
    pub fn after<T>(steps: u32, work: impl FnOnce() -> T) -> (T, bool) {
        STEPS_LEFT.set(Some(steps + 1));
        (work(), STEPS_LEFT.take() == Some(0))
    }

    pub(super) fn step() -> io::Result<()> {
        STEPS_LEFT.set(STEPS_LEFT.get().map(|left| left.saturating_sub(1)));
        if STEPS_LEFT.get() == Some(0) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}
