//! All that the screens say about music.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// The music fades out and keeps its place.
    Silent,
    Calm,
    Driving {
        level: u32,
        in_danger: bool,
    },
}
