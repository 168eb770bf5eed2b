//! Sounds and music as samples: synthesized, or decoded from the player's files. A host mixes them and plays them.

pub mod balance;
pub mod clip;
mod cue;
pub mod music;
mod synth;
#[cfg(test)]
pub mod tests;
pub mod voice;

#[cfg(test)]
pub use balance::lean_of;
pub use cue::{Cue, Sound};
pub use music::Mood;
