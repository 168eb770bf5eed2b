//! Bounded reads, and writes that happen wholly or not at all.

#[cfg(any(test, feature = "devtools"))]
pub mod failure;
mod lock;
mod may_fail;

pub(super) use lock::Lock;

use super::StoreError;
use crate::language::say;
use crate::store::error::Verb;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".popfall-draft-";
/// No write takes this long, so an older draft was left by a process that was killed.
const DRAFT_LIFETIME: Duration = Duration::from_secs(600);

/// Reads a regular file of at most `max_bytes`. A pipe or device is refused unopened, as it could block for ever.
pub fn read_limited(path: &Path, max_bytes: u64) -> Result<Vec<u8>, StoreError> {
    if length_of_file(path)? > max_bytes {
        return Err(StoreError::TooLarge { path: path.to_owned(), limit: max_bytes });
    }
    read_stream(File::open(path).map_err(StoreError::io(Verb::Read, path))?, path, max_bytes)
}

/// For a file of any size that is read a little at a time.
pub fn open_file(path: &Path) -> Result<File, StoreError> {
    length_of_file(path)?;
    File::open(path).map_err(StoreError::io(Verb::Read, path))
}

/// Anything but a file is an error, since opening a pipe would wait for ever.
fn length_of_file(path: &Path) -> Result<u64, StoreError> {
    let metadata =
        may_fail::reading(path).and_then(|()| fs::metadata(path)).map_err(StoreError::io(Verb::Read, path))?;
    if metadata.is_file() { Ok(metadata.len()) } else { Err(StoreError::NotAFile(path.to_owned())) }
}

/// Reads what was named on the command line. A pipe is welcome there, and `-` is standard input.
pub fn read_argument(argument: &Path, max_bytes: u64) -> Result<Vec<u8>, StoreError> {
    if is_stdin(argument) {
        return read_stream(io::stdin(), name_of(argument), max_bytes);
    }
    read_stream(File::open(argument).map_err(StoreError::io(Verb::Read, argument))?, argument, max_bytes)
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
    stream.take(max_bytes.saturating_add(1)).read_to_end(&mut bytes).map_err(StoreError::io(Verb::Read, name))?;
    if bytes.len() as u64 > max_bytes {
        return Err(StoreError::TooLarge { path: name.to_owned(), limit: max_bytes });
    }
    Ok(bytes)
}

/// Creates or replaces a file. Whenever this is cut short, the old file is still whole.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    // Renaming over a link would cut it, and people link their config from elsewhere.
    let write = || {
        let target = match fs::canonicalize(path) {
            Ok(target) => target,
            Err(_) if path.is_symlink() => return Err(io::Error::other(say!("broken-link"))),
            Err(_) => path.to_owned(),
        };
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| old.permissions().readonly() || !old.is_file()) {
            return Err(io::Error::other(say!("read-only")));
        }
        may_fail::changing(path)?;
        let draft = draft(&target, bytes)?;
        if let Some(old) = old {
            // Some file systems have no permissions, and the contents matter more.
            draft.as_file().set_permissions(old.permissions()).ok();
        }
        may_fail::changing(path)?;
        let mut draft = draft.into_temp_path();
        persistently(is_held_by_another, || fs::rename(&draft, &target))?;
        draft.disable_cleanup(true);
        sync_folder(&target);
        Ok(())
    };
    write().map_err(StoreError::io(Verb::Write, path))
}

/// Creates a file unless one of that name exists. Returns whether it did.
pub(super) fn create(path: &Path, bytes: &[u8]) -> Result<bool, StoreError> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    match may_fail::changing(path)
        .and_then(|()| draft(path, bytes))
        .map_err(StoreError::io(Verb::Write, path))?
        .persist_noclobber(path)
    {
        Ok(_) => Ok(true),
        Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        Err(refused) => Err(StoreError::io(Verb::Write, path)(refused.error)),
    }
}

/// Removes a file, if it is there.
pub(super) fn remove(path: &Path) -> Result<(), StoreError> {
    match may_fail::changing(path).and_then(|()| persistently(is_held_by_another, || fs::remove_file(path))) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(StoreError::io(Verb::Remove, path)(cause)),
        _ => Ok(()),
    }
}

/// Removes a folder with all that is in it, and the one above if that leaves it empty.
pub(super) fn remove_folder(dir: &Path) {
    fs::remove_dir_all(dir).and_then(|()| fs::remove_dir(folder_of(dir))).ok();
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    may_fail::changing(from).and_then(|()| persistently(is_held_by_another, || fs::rename(from, to)))
}

/// What a folder holds, in the order of the names. Nothing if it cannot be read.
pub(super) fn list(dir: &Path) -> Vec<PathBuf> {
    let files = may_fail::reading(dir).and_then(|()| fs::read_dir(dir)).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = files.map(|file| file.path()).collect();
    files.sort();
    files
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
    rename(path, &aside).map_err(StoreError::io(Verb::SetAside, path))?;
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

/// `bytes`, safely on disk under a temporary name beside `path`.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let dir = folder_of(path);
    create_folder(dir)?;
    // Opened by us so that it gets the usual permissions, and errors do not name the draft.
    let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(dir, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    match may_fail::syncing(path).and_then(|()| draft.as_file().sync_all()) {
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
        io::ErrorKind::AlreadyExists => io::Error::other(say!("file-in-the-way")),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_error_that_may_pass_is_tried_again_and_not_for_ever() {
        for (error, failures, expected) in [(32, 3, (true, 4)), (32, 99, (false, 11)), (2, 3, (false, 1))] {
            let mut tries = 0;
            let outcome = persistently(
                |error| error.raw_os_error() == Some(32),
                || {
                    tries += 1;
                    if tries > failures { Ok(()) } else { Err(io::Error::from_raw_os_error(error)) }
                },
            );
            assert_eq!((outcome.is_ok(), tries), expected);
        }
        let held = [5, 32, 2].map(|code| is_held_by_another(&io::Error::from_raw_os_error(code)));
        assert_eq!(held, [cfg!(windows), cfg!(windows), false]);
    }
}
