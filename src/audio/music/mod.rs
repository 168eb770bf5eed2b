//! Music. A thread of its own synthesizes or decodes it, half a second ahead, and the deck plays that into the mix.

mod deck;
mod feed;
mod mood;
mod notation;
mod performance;
mod piece;
mod playlist;
mod space;
mod splice;
#[cfg(test)]
mod tests;
mod track;

pub use deck::{Deck, FADE, peak_at};
pub use mood::Mood;
