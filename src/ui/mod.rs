//! The game as the player meets it, with no window. Start at `app.rs`, which ticks, and `flow.rs`, the state machine.

mod app;
mod field;
mod flow;
mod guard;
pub(crate) mod kit;
mod launch;
mod layer;
mod mood;
pub(crate) mod name_pad;
pub(crate) mod play;
pub(crate) mod router;
mod scene;
pub(crate) mod scenes;
mod stack;
mod states;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod ticker;
mod touch;

pub use app::App;
#[cfg(any(test, feature = "devtools"))]
pub use flow::Screen;
pub use kit::{Effect, Moment, Opening, Wake};
pub use launch::{Launch, Start};
