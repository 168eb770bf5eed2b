//! The words that the window shows, by name. The words themselves are in `assets/languages`.

mod common;
mod names;
mod notices;
mod play;
mod results;
mod rivals;
mod settings;

pub use crate::language::lazy;
pub use common::*;
pub use names::*;
pub use notices::*;
pub use play::*;
pub use results::*;
pub use rivals::*;
pub use settings::*;
