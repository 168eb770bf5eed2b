//! The game as the player meets it, with no window. Start at `app.rs`, which ticks, and `flow.rs`, the state machine.

mod app;
mod avatar;
mod context;
mod field;
mod flow;
mod guard;
pub(crate) mod kit;
mod launch;
mod modes;
#[cfg(any(test, target_family = "wasm"))]
mod outline;
pub(crate) mod play;
mod prelude;
pub(crate) mod router;
mod scene;
pub(crate) mod scenes;
mod sharing;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod ticker;
mod touch;

pub use app::App;
pub use kit::{Effect, Moment, Opening, Wake};
pub use launch::{Launch, Start};
#[cfg(target_family = "wasm")]
pub use outline::Outline;
pub use scene::Screen;
