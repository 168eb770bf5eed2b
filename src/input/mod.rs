//! What the player does, on which device, and which action it stands for. No SDL.

mod actions;
mod device;
mod event;

pub use actions::{Direction, rebound};
pub use device::{Device, Pad};
pub use event::Input;
