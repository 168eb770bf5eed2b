use crate::rules::{Phase, Playfield};

/// A field that is running out of room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Danger {
    /// How many more columns or rows it can take.
    pub room: u32,
}

impl Danger {
    pub fn of<'a>(game: impl Into<Playfield<'a>>) -> Option<Danger> {
        match game.into() {
            Playfield::Classic(_) => None,
            Playfield::Arcade(game) => {
                let empty_columns = game.board().empty_columns().count() as u32;
                let is_tight = empty_columns <= (u32::from(game.board().width()) / 4).min(3);
                (is_tight && game.phase() != Phase::LevelComplete).then_some(Danger { room: empty_columns })
            }
            Playfield::Rush(game) => {
                let room = game.field().spare_rows();
                (room <= (u32::from(game.field().board().height()) / 5).min(3)).then_some(Danger { room })
            }
        }
    }

    /// The game ends when the interval next runs out.
    pub fn is_last_chance(self) -> bool {
        self.room == 0
    }
}
