//! The library's face for Classic and Arcade. The game itself uses the one in `crate::game`.

use super::recording::{GameSetup, max_steps_on};
use crate::rules::{Arcade, Board, Classic, Engine, Game, GameNumber, OutOfRange, Rules};
use serde::{Deserialize, Serialize};

/// All that decides how a game starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The mode and its rule values.
    pub rules: Rules,
    /// The seed.
    pub number: GameNumber,
    /// A board from a file, in place of the seed's.
    pub board: Option<Board>,
}

impl Setup {
    /// The game of a number.
    pub fn new(rules: Rules, number: GameNumber) -> Setup {
        Setup { rules, number, board: None }
    }

    /// The most commands a replay of this game may hold. Larger boards get fewer, since each
    /// costs more, so that no file takes more than seconds to verify.
    pub fn max_steps(&self) -> usize {
        let (width, height) = match (&self.board, &self.rules) {
            (Some(board), _) => (board.width(), board.height()),
            (None, Rules::Classic(rules)) => (rules.width, rules.height),
            (None, Rules::Arcade(rules)) => (rules.width, rules.height),
        };
        max_steps_on(width, height)
    }

    /// The game before any command.
    pub fn start(&self) -> Game {
        let Setup { rules, number, board } = self.clone();
        match rules {
            Rules::Classic(rules) => Game::Classic(Classic::start(rules, number, board)),
            Rules::Arcade(rules) => Game::Arcade(Arcade::start(rules, number, board)),
        }
    }
}

impl GameSetup for Setup {
    type Game = Game;

    fn start(&self) -> Game {
        Setup::start(self)
    }

    fn validate(&self) -> Result<(), OutOfRange> {
        self.rules.validate()
    }

    fn max_steps(&self) -> usize {
        Setup::max_steps(self)
    }

    fn engine(game: &Game) -> &dyn Engine {
        game.engine()
    }

    fn engine_mut(game: &mut Game) -> &mut dyn Engine {
        game.engine_mut()
    }
}
