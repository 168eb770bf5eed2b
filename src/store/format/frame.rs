//! The frame around every binary file.
//!
//! It is the same in all versions, and the checksum covers the version. That is how a file
//! from a newer Popfall is told from one with a flipped bit in its version.

use crate::store::error::Damage;

/// Magic number, version and payload length.
const HEADER_BYTES: usize = 8 + 2 + 4;
const CHECKSUM_BYTES: usize = 4;

pub fn wrap(magic: [u8; 8], version: u16, payload: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(HEADER_BYTES + payload.len() + CHECKSUM_BYTES);
    for part in [&magic[..], &version.to_le_bytes(), &(payload.len() as u32).to_le_bytes(), payload] {
        bytes.extend_from_slice(part);
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The version and the payload.
pub fn unwrap<'a>(magic: [u8; 8], kind: &'static str, bytes: &'a [u8]) -> Result<(u16, &'a [u8]), Damage> {
    if bytes.iter().zip(magic).any(|(&found, expected)| found != expected) {
        return Err(Damage::Foreign(kind));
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
