use crate::game::Game;
use crate::rules::Phase;

/// A field that is running out of room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Danger {
    pub empty_columns: u32,
}

impl Danger {
    pub fn of(game: &Game) -> Option<Danger> {
        match game {
            Game::Classic(_) => None,
            Game::Arcade(game) => {
                let empty_columns = game.board().empty_columns().count() as u32;
                let is_tight = empty_columns <= (u32::from(game.board().width()) / 4).min(3);
                (is_tight && game.phase() != Phase::LevelComplete).then_some(Danger { empty_columns })
            }
        }
    }

    /// The game ends when the interval next runs out.
    pub fn is_last_chance(self) -> bool {
        self.empty_columns == 0
    }
}
