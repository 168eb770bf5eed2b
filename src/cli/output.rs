//! What the commands print in common.

use crate::rules::Ticks;
use crate::store::Store;
use crate::store::text::printable;
use anyhow::Result;
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, Write};

/// One line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(line: impl Display) {
    writeln!(io::stderr(), "{}", printable(&line.to_string())).ok();
}

/// Reports what the store has recovered from.
pub fn notices(store: &mut Store) {
    for notice in store.take_notices() {
        note(format_args!("warning: {notice}"));
    }
}

/// One line of JSON.
pub fn json(out: &mut dyn Write, value: &impl Serialize) -> Result<()> {
    Ok(writeln!(out, "{}", serde_json::to_string(value)?)?)
}

/// Minutes and seconds, like `12:05`.
pub fn clock(time: Ticks) -> String {
    format!("{}:{:02}", time.seconds() / 60, time.seconds() % 60)
}

/// `1 move`, `2 moves`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
