//! Catalogs of the window's words, in Fluent, and the one that is in use.

mod catalog;
mod message;
mod numbers;
mod shipped;
mod speaking;

pub use message::{Message, Shown, lazy, write_message};
pub(crate) use message::{message, messages};
pub use speaking::numbers;
