//! A match on screen: two fields, what flies between them, and whose hands are on each.

mod arena;
mod corner;
mod flights;
mod live;
mod plate;
mod seating;
mod stage;

pub use arena::{Arena, cheered};
pub use live::{Lineup, LiveMatch};
pub use plate::draw_wins;
pub use seating::{Hands, Seating};
pub use stage::Stage;
