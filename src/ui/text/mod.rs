//! The words that the window shows, by name. The words themselves are in `assets/languages`.

mod common;
mod menu;
mod names;
mod notices;
mod play;
mod puzzles;
mod results;
mod review;
mod settings;
mod versus;

pub use crate::language::{Message, lazy};
pub use common::*;
pub use menu::*;
pub use names::*;
pub use notices::*;
pub use play::*;
pub use puzzles::*;
pub use results::*;
pub use review::*;
pub use settings::*;
pub use versus::*;
