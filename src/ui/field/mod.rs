//! One board on screen, in any rectangle. The rules resolve at once; this plays their events out, and never holds
//! them back.

mod arcade;
mod blocks;
mod danger;
mod draw;
mod grid;
mod marks;
mod sparks;
mod state;
mod tiles;
pub mod tones;

pub use blocks::{BORDER, frame, picture, still};
pub use danger::Danger;
pub use grid::Grid;
pub use marks::{aim, hint_badge, mark_column, outline, tag};
pub use state::Field;
pub use tiles::ENTRY;
