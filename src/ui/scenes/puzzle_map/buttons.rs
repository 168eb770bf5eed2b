#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Stop(usize),
    /// The stop that is showing. It has a name of its own so that the focus follows it.
    Here,
    /// To the next stop or the one before.
    Turn(i8),
    /// By its place at this stop.
    Puzzle(usize),
    Back,
}
