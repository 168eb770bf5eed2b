use crate::rules::Mode;
use crate::store::Slot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Play(Mode),
    Resume(Slot),
    Difficulty(Mode),
    Custom(Mode),
    /// The unfinished one, or the next.
    Puzzle,
    PuzzleMap,
    Daily,
    Calendar,
    TopTen,
    Records,
    GameNumber,
    HowTo,
    Settings,
    Quit,
}
