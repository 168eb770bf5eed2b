//! Music. A [`Feed`] synthesizes or decodes it, half a second ahead, and a [`MusicPlayer`] plays that into the mix.

mod feed;
mod performance;
mod piece;
mod player;
mod playlist;
mod space;
#[cfg(test)]
mod tests;
mod track;

#[cfg(target_family = "wasm")]
pub use feed::{AudioBlock, BLOCK_FRAMES, Synthesizer};
pub use feed::{BLOCKS_AHEAD, Feed};
pub use piece::Mood;
pub use player::{FADE, MusicPlayer, peak_at};
