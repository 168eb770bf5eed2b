use crate::replay::Setup;
use crate::rules::Mode;
use jiff::civil::Date;

/// A place for one unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Mode(Mode),
    Puzzle,
    Daily,
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Slot> {
        Mode::ALL.into_iter().map(Slot::Mode).chain([Slot::Puzzle, Slot::Daily])
    }

    /// A puzzle is stored as Classic on a given board with no difficulty. Every other game has one.
    pub fn of(setup: &Setup, difficulty: &str, daily: Option<Date>) -> Slot {
        match setup.rules.mode() {
            _ if daily.is_some() => Slot::Daily,
            Mode::Classic if setup.board.is_some() && difficulty.is_empty() => Slot::Puzzle,
            mode => Slot::Mode(mode),
        }
    }

    /// Whose rules its games have.
    pub fn mode(self) -> Mode {
        match self {
            Slot::Mode(mode) => mode,
            Slot::Puzzle | Slot::Daily => Mode::Classic,
        }
    }

    /// Its name in its file's, in the records and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Slot::Mode(mode) => mode.key(),
            Slot::Puzzle => "puzzle",
            Slot::Daily => "daily",
        }
    }
}
