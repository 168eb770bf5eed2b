//! What the commands print in common.

use crate::rules::Ticks;
use crate::store::Store;
use crate::store::text::printable;
use anyhow::Result;
use serde::Serialize;
use std::fmt::Display;
use std::io;
use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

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

const BAR_WIDTH: usize = 30;
const LINE_WIDTH: usize = 79;

/// Shows nothing for work that ends soon, and wipes its bar when dropped.
pub struct Progress {
    on_terminal: bool,
    last_shown: Instant,
    has_bar: bool,
}

impl Progress {
    pub fn start() -> Progress {
        Progress { on_terminal: io::stderr().is_terminal(), last_shown: Instant::now(), has_bar: false }
    }

    /// `done` runs from 0 to 1, if it is known. Cheap to call often.
    pub fn update(&mut self, done: impl Into<Option<f64>>, status: impl FnOnce() -> String) {
        if self.last_shown.elapsed() < Duration::from_millis(if self.on_terminal { 100 } else { 5000 }) {
            return;
        }
        self.last_shown = Instant::now();
        let (done, mut line) = (done.into().map(|done| done.clamp(0.0, 1.0)), status());
        if let Some(done) = done {
            let bar = format!("[{:-<BAR_WIDTH$}] ", "#".repeat((done * BAR_WIDTH as f64) as usize));
            line = format!("{}{:3.0}%  {line}", if self.on_terminal { &bar } else { "" }, done * 100.0);
        }
        if self.on_terminal {
            line = format!("\r{line:LINE_WIDTH$.LINE_WIDTH$}");
            self.has_bar = true;
        } else {
            line.push('\n');
        }
        io::stderr().write_all(line.as_bytes()).ok();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.has_bar {
            write!(io::stderr(), "\r{:LINE_WIDTH$}\r", "").ok();
        }
    }
}
