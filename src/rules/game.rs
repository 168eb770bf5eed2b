//! Either mode behind one face.

use super::{
    Arcade, ArcadeRules, Board, Classic, ClassicRules, Command, Event, Group, OutOfRange, Outcome, Phase, Refusal,
    Score, Ticks,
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

impl Mode {
    /// Both, in menu order.
    pub(crate) const ALL: [Mode; 2] = [Mode::Classic, Mode::Arcade];

    /// Its name on the command line and in files.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Mode::Classic => "classic",
            Mode::Arcade => "arcade",
        }
    }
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
        match self {
            Game::Classic(game) => game.apply(command),
            Game::Arcade(game) => game.apply(command),
        }
    }

    /// Lets time pass. Only play time counts, so [`Game::time`] may grow by less.
    pub fn advance(&mut self, ticks: Ticks) -> Vec<Event> {
        match self {
            Game::Classic(game) => {
                game.advance(ticks);
                Vec::new()
            }
            Game::Arcade(game) => game.advance(ticks),
        }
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
        match self {
            Game::Classic(game) => game.board(),
            Game::Arcade(game) => game.board(),
        }
    }

    /// The score so far.
    pub fn score(&self) -> Score {
        match self {
            Game::Classic(game) => game.score(),
            Game::Arcade(game) => game.score(),
        }
    }

    /// What popping a group would score, before any bonus or click cost.
    pub(crate) fn points(&self, group: &Group) -> Score {
        match self {
            Game::Classic(game) => game.rules().points(group.size()),
            Game::Arcade(game) => game.points(group),
        }
    }

    /// Play time.
    pub fn time(&self) -> Ticks {
        match self {
            Game::Classic(game) => game.time(),
            Game::Arcade(game) => game.time(),
        }
    }

    /// Whether play time is counting.
    pub(crate) fn is_running(&self) -> bool {
        match self {
            Game::Classic(game) => game.is_running(),
            Game::Arcade(game) => game.phase() == Phase::Running,
        }
    }

    /// The size of the largest group among the moves that stand.
    pub fn best_move(&self) -> u32 {
        match self {
            Game::Classic(game) => game.best_move(),
            Game::Arcade(game) => game.best_move(),
        }
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Game::Classic(game) => game.outcome(),
            Game::Arcade(game) => (game.phase() == Phase::Over).then_some(Outcome::Overrun),
        }
    }
}
