//! Puzzle packs: the shipped ones, and a player's own in `puzzles/` in the data folder.

mod own;
mod pack;
#[cfg(test)]
mod tests;

pub use own::OwnPacks;
pub(super) use own::install_pack;
pub use pack::shipped_chapters;
