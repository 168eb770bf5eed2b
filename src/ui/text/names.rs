//! A constant for each message that takes no variables. `build/messages.rs` makes them from the English catalog.
#![allow(dead_code, reason = "some are looked up by id, and a test finds those that nothing uses")]

use crate::language::Message;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
