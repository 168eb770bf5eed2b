//! The messages that take no variables. `build/messages.rs` names them from the English catalog.

use crate::language::Message;

pub use constants::*;

#[allow(dead_code, reason = "some are looked up by id, and a test finds those that nothing uses")]
mod constants {
    use crate::language::Message;
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

include!(concat!(env!("OUT_DIR"), "/variants.rs"));
