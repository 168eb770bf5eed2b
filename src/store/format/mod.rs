//! The binary files: which versions there are, and how one is chosen. The only user of bincode.
//!
//! A version's layout is a set of private types that never change once released, so the live types are free to.
//! Every version is read, and a value is written in the oldest that holds it. docs/formats.md tells how to add one.

pub(super) mod frame;
mod layout;
mod v1;
mod v2;
mod v3;
mod v4;

use super::error::Damage;
use super::{Difficulty, Progress, SavedGame, Scores, StoreError, disk};
use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use layout::Layout;
use std::path::Path;

impl Stored for SavedGame {
    const KIND: &str = "replay";
    const MAGIC: [u8; 8] = *b"POPFALLR";
    const VERSIONS: &[Version<Self>] = &[
        Version::of::<v1::replay::Replay>(),
        Version::of::<v1::replay::Replay<v2::Rules>>(),
        Version::of::<v1::replay::Replay<v3::Rules, v3::Command>>(),
        Version::of::<v4::Replay<v1::replay::Replay<v3::Rules, v3::Command>>>(),
    ];

    fn check(&self, path: &Path) -> Result<(), StoreError> {
        self.verify(path)
    }
}

impl Stored for Scores {
    const KIND: &str = "score";
    const MAGIC: [u8; 8] = *b"POPFALLS";
    const VERSIONS: &[Version<Self>] =
        &[Version::of::<v1::scores::Scores>(), Version::of::<v1::scores::Scores<v2::Rules, v2::Details>>()];

    fn check(&self, path: &Path) -> Result<(), StoreError> {
        if self.is_sound() { Ok(()) } else { Err(Damage::Contents.in_file(path)) }
    }
}

impl Stored for Progress {
    const KIND: &str = "record";
    const MAGIC: [u8; 8] = *b"POPFALLP";
    const VERSIONS: &[Version<Self>] = &[Version::of::<v1::progress::Progress>()];

    fn check(&self, path: &Path) -> Result<(), StoreError> {
        let is_sound = self.games().keys().all(|series| Difficulty::is_label(&series.difficulty));
        if is_sound { Ok(()) } else { Err(Damage::Contents.in_file(path)) }
    }
}

pub(super) const MAX_BYTES: usize = 8 << 20;

/// Without the limit, a few bytes could ask for terabytes.
const BINCODE: Configuration<LittleEndian, Varint, Limit<MAX_BYTES>> = bincode::config::standard().with_limit();

/// Something that is stored in a file of its own.
pub(super) trait Stored: Sized + 'static {
    /// What a player would call one of the things in it, as in "a score file" and "the last good scores".
    const KIND: &str;
    const MAGIC: [u8; 8];
    /// Version 1 first. Only ever added to.
    const VERSIONS: &[Version<Self>];

    /// Checks what a checksum cannot vouch for.
    fn check(&self, path: &Path) -> Result<(), StoreError>;
}

/// Between a value and one version's payload.
pub(super) struct Version<T> {
    encode: fn(&T) -> Option<Vec<u8>>,
    decode: fn(&[u8]) -> Option<T>,
}

impl<T> Version<T> {
    const fn of<L: Layout<Live = T>>() -> Version<T> {
        Version {
            encode: |value| bincode::serde::encode_to_vec(L::from_live(value)?, BINCODE).ok(),
            decode: |payload| {
                let (stored, used) = bincode::serde::decode_from_slice::<L, _>(payload, BINCODE).ok()?;
                stored.into_live().filter(|_| used == payload.len())
            },
        }
    }
}

/// How every binary file of ours starts.
pub(super) const SIGNATURE: &[u8] = b"POPFALL";

pub(super) fn read<T: Stored>(path: &Path) -> Result<T, StoreError> {
    open(&disk::read_limited(path, MAX_BYTES as u64)?, path)
}

/// Like [`read`], for a file or pipe named on the command line.
pub(super) fn read_argument<T: Stored>(argument: &Path) -> Result<T, StoreError> {
    open(&disk::read_argument(argument, MAX_BYTES as u64)?, disk::name_of(argument))
}

