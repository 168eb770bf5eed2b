use crate::rules::{Board, Pos};

/// What a large pop leaves on the block that was clicked. The weakest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Charge {
    /// Clears its row and its column.
    Cross,
    /// Clears a disc around it.
    Bomb,
    /// Clears its color, and sets off every other charge.
    Nova,
}

impl Charge {
    pub(crate) const ALL: [Charge; 3] = [Charge::Cross, Charge::Bomb, Charge::Nova];

    /// Its name in traces.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Charge::Cross => "cross",
            Charge::Bomb => "bomb",
            Charge::Nova => "nova",
        }
    }

    /// Whether, going off at `from`, it reaches the block at `to`.
    pub(super) fn reaches(self, from: Pos, to: Pos, is_charged: bool, board: &Board, bomb_radius: u8) -> bool {
        match self {
            Charge::Cross => from.col == to.col || from.row == to.row,
            Charge::Bomb => {
                let [across, up, radius] =
                    [from.col.abs_diff(to.col), from.row.abs_diff(to.row), bomb_radius].map(u32::from);
                across * across + up * up <= radius * (radius + 1)
            }
            Charge::Nova => is_charged || board.get(from) == board.get(to),
        }
    }
}
