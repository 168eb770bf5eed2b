use crate::rules::Board;

/// Stands for a board, wherever it came from: the 64-bit FNV-1a hash of its text. It is stored, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardKey(pub u64);

impl BoardKey {
    pub fn of(board: &Board) -> BoardKey {
        const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x100_0000_01b3;
        BoardKey(board.to_string().bytes().fold(OFFSET, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME)))
    }
}
