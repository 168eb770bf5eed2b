//! One board on screen, in any rectangle. The rules resolve at once; this plays their events out, and never holds
//! them back.

mod arcade;
mod blasts;
mod blocks;
mod burst;
mod callout;
mod callouts;
mod chain;
mod collapse;
mod danger;
mod draw;
mod grid;
mod marks;
mod quake;
mod rush;
pub mod sparks;
mod state;
mod tiles;
pub mod tones;
mod travel;
mod triumph;

pub use blocks::{BORDER, charge_sign, charged_block, frame, picture, still};
pub use callout::ribbon;
pub use danger::Danger;
pub use grid::Grid;
pub use marks::{aim, cursor, hint_badge, light_up, mark_column, outline, tag};
pub use rush::{draw_cleared, draw_earned, draw_tag};
pub use state::Field;
pub use tiles::ENTRY;
pub use triumph::{celebrate, confetti};
