use crate::rules::{Board, Color, Pos};

/// Stands for a board, wherever it came from: the 64-bit FNV-1a hash of its text. It is stored, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardKey(pub u64);

impl BoardKey {
    pub fn of(board: &Board) -> BoardKey {
        const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x100_0000_01b3;
        // The text is never built, as the menu looks up every puzzle in every frame.
        let cells = |row| (0..board.width()).map(move |col| board.get(Pos::new(col, row)).map_or('.', Color::symbol));
        let text = (0..board.height()).rev().flat_map(|row| ['\n'].into_iter().chain(cells(row))).skip(1);
        BoardKey(text.fold(OFFSET, |hash, symbol| (hash ^ u64::from(symbol)).wrapping_mul(PRIME)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_hash_of_the_rows_with_a_newline_between() {
        assert_eq!(BoardKey::of(&Board::from_rows(&["1.", "2A"]).unwrap()), BoardKey(0x0234_cfa8_cbb8_6ec9));
    }
}
