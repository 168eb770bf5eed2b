//! The words that the window shows, by name. The words themselves are in `assets/languages`.

mod coach;
mod common;
mod custom;
mod formats;
mod help;
mod menu;
mod notices;
mod play;
mod puzzles;
mod results;
mod review;
mod rush;
mod scores;
mod settings;
mod sharing;
mod versus;

pub use crate::language::{Message, lazy};
pub use coach::*;
pub use common::*;
pub use custom::*;
pub use formats::*;
pub use help::*;
pub use menu::*;
pub use notices::*;
pub use play::*;
pub use puzzles::*;
pub use results::*;
pub use review::*;
pub use rush::*;
pub use scores::*;
pub use settings::*;
pub use sharing::*;
pub use versus::*;
