//! Music. A [`Feed`] synthesizes or decodes it, half a second ahead, and a [`Deck`] plays that into the mix.

mod deck;
mod feed;
mod performance;
mod piece;
mod playlist;
mod space;
#[cfg(test)]
mod tests;
mod track;

pub use deck::{Deck, FADE, peak_at};
pub use feed::{Feed, STRETCHES_AHEAD};
pub use performance::Mood;
