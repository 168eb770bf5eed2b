//! A match on screen: two fields, what flies between them, and which device plays each.

mod arena;
mod cards;
mod flights;
mod layout;
mod live;
mod seating;

pub use arena::{Arena, cheered};
pub use cards::draw_wins;
pub use layout::MatchLayout;
pub use live::{Lineup, LiveMatch};
pub use seating::{Controller, Seating};
