use crate::game::Mode;
use crate::store::Slot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Play(Mode),
    Resume(Slot),
    Difficulty(Mode),
    Daily,
    Calendar,
    TopTen,
    Records,
    GameNumber,
    HowTo,
    Settings,
    Quit,
}
