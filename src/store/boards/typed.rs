use crate::rules::Board;

#[derive(Clone, Debug, PartialEq)]
pub struct TypedBoard {
    pub board: Board,
    /// From a Tatham ID or a replay.
    pub score_offset: Option<u8>,
    /// From a replay.
    pub clear_bonus: Option<u32>,
    /// Where the text may have meant something else, and how it was taken. The player must be shown these.
    pub doubts: Vec<String>,
}

impl From<Board> for TypedBoard {
    fn from(board: Board) -> TypedBoard {
        TypedBoard { board, score_offset: None, clear_bonus: None, doubts: Vec::new() }
    }
}
