use crate::rules::rush::RushRules;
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

modes! { Classic = "classic", Arcade = "arcade", Rush = "rush" }

/// A mode with its rule values.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    Classic(ClassicRules),
    Arcade(ArcadeRules),
    Rush(RushRules),
}

impl Rules {
    pub fn mode(&self) -> Mode {
        match self {
            Rules::Classic(_) => Mode::Classic,
            Rules::Arcade(_) => Mode::Arcade,
            Rules::Rush(_) => Mode::Rush,
        }
    }

    /// Finds the first value out of range.
    pub fn validate(&self) -> Result<(), OutOfRange> {
        match self {
            Rules::Classic(rules) => rules.validate(),
            Rules::Arcade(rules) => rules.validate(),
            Rules::Rush(rules) => rules.validate(),
        }
    }

    /// The width and height of the boards that they deal.
    pub fn size(&self) -> (u8, u8) {
        match self {
            Rules::Classic(rules) => (rules.width, rules.height),
            Rules::Arcade(rules) => (rules.width, rules.height),
            Rules::Rush(rules) => (rules.width, rules.height),
        }
    }
}
