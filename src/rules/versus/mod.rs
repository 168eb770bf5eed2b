//! Versus: two fields of Rush that get the same rows, and send each other blocks.

mod attack;
mod game;
mod params;
mod player;
mod side;
#[cfg(test)]
mod tests;

pub use attack::{Attack, Waiting};
pub use game::Versus;
pub use params::{Skill, VersusRules};
pub use player::Tally;
pub use side::{Move, Side};
