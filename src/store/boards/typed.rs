use crate::rules::Board;

#[derive(Clone, Debug, PartialEq)]
pub struct TypedBoard {
    pub board: Board,
    /// From a Tatham ID.
    pub score_offset: Option<u8>,
    /// Where the text may have meant something else, and how it was taken. The player must be shown these.
    pub doubts: Vec<String>,
}

impl From<Board> for TypedBoard {
    fn from(board: Board) -> TypedBoard {
        TypedBoard { board, score_offset: None, doubts: Vec::new() }
    }
}
