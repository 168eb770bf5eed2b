//! The binary files: which versions there are. The only user of bincode.
//!
//! A version's layout is a set of private types that never change once released, so the live types are free to.
//! Every version is read, and the newest is written. docs/formats.md tells how to add one.

pub(super) mod frame;
mod layout;
mod v1;
mod v2;
mod v3;
mod v4;
mod v5;

use super::error::Damage;
use super::{Difficulty, Progress, SavedGame, Scores, StoreError, StorePath};
use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use layout::Layout;
use std::path::Path;

impl Stored for SavedGame {
    const KIND: &str = "replay";
    const MAGIC: [u8; 8] = *b"POPFALLR";
    const OLDER: &[Decode<Self>] = &[
        decode::<v1::replay::Replay>,
        decode::<v1::replay::Replay<v2::Rules>>,
        decode::<v1::replay::Replay<v3::Rules, v3::Command>>,
        decode::<v4::Replay<v1::replay::Replay<v3::Rules, v3::Command>>>,
    ];
    type Newest = v5::Replay<v4::Replay<v1::replay::Replay<v3::Rules, v3::Command>>>;

    fn check_cost(&self, path: &Path) -> Result<(), StoreError> {
        self.check_limits(path)
    }

    fn check(&self, path: &Path) -> Result<(), StoreError> {
        self.verify(path)
    }
}

impl Stored for Scores {
    const KIND: &str = "score";
    const MAGIC: [u8; 8] = *b"POPFALLS";
    const OLDER: &[Decode<Self>] = &[decode::<v1::scores::Scores>];
    type Newest = v1::scores::Scores<v2::Rules, v2::Details>;

    fn check(&self, path: &Path) -> Result<(), StoreError> {
        if self.is_sound() { Ok(()) } else { Err(Damage::Contents.in_file(path)) }
    }
}

impl Stored for Progress {
    const KIND: &str = "record";
    const MAGIC: [u8; 8] = *b"POPFALLP";
    const OLDER: &[Decode<Self>] = &[];
    type Newest = v1::progress::Progress;

    fn check(&self, path: &Path) -> Result<(), StoreError> {
        let is_sound = self.games().keys().all(|series| Difficulty::is_label(&series.difficulty));
        if is_sound { Ok(()) } else { Err(Damage::Contents.in_file(path)) }
    }
}

pub(super) const MAX_BYTES: usize = 8 << 20;

/// Without a limit, a few bytes could ask for terabytes. bincode counts numbers at their full width, which is up to 8
/// times what they take in a file.
const BINCODE: Configuration<LittleEndian, Varint, Limit<{ 8 * MAX_BYTES }>> = bincode::config::standard().with_limit();

/// Something that is stored in a file of its own.
pub(super) trait Stored: Sized + 'static {
    /// What a player would call one of the things in it, as in "a score file" and "the last good scores".
    const KIND: &str;
    const MAGIC: [u8; 8];
    /// Version 1 first. Only ever added to.
    const OLDER: &[Decode<Self>];
    type Newest: Layout<Live = Self>;

    /// Refuses a file from elsewhere that would take too long to check.
    fn check_cost(&self, _path: &Path) -> Result<(), StoreError> {
        Ok(())
    }

    /// Checks what a checksum cannot vouch for.
    fn check(&self, path: &Path) -> Result<(), StoreError>;
}

/// Reads one version's payload.
type Decode<T> = fn(&[u8]) -> Option<T>;

fn decode<L: Layout>(payload: &[u8]) -> Option<L::Live> {
    let (stored, used) = bincode::serde::decode_from_slice::<L, _>(payload, BINCODE).ok()?;
    stored.into_live().filter(|_| used == payload.len())
}

/// How every binary file of ours starts.
pub(super) const SIGNATURE: &[u8] = b"POPFALL";

impl SavedGame {
    /// Reads a replay from anywhere, and plays it through to confirm its score.
    pub fn read(path: &StorePath) -> Result<SavedGame, StoreError> {
        open(&path.read(MAX_BYTES as u64)?, path)
    }

    pub fn write(&self, path: &StorePath) -> Result<(), StoreError> {
        path.write(&self.seal(path)?)
    }

    /// The bytes of its file. A game too long for others to read is refused here.
    pub(super) fn seal(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        self.check_limits(path)?;
        seal(self, path)
    }
}

/// Reads a file of the data folder. A game there was played here, so it may be of any length.
pub(super) fn read<T: Stored>(path: &StorePath) -> Result<T, StoreError> {
    let value: T = read_unchecked(path)?;
    value.check(path)?;
    Ok(value)
}

/// Creates or replaces a file, and the folders above it.
pub(super) fn write<T: Stored>(path: &StorePath, value: &T) -> Result<(), StoreError> {
    path.write(&seal(value, path)?)
}

/// Reads the bytes of a file from anywhere. `name` is for errors.
pub(super) fn open<T: Stored>(bytes: &[u8], name: &Path) -> Result<T, StoreError> {
    let value: T = unseal(bytes, name)?;
    value.check_cost(name)?;
    value.check(name)?;
    Ok(value)
}

/// Reads without [`Stored::check`], which for a game means playing all of it.
pub(super) fn read_unchecked<T: Stored>(path: &StorePath) -> Result<T, StoreError> {
    unseal(&path.read(MAX_BYTES as u64)?, path)
}

/// Whether it is one of our files, but holds something other than a `T`.
pub(super) fn is_another_kind<T: Stored>(path: &StorePath) -> bool {
    let kinds = [SavedGame::MAGIC, Scores::MAGIC, Progress::MAGIC];
    let bytes = path.read(MAX_BYTES as u64).unwrap_or_default();
    kinds.iter().any(|magic| *magic != T::MAGIC && bytes.starts_with(magic))
}

/// The bytes of a file. `path` is for errors.
pub(super) fn seal<T: Stored>(value: &T, path: &Path) -> Result<Vec<u8>, StoreError> {
    let payload = T::Newest::from_live(value).and_then(|stored| bincode::serde::encode_to_vec(stored, BINCODE).ok());
    let payload = payload.ok_or_else(|| Damage::Contents.in_file(path))?;
    let bytes = frame::wrap(T::MAGIC, T::OLDER.len() as u16 + 1, &payload);
    // A file that cannot be read must not replace one that can.
    if bytes.len() > MAX_BYTES {
        return Err(StoreError::TooLarge { path: path.to_owned(), limit: MAX_BYTES as u64 });
    }
    Ok(bytes)
}

pub(super) fn unseal<T: Stored>(bytes: &[u8], path: &Path) -> Result<T, StoreError> {
    let (number, payload) = frame::unwrap(T::MAGIC, T::KIND, bytes).map_err(|damage| damage.in_file(path))?;
    let index = usize::from(number).checked_sub(1).ok_or_else(|| Damage::Contents.in_file(path))?;
    let mut versions = T::OLDER.iter().copied().chain([decode::<T::Newest> as Decode<T>]);
    let decode = versions.nth(index).ok_or_else(|| StoreError::Newer(path.to_owned()))?;
    decode(payload).ok_or_else(|| Damage::Contents.in_file(path))
}

/// For what one run sends to itself, which is never stored.
#[cfg(target_family = "wasm")]
pub fn to_bytes(value: &impl serde::Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, BINCODE).unwrap_or_default()
}

#[cfg(target_family = "wasm")]
pub fn from_bytes<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    bincode::serde::decode_from_slice(bytes, BINCODE).ok().map(|(value, _)| value)
}
