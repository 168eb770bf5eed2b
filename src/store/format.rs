//! The binary files. The only user of bincode.
//!
//! A file is its value's fields in order, so a stored type may only grow at the end: an enum by a case, and a file's own
//! struct by a list or an option. `rules::stored` lets rules grow. `tests/golden` fails on any other change.
//! docs/formats.md has the layouts.

use super::error::Damage;
use super::{Difficulty, Players, Progress, SavedGame, Scores, StoreError, StorePath};
use crate::rules::Game;
use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use std::path::Path;

/// How every binary file of ours starts.
pub(super) const SIGNATURE: &[u8] = b"POPFALL";
pub(super) const MAX_BYTES: usize = 8 << 20;
/// Magic number, version and payload length.
const HEADER_BYTES: usize = 8 + 2 + 4;
const CHECKSUM_BYTES: usize = 4;

/// Without a limit, a few bytes could ask for terabytes. bincode counts numbers at their full width, which is up to 8
/// times what they take in a file.
const BINCODE: Configuration<LittleEndian, Varint, Limit<{ 8 * MAX_BYTES }>> = bincode::config::standard().with_limit();

/// Something that is stored in a file of its own.
pub(super) trait Stored: Serialize + DeserializeOwned {
    /// What a player would call one of the things in it, as in "a score file" and "the last good scores".
    const KIND: &str;
    const MAGIC: [u8; 8];
    /// For each version from 1, how many of the last fields it lacks. They are read as empty.
    const MISSING_FIELDS: &[usize];
    const VERSION: usize = Self::MISSING_FIELDS.len();
    const MAX_BYTES: usize = MAX_BYTES;

    /// Gives what an earlier version wrote the meaning that it had then.
    fn upgraded(self, _version: u16) -> Self {
        self
    }

    /// Refuses a file from elsewhere that would take too long to check.
    fn check_cost(&self, _path: &Path) -> Result<(), StoreError> {
        Ok(())
    }

    /// Checks what a checksum cannot vouch for.
    fn check(&self, path: &Path) -> Result<(), StoreError>;
}

impl Stored for SavedGame {
    const KIND: &str = "replay";
    const MAGIC: [u8; 8] = *b"POPFALLR";
    const MISSING_FIELDS: &[usize] = &[4, 4, 4, 3, 0];

    fn check_cost(&self, path: &Path) -> Result<(), StoreError> {
        self.replay.check_limits().map_err(|cause| StoreError::Replay { path: path.to_owned(), cause })
    }

    fn check(&self, path: &Path) -> Result<(), StoreError> {
        self.end(path).map(drop)
    }
}

impl Stored for Scores {
    const KIND: &str = "score";
    const MAGIC: [u8; 8] = *b"POPFALLS";
    const MISSING_FIELDS: &[usize] = &[1, 1, 0];

    fn check(&self, path: &Path) -> Result<(), StoreError> {
        require(self.is_sound(), path)
    }
}

impl Stored for Progress {
    const KIND: &str = "record";
    const MAGIC: [u8; 8] = *b"POPFALLP";
    const MISSING_FIELDS: &[usize] = &[1, 0];

    fn upgraded(self, version: u16) -> Self {
        if version == 1 { self.with_old_rush_apart() } else { self }
    }

    fn check(&self, path: &Path) -> Result<(), StoreError> {
        require(self.is_sound(), path)
    }
}

impl Stored for Players {
    const KIND: &str = "record";
    const MAGIC: [u8; 8] = *b"POPFALLH";
    const MISSING_FIELDS: &[usize] = &[0];

    fn check(&self, path: &Path) -> Result<(), StoreError> {
        require(self.is_sound(), path)
    }
}

pub(super) fn require(is_sound: bool, path: &Path) -> Result<(), StoreError> {
    if is_sound { Ok(()) } else { Err(Damage::Contents.in_file(path)) }
}

/// A whole file inside another, so that it keeps its own version and its checks.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sealed<T>(pub T);

impl<T: Stored> Serialize for Sealed<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_bytes(&seal(&self.0, Path::new("")).map_err(ser::Error::custom)?)
    }
}

impl<'de, T: Stored> Deserialize<'de> for Sealed<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        open(&Vec::<u8>::deserialize(input)?, Path::new("")).map(Sealed).map_err(de::Error::custom)
    }
}

