//! The frame around every binary file. The only user of bincode.
//!
//! The frame is the same in all versions, and the checksum covers the version. That is how a file
//! from a newer Popfall is told from one with a flipped bit in its version.

use super::{StoreError, disk};
use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::path::Path;

const MAX_BYTES: usize = 8 << 20;
/// Magic number, version and payload length.
const HEADER_BYTES: usize = 8 + 2 + 4;
const CHECKSUM_BYTES: usize = 4;

/// Without the limit, a few bytes could ask for terabytes.
const BINCODE: Configuration<LittleEndian, Varint, Limit<MAX_BYTES>> = bincode::config::standard().with_limit();

/// Something that is stored in a file of its own.
pub(super) trait Stored: Serialize + DeserializeOwned {
    /// What a player would call the file.
    const KIND: &str;
    const MAGIC: [u8; 8];
    const VERSION: u16;

    /// Checks what a checksum cannot vouch for.
    fn check(&self, path: &Path) -> Result<(), StoreError>;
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

pub(super) fn read<T: Stored>(path: &Path) -> Result<T, StoreError> {
    let value: T = read_unchecked(path)?;
    value.check(path)?;
    Ok(value)
}

/// Like [`read`], for a file or pipe named on the command line.
pub(super) fn read_argument<T: Stored>(argument: &Path) -> Result<T, StoreError> {
    let name = disk::name_of(argument);
    let value: T = unseal(&disk::read_argument(argument, MAX_BYTES as u64)?, name)?;
    value.check(name)?;
    Ok(value)
}

/// Reads without [`Stored::check`], which for a game means playing all of it.
pub(super) fn read_unchecked<T: Stored>(path: &Path) -> Result<T, StoreError> {
    unseal(&disk::read_limited(path, MAX_BYTES as u64)?, path)
}

/// The bytes of a file. `path` is for errors.
pub(super) fn seal<T: Stored>(value: &T, path: &Path) -> Result<Vec<u8>, StoreError> {
    let payload = bincode::serde::encode_to_vec(value, BINCODE).map_err(|_| Damage::Contents.in_file(path))?;
    let bytes = frame(T::MAGIC, T::VERSION, &payload);
    // A file that cannot be read must not replace one that can. bincode applies its limit only when
    // reading, and to numbers at their full width, which is up to 8 times what they take here.
    let may_pass_the_limit = payload.len() > MAX_BYTES / size_of::<u64>();
    if bytes.len() > MAX_BYTES || (may_pass_the_limit && decode::<T>(&payload).is_none()) {
        return Err(StoreError::TooLarge { path: path.to_owned(), limit: MAX_BYTES as u64 });
    }
    Ok(bytes)
}

pub(super) fn frame(magic: [u8; 8], version: u16, payload: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(HEADER_BYTES + payload.len() + CHECKSUM_BYTES);
    for part in [&magic[..], &version.to_le_bytes(), &(payload.len() as u32).to_le_bytes(), payload] {
        bytes.extend_from_slice(part);
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub(super) fn unseal<T: Stored>(bytes: &[u8], path: &Path) -> Result<T, StoreError> {
    match unframe::<T>(bytes).map_err(|damage| damage.in_file(path))? {
        (version, _) if version > T::VERSION => Err(StoreError::Newer(path.to_owned())),
        (version, payload) => {
            decode(payload).filter(|_| version == T::VERSION).ok_or_else(|| Damage::Contents.in_file(path))
        }
    }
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

fn decode<T: Stored>(payload: &[u8]) -> Option<T> {
    let (value, used) = bincode::serde::decode_from_slice(payload, BINCODE).ok()?;
    (used == payload.len()).then_some(value)
}
