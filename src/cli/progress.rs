//! Progress on standard error: a bar on a terminal, and a line now and then in a log.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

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
