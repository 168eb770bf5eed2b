//! Puzzle packs: the shipped ones, and a player's own in `puzzles/` in the data folder.

mod own;
mod pack;
mod shipped;
#[cfg(test)]
mod tests;

pub use own::OwnPacks;
pub(super) use own::install_pack;
pub use shipped::shipped_chapters;
