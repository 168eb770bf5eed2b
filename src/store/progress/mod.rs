//! What a player has done over time, as plain values: puzzles solved, daily results, and a line for each game.

mod board_key;
mod day;
mod played;
mod record;

pub use board_key::BoardKey;
pub use day::{Attempt, Day};
pub use played::{Medal, Played, Series};
pub use record::{Progress, PuzzleResult};