impl SavedGame {
    /// Reads a replay from anywhere, and plays it through to confirm its score.
    pub fn read(path: &StorePath) -> Result<SavedGame, StoreError> {
        open(&path.read(MAX_BYTES as u64)?, path)
    }

    pub fn write(&self, path: &StorePath) -> Result<(), StoreError> {
        path.write(&self.seal(path)?)
    }

    /// Plays it through, which confirms its score. `path` is for errors.
    pub(super) fn end(&self, path: &Path) -> Result<Game, StoreError> {
        require(Difficulty::is_label(&self.difficulty), path)?;
        self.replay.play_through().map_err(|cause| StoreError::Replay { path: path.to_owned(), cause })
    }

    /// The bytes of its file. A game too long for others to read is refused here.
    pub(super) fn seal(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        self.check_cost(path)?;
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
    let kinds = [SavedGame::MAGIC, Scores::MAGIC, Progress::MAGIC, Players::MAGIC];
    let bytes = path.read(MAX_BYTES as u64).unwrap_or_default();
    kinds.iter().any(|magic| *magic != T::MAGIC && bytes.starts_with(magic))
}

/// The bytes of a file, in the newest version. `path` is for errors.
pub(super) fn seal<T: Stored>(value: &T, path: &Path) -> Result<Vec<u8>, StoreError> {
    let payload = bincode::serde::encode_to_vec(value, BINCODE).map_err(|_| Damage::Contents.in_file(path))?;
    let bytes = frame(T::MAGIC, T::VERSION as u16, &payload);
    // A file that cannot be read must not replace one that can.
    if bytes.len() > T::MAX_BYTES {
        return Err(StoreError::TooLarge { path: path.to_owned(), limit: T::MAX_BYTES as u64 });
    }
    Ok(bytes)
}

pub(super) fn unseal<T: Stored>(bytes: &[u8], path: &Path) -> Result<T, StoreError> {
    let (version, payload) = unframe::<T>(bytes).map_err(|damage| damage.in_file(path))?;
    let index = usize::from(version).checked_sub(1).ok_or_else(|| Damage::Contents.in_file(path))?;
    let &missing = T::MISSING_FIELDS.get(index).ok_or_else(|| StoreError::Newer(path.to_owned()))?;
    // An empty list, an absent option and false are each one zero byte.
    let payload = [payload, &vec![0; missing]].concat();
    match bincode::serde::decode_from_slice(&payload, BINCODE) {
        Ok((value, used)) if used == payload.len() => Ok(T::upgraded(value, version)),
        _ => Err(Damage::Contents.in_file(path)),
    }
}

/// The checksum covers the version, which is how a file from a newer Popfall is told from one with a flipped bit there.
pub(super) fn frame(magic: [u8; 8], version: u16, payload: &[u8]) -> Vec<u8> {
    let mut bytes = [&magic[..], &version.to_le_bytes(), &(payload.len() as u32).to_le_bytes(), payload].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The version and the payload.
fn unframe<T: Stored>(bytes: &[u8]) -> Result<(u16, &[u8]), Damage> {
    if bytes.iter().zip(T::MAGIC).any(|(&found, expected)| found != expected) {
        return Err(Damage::Foreign(T::KIND));
    }
    let (&[.., v0, v1, l0, l1, l2, l3], rest) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or(Damage::CutShort)?;
    let (payload, rest) =
        rest.split_at_checked(u32::from_le_bytes([l0, l1, l2, l3]) as usize).ok_or(Damage::CutShort)?;
    let (checksum, rest) = rest.split_first_chunk::<CHECKSUM_BYTES>().ok_or(Damage::CutShort)?;
    if crc32fast::hash(&bytes[..HEADER_BYTES + payload.len()]) != u32::from_le_bytes(*checksum) {
        return Err(Damage::Checksum);
    }
    if !rest.is_empty() {
        return Err(Damage::TrailingBytes);
    }
    Ok((u16::from_le_bytes([v0, v1]), payload))
}

/// With no frame around it: for links, and for what the page sends to its workers.
pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, BINCODE).unwrap_or_default()
}

pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    bincode::serde::decode_from_slice(bytes, BINCODE).ok().map(|(value, _)| value)
}