/// Like [`read`], for a file's bytes. `name` is for errors.
pub(super) fn open<T: Stored>(bytes: &[u8], name: &Path) -> Result<T, StoreError> {
    let value: T = unseal(bytes, name)?;
    value.check(name)?;
    Ok(value)
}

/// Reads without [`Stored::check`], which for a game means playing all of it.
pub(super) fn read_unchecked<T: Stored>(path: &Path) -> Result<T, StoreError> {
    unseal(&disk::read_limited(path, MAX_BYTES as u64)?, path)
}

/// The bytes of a file, in the oldest version that holds the value. `path` is for errors.
pub(super) fn seal<T: Stored>(value: &T, path: &Path) -> Result<Vec<u8>, StoreError> {
    let (number, version, payload) = (1..)
        .zip(T::VERSIONS)
        .find_map(|(number, version)| Some((number, version, (version.encode)(value)?)))
        .ok_or_else(|| Damage::Contents.in_file(path))?;
    let bytes = frame::wrap(T::MAGIC, number, &payload);
    // A file that cannot be read must not replace one that can. bincode applies its limit only when
    // reading, and to numbers at their full width, which is up to 8 times what they take here.
    let may_pass_the_limit = payload.len() > MAX_BYTES / size_of::<u64>();
    if bytes.len() > MAX_BYTES || (may_pass_the_limit && (version.decode)(&payload).is_none()) {
        return Err(StoreError::TooLarge { path: path.to_owned(), limit: MAX_BYTES as u64 });
    }
    Ok(bytes)
}

pub(super) fn unseal<T: Stored>(bytes: &[u8], path: &Path) -> Result<T, StoreError> {
    let (number, payload) = frame::unwrap(T::MAGIC, T::KIND, bytes).map_err(|damage| damage.in_file(path))?;
    let index = usize::from(number).checked_sub(1).ok_or_else(|| Damage::Contents.in_file(path))?;
    let version = T::VERSIONS.get(index).ok_or_else(|| StoreError::Newer(path.to_owned()))?;
    (version.decode)(payload).ok_or_else(|| Damage::Contents.in_file(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A number that outgrew the byte of its first version.
    #[derive(Debug, PartialEq)]
    pub struct Count(u32);

    #[derive(serde::Serialize, serde::Deserialize)]
    struct Byte(u8);

    impl Layout for Byte {
        type Live = Count;

        fn from_live(live: &Count) -> Option<Byte> {
            live.0.try_into().ok().map(Byte)
        }

        fn into_live(self) -> Option<Count> {
            Some(Count(self.0.into()))
        }
    }

    impl Layout for [u8; 4] {
        type Live = Count;

        fn from_live(live: &Count) -> Option<[u8; 4]> {
            Some(live.0.to_be_bytes())
        }

        fn into_live(self) -> Option<Count> {
            Some(Count(u32::from_be_bytes(self)))
        }
    }

    impl Stored for Count {
        const KIND: &str = "count";
        const MAGIC: [u8; 8] = *b"COUNTING";
        const VERSIONS: &[Version<Self>] = &[Version::of::<Byte>(), Version::of::<[u8; 4]>()];

        fn check(&self, _: &Path) -> Result<(), StoreError> {
            Ok(())
        }
    }

    #[test]
    fn every_version_is_read_and_the_oldest_that_holds_the_value_is_written() {
        let path = Path::new("file");
        for (count, version, payload) in [(255, 1, &[255][..]), (256, 2, &[0, 0, 1, 0])] {
            let file = frame::wrap(Count::MAGIC, version, payload);
            assert_eq!(seal(&Count(count), path).unwrap(), file);
            assert_eq!(unseal::<Count>(&file, path).unwrap(), Count(count));
        }
        assert!(matches!(unseal::<Count>(&frame::wrap(Count::MAGIC, 3, &[1]), path), Err(StoreError::Newer(_))));
    }
}
