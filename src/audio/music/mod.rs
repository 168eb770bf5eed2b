//! Music. A thread of its own synthesizes or decodes it, half a second ahead, and the deck plays that into the mix.

mod deck;
mod feed;
mod mood;
mod performance;
mod piece;
mod playlist;
mod space;
#[cfg(test)]
mod tests;
mod track;

pub use deck::{Deck, FADE, peak_at};
pub use mood::Mood;
