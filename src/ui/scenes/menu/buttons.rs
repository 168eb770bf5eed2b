use crate::game::Mode;
use crate::store::Slot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Play(Mode),
    Resume(Slot),
    Difficulty(Mode),
    Daily,
    TopTen,
    GameNumber,
    HowTo,
    Settings,
    Quit,
}
