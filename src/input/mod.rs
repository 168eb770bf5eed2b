//! What the player does, on which device, and which action it stands for. No SDL.

mod actions;
mod event;
mod keys;
pub mod stick;

pub use actions::{Direction, rebound};
pub use event::{Device, Finger, Input, Make, Pad, Stage, Unplugged};
pub use keys::{action_on_half, action_while_typing, printed_key_on_half, printed_keys, repair};
