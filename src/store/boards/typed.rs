use crate::rules::Board;

#[derive(Clone, Debug, PartialEq)]
pub struct TypedBoard {
    pub board: Board,
    /// From a Tatham ID or a replay.
    pub score_offset: Option<u8>,
    /// From a replay.
    pub clear_bonus: Option<u32>,
    /// For letters like R, G and B: the board with its colors numbered in the alphabet's order, as it once was read.
    pub by_alphabet: Option<Board>,
    /// Which part of the text was taken, if not all. The player must be shown these.
    pub doubts: Vec<String>,
}

impl From<Board> for TypedBoard {
    fn from(board: Board) -> TypedBoard {
        TypedBoard { board, score_offset: None, clear_bonus: None, by_alphabet: None, doubts: Vec::new() }
    }
}
