use crate::game::{Mode, Setup};
use jiff::civil::Date;

/// A place for one unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Mode(Mode),
    Daily,
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Slot> {
        Mode::ALL.into_iter().map(Slot::Mode).chain([Slot::Daily])
    }

    pub fn of(setup: &Setup, daily: Option<Date>) -> Slot {
        if daily.is_some() { Slot::Daily } else { Slot::Mode(setup.rules.mode()) }
    }

    /// Whose rules its games have.
    pub fn mode(self) -> Mode {
        match self {
            Slot::Mode(mode) => mode,
            Slot::Daily => Mode::Classic,
        }
    }

    /// Its name in its file's, and in the records.
    pub fn key(self) -> &'static str {
        match self {
            Slot::Mode(mode) => mode.key(),
            Slot::Daily => "daily",
        }
    }
}
