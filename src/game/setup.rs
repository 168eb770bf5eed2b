use super::{Game, Rules};
use crate::replay::recording::{GameSetup, max_steps_on};
use crate::rules::rush::Rush;
use crate::rules::versus::Versus;
use crate::rules::{Arcade, Board, Classic, Engine, GameNumber, OutOfRange};

/// All that decides how a game starts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub rules: Rules,
    pub number: GameNumber,
    /// A board from a file, in place of the number's. Versus takes none.
    pub board: Option<Board>,
}

impl Setup {
    /// The game of a number.
    pub fn new(rules: Rules, number: GameNumber) -> Setup {
        Setup { rules, number, board: None }
    }

    /// The game before any command.
    pub fn start(&self) -> Game {
        let Setup { rules, number, board } = self.clone();
        match rules {
            Rules::Classic(rules) => Game::Classic(Classic::start(rules, number, board)),
            Rules::Arcade(rules) => Game::Arcade(Arcade::start(rules, number, board)),
            Rules::Rush(rules) => Game::Rush(Rush::start(rules, number, board)),
            Rules::Versus(rules) => Game::Versus(Box::new(Versus::start(rules, number))),
        }
    }

    /// The most commands that its replay may hold.
    pub fn max_steps(&self) -> usize {
        let (width, height) = self.board.as_ref().map_or(self.rules.size(), |board| (board.width(), board.height()));
        match self.rules {
            Rules::Classic(_) | Rules::Arcade(_) => max_steps_on(width, height),
            // One click can clear the field and fill it again.
            Rules::Rush(_) => max_steps_on(width, height) / 4,
            Rules::Versus(rules) => max_steps_on(rules.width, rules.height) / 4,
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
        &**game
    }

    fn engine_mut(game: &mut Game) -> &mut dyn Engine {
        &mut **game
    }
}
