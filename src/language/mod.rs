//! Catalogs of the window's words, in Fluent, and the one that is in use.

mod catalog;
mod code;
mod entries;
mod message;
mod proofread;
mod shipped;
mod speaking;
#[cfg(test)]
mod tests;

pub use catalog::Catalog;
pub use code::{Code, nearest};
pub use entries::name_in;
pub use message::{Message, Shown, in_english_or, lazy, write_message};
pub(crate) use message::{message, messages, say};
pub use proofread::{Fault, proofread};
pub use shipped::SHIPPED;
pub use speaking::{Inherited, catalog, in_this_language, speak};
