use crate::rules::rush::RushRules;
use crate::rules::versus::VersusRules;
use crate::rules::{ArcadeRules, ClassicRules, OutOfRange};

/// Declares [`Mode`] with its list and its names, so that none can be left out of either.
macro_rules! modes {
    ($($variant:ident = $key:literal),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    Classic(ClassicRules),
    Arcade(ArcadeRules),
    Rush(RushRules),
    Versus(VersusRules),
}

impl Rules {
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
