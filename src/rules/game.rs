//! The modes, and a game of any of them.

use super::climb::{Climb, ClimbRules};
use super::params::{Allowed, NO_NUMBER, RuleKey, RuleValue};
use super::rush::{Rush, RushRules};
use super::versus::{Versus, VersusRules};
use super::{Arcade, ArcadeRules, Classic, ClassicRules, Engine, OutOfRange};
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};

/// Declares [`Mode`], [`Rules`] and [`Game`]. A row has a mode's engine, its key and its rules.
macro_rules! modes {
    ($($mode:ident: $key:ident, $rules:ty;)+) => {
        /// A set of rules to play by.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "one variant for each mode")]
        pub enum Mode { $($mode),+ }

        impl Mode {
            /// In menu order.
            pub const ALL: [Mode; [$(stringify!($key)),+].len()] = [$(Mode::$mode),+];

            /// Its name on the command line, in the config and in the names of files.
            pub fn key(self) -> &'static str {
                match self { $(Mode::$mode => stringify!($key)),+ }
            }

            pub(crate) fn default_rules(self) -> Rules {
                match self { $(Mode::$mode => Rules::$mode(Default::default())),+ }
            }

            /// As the config lists them.
            pub(crate) fn rule_keys(self) -> impl Iterator<Item = &'static RuleKey> {
                let keys = match self { $(Mode::$mode => <$rules>::KEYS),+ };
                keys.iter().flat_map(|key| if key.name == RuleKey::CHARGES { key.inner } else { std::slice::from_ref(key) })
            }
        }

        /// A mode with its rule values.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "one variant for each mode")]
        pub enum Rules { $($mode($rules)),+ }

        impl Rules {
            /// Which mode these are for.
            pub fn mode(&self) -> Mode {
                match self { $(Rules::$mode(_) => Mode::$mode),+ }
            }

            /// Finds the first value out of range.
            pub fn validate(&self) -> Result<(), OutOfRange> {
                match self { $(Rules::$mode(rules) => rules.check(stringify!($key), NO_NUMBER)),+ }
            }

            /// The width and height of the boards that they deal.
            pub fn size(&self) -> (u8, u8) {
                match self { $(Rules::$mode(rules) => (rules.width, rules.height)),+ }
            }
        }

        /// A game of any mode. It derefs to its [`Engine`], for all that the modes have in common.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "one variant for each mode")]
        pub enum Game { $($mode($mode)),+ }

        impl Game {
            /// Which mode this is.
            pub fn mode(&self) -> Mode {
                match self { $(Game::$mode(_) => Mode::$mode),+ }
            }

            $(
                /// The game, if it is of this mode.
                pub fn $key(&self) -> Option<&$mode> {
                    if let Game::$mode(game) = self { Some(game) } else { None }
                }
            )+
        }

        impl Deref for Game {
            type Target = dyn Engine;

            fn deref(&self) -> &Self::Target {
                match self { $(Game::$mode(game) => game),+ }
            }
        }

        impl DerefMut for Game {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $(Game::$mode(game) => game),+ }
            }
        }
    };
}

modes! {
    Classic: classic, ClassicRules;
    Arcade: arcade, ArcadeRules;
    Rush: rush, RushRules;
    Versus: versus, VersusRules;
    Climb: climb, ClimbRules;
}

impl Mode {
    /// Those that one plays alone for a score, which have a top 10.
    pub const SCORED: [Mode; 4] = [Mode::Classic, Mode::Arcade, Mode::Rush, Mode::Climb];

    /// None if the mode has no such rule.
    pub(crate) fn allowed(self, key: &str) -> Option<Allowed> {
        self.rule_keys().find(|it| it.name == key).map(|it| it.allowed.clone())
    }
}

impl Game {
    /// Whether any click would clear something.
    pub fn has_click(&self) -> bool {
        match self {
            Game::Classic(_) | Game::Arcade(_) => self.board().has_group(),
            Game::Rush(game) => game.field().has_click(),
            Game::Versus(game) => game.is_running(),
            Game::Climb(game) => game.clicks_left() > 0,
        }
    }

    /// The level's number, in a mode that has levels.
    pub fn level(&self) -> Option<u32> {
        match self {
            Game::Classic(_) => None,
            Game::Arcade(game) => Some(game.level().number),
            Game::Rush(game) => Some(game.level().number),
            Game::Versus(game) => Some(game.level()),
            Game::Climb(game) => Some(game.level()),
        }
    }
}
