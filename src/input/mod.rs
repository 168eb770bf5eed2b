//! What the player does, on which device, and which action it stands for. No SDL.

mod actions;
mod device;
mod event;
mod keys;
mod repair;

pub use actions::{Direction, rebound};
pub use device::{Device, Make, Pad, Unplugged};
pub use event::{Finger, Input, Stage};
pub use keys::{action_on_half, action_while_typing, printed_key_on_half, printed_keys};
pub use repair::repair;
