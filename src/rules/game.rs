//! The modes, and a game of any of them.

use super::rush::{Rush, RushRules};
use super::versus::{Versus, VersusRules};
use super::{Arcade, ArcadeRules, Classic, ClassicRules, Engine, OutOfRange};
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};

/// Declares [`Mode`] with its list and its names, so that none can be left out of either.
macro_rules! modes {
    ($($variant:ident = $key:literal),+ $(,)?) => {
        /// A set of rules to play by.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "one variant for each mode")]
        pub enum Mode { $($variant),+ }

        impl Mode {
            /// In menu order.
            pub const ALL: [Mode; [$($key),+].len()] = [$(Mode::$variant),+];

            /// Its name on the command line, in the config and in the names of files.
            pub fn key(self) -> &'static str {
                match self { $(Mode::$variant => $key),+ }
            }
        }
    };
}

modes! { Classic = "classic", Arcade = "arcade", Rush = "rush", Versus = "versus" }

impl Mode {
    /// Those that one plays alone for a score, which have a top 10.
    pub const SCORED: [Mode; 3] = [Mode::Classic, Mode::Arcade, Mode::Rush];
}

/// A mode with its rule values.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "one variant for each mode")]
pub enum Rules {
    Classic(ClassicRules),
    Arcade(ArcadeRules),
    Rush(RushRules),
    Versus(VersusRules),
}

impl Rules {
    /// Which mode these are for.
    pub fn mode(&self) -> Mode {
        match self {
            Rules::Classic(_) => Mode::Classic,
            Rules::Arcade(_) => Mode::Arcade,
            Rules::Rush(_) => Mode::Rush,
            Rules::Versus(_) => Mode::Versus,
        }
    }

    /// Finds the first value out of range.
    pub fn validate(&self) -> Result<(), OutOfRange> {
        match self {
            Rules::Classic(rules) => rules.validate(),
            Rules::Arcade(rules) => rules.validate(),
            Rules::Rush(rules) => rules.validate(),
            Rules::Versus(rules) => rules.validate(),
        }
    }

    /// The width and height of the boards that they deal.
    pub fn size(&self) -> (u8, u8) {
        match self {
            Rules::Classic(rules) => (rules.width, rules.height),
            Rules::Arcade(rules) => (rules.width, rules.height),
            Rules::Rush(rules) => (rules.width, rules.height),
            Rules::Versus(rules) => (rules.width, rules.height),
        }
    }
}

/// A game of any mode. It derefs to its [`Engine`], for all that the modes have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "one variant for each mode")]
pub enum Game {
    Classic(Classic),
    Arcade(Arcade),
    Rush(Rush),
    Versus(Box<Versus>),
}

impl Game {
    /// Which mode this is.
    pub fn mode(&self) -> Mode {
        match self {
            Game::Classic(_) => Mode::Classic,
            Game::Arcade(_) => Mode::Arcade,
            Game::Rush(_) => Mode::Rush,
            Game::Versus(_) => Mode::Versus,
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

    pub(crate) fn rush(&self) -> Option<&Rush> {
        if let Game::Rush(game) = self { Some(game) } else { None }
    }

    pub(crate) fn versus(&self) -> Option<&Versus> {
        if let Game::Versus(game) = self { Some(game) } else { None }
    }

    /// Whether any click would clear something.
    pub fn has_click(&self) -> bool {
        match self {
            Game::Classic(_) | Game::Arcade(_) => self.board().has_group(),
            Game::Rush(game) => game.field().has_click(),
            Game::Versus(game) => game.is_running(),
        }
    }

    /// The level's number, in a mode that has levels.
    pub fn level(&self) -> Option<u32> {
        match self {
            Game::Classic(_) => None,
            Game::Arcade(game) => Some(game.level().number),
            Game::Rush(game) => Some(game.level().number),
            Game::Versus(game) => Some(game.level()),
        }
    }
}

impl Deref for Game {
    type Target = dyn Engine;

    fn deref(&self) -> &Self::Target {
        match self {
            Game::Classic(game) => game,
            Game::Arcade(game) => game,
            Game::Rush(game) => game,
            Game::Versus(game) => &**game,
        }
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Game::Classic(game) => game,
            Game::Arcade(game) => game,
            Game::Rush(game) => game,
            Game::Versus(game) => &mut **game,
        }
    }
}
