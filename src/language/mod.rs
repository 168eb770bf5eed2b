//! Catalogs of the window's words, in Fluent, and the one that is in use.

mod catalog;
mod code;
mod message;
mod proofread;
mod shipped;
#[cfg(test)]
mod tests;
mod variable;

pub use catalog::{Catalog, Inherited, activate, catalog, in_this_language, name_in};
pub use code::{Code, nearest};
pub use message::{Message, in_english_or, write_message};
pub(crate) use message::{message, messages, tr};
pub use proofread::{Fault, proofread};
pub use shipped::{SHIPPED, Shipped};
pub use variable::{Shown, lazy};
