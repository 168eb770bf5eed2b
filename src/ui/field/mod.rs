//! One board on screen, in any rectangle. The rules resolve at once; this plays their events out, and never holds
//! them back.

mod blasts;
mod blocks;
mod burst;
mod callouts;
mod chain;
mod draw;
mod marks;
mod playfield;
pub mod sparks;
mod state;
mod tiles;
pub mod tones;
mod triumph;

pub use blocks::{BORDER, Danger, Grid, charge_sign, charged_block, frame, picture, scaled_block, still};
pub use callouts::ribbon;
pub use draw::{draw_cleared, draw_earned, draw_tag};
pub use marks::{aim, countdown_bar, cursor, hint_badge, light_up, mark_column, outline, tag};
pub use playfield::{Level, Playfield};
pub use state::Field;
pub use tiles::ENTRY;
pub use triumph::{celebrate, confetti};
