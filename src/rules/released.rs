//! The library's face for Classic and Arcade. Programs match these enums exhaustively, so they can never take another
//! mode. The game itself uses those in `crate::game`.

use super::{
    Arcade, ArcadeRules, Board, Classic, ClassicRules, Command, Engine, Event, OutOfRange, Outcome, Refusal, Score,
    Ticks,
};
use serde::{Deserialize, Serialize};

/// The two games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// A board to clear at leisure.
    #[default]
    Classic,
    /// Columns against the clock.
    Arcade,
}

/// A mode with its rule values.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "one variant per mode")]
pub enum Rules {
    Classic(ClassicRules),
    Arcade(ArcadeRules),
}

impl Rules {
    /// Which game these are for.
    pub fn mode(&self) -> Mode {
        match self {
            Rules::Classic(_) => Mode::Classic,
            Rules::Arcade(_) => Mode::Arcade,
        }
    }

    /// Finds the first value out of range.
    pub fn validate(&self) -> Result<(), OutOfRange> {
        match self {
            Rules::Classic(rules) => rules.validate(),
            Rules::Arcade(rules) => rules.validate(),
        }
    }
}

/// A game of either mode.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "one variant per mode")]
pub enum Game {
    Classic(Classic),
    Arcade(Arcade),
}

impl Game {
    /// Carries out a command. A refused one changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.engine_mut().apply(command)
    }

    /// Lets time pass. Only play time counts, so [`Game::time`] may grow by less.
    pub fn advance(&mut self, ticks: Ticks) -> Vec<Event> {
        self.engine_mut().advance(ticks)
    }

    /// Which game this is.
    pub fn mode(&self) -> Mode {
        match self {
            Game::Classic(_) => Mode::Classic,
            Game::Arcade(_) => Mode::Arcade,
        }
    }

    /// The game, if it is Classic.
    pub fn classic(&self) -> Option<&Classic> {
        if let Game::Classic(game) = self { Some(game) } else { None }
    }

    /// The game, if it is Arcade.
    pub fn arcade(&self) -> Option<&Arcade> {
        if let Game::Arcade(game) = self { Some(game) } else { None }
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        self.engine().board()
    }

    /// The score so far.
    pub fn score(&self) -> Score {
        self.engine().score()
    }

    /// Play time.
    pub fn time(&self) -> Ticks {
        self.engine().time()
    }

    /// The size of the largest group among the moves that stand.
    pub fn best_move(&self) -> u32 {
        self.engine().best_move()
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.engine().outcome()
    }

    pub(crate) fn engine(&self) -> &dyn Engine {
        match self {
            Game::Classic(game) => game,
            Game::Arcade(game) => game,
        }
    }

    pub(crate) fn engine_mut(&mut self) -> &mut dyn Engine {
        match self {
            Game::Classic(game) => game,
            Game::Arcade(game) => game,
        }
    }
}
