//! A match on screen: two fields, what flies between them, and whose hands are on each.

mod arena;
mod corner;
mod face;
mod flights;
mod live;
mod plate;
mod scoreboard;
mod seating;
mod stage;
mod tray;

pub use arena::{Arena, cheered};
pub use face::{Face, Mood, tint};
pub use live::{Lineup, LiveMatch};
pub use plate::draw_wins;
pub use seating::{Hands, Seating};
pub use stage::Stage;
pub use tray::block as attack_block;
