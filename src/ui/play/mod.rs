//! A game on screen, whichever scene has it: its seats, its figures and where they go. A match has two seats.

mod advice;
mod arena;
pub mod build;
mod flights;
mod hud;
mod layout;
mod live;
mod seat;
mod seating;
mod watched;

pub use arena::{cheered, draw_wins};
pub use hud::{Hud, medal_color, outlook_sign};
pub use layout::{Layout, MatchLayout};
pub use live::{Earned, Lineup, LiveGame};
pub use seating::{Controller, Seating};
pub use watched::Watched;
