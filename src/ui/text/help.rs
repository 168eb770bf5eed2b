//! How to play.

use crate::language::Message::{self, Id};

/// A heading and a caption for each picture.
pub const HOW_TO_CLASSIC: [(Message, Message); 3] = [
    (Id("how-to-classic-1"), Id("how-to-classic-1-detail")),
    (Id("how-to-classic-2"), Id("how-to-classic-2-detail")),
    (Id("how-to-classic-3"), Id("how-to-classic-3-detail")),
];
pub const HOW_TO_ARCADE: [(Message, Message); 3] = [
    (Id("how-to-arcade-1"), Id("how-to-arcade-1-detail")),
    (Id("how-to-arcade-2"), Id("how-to-arcade-2-detail")),
    (Id("how-to-arcade-3"), Id("how-to-arcade-3-detail")),
];
pub const HOW_TO_ARCADE_SCORING: [(Message, Message); 3] = [
    (Id("how-to-arcade-scoring-1"), Id("how-to-arcade-scoring-1-detail")),
    (Id("how-to-arcade-scoring-2"), Id("how-to-arcade-scoring-2-detail")),
    (Id("how-to-arcade-scoring-3"), Id("how-to-arcade-scoring-3-detail")),
];
pub const HOW_TO_RUSH: [(Message, Message); 3] = [
    (Id("how-to-rush-1"), Id("how-to-rush-1-detail")),
    (Id("how-to-rush-2"), Id("how-to-rush-2-detail")),
    (Id("how-to-rush-3"), Id("how-to-rush-3-detail")),
];
pub const HOW_TO_RUSH_CHARGES: [(Message, Message); 3] = [
    (Id("how-to-rush-charges-1"), Id("how-to-rush-charges-1-detail")),
    (Id("how-to-rush-charges-2"), Id("how-to-rush-charges-2-detail")),
    (Id("how-to-rush-charges-3"), Id("how-to-rush-charges-3-detail")),
];
