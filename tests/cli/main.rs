//! The commands that open no window, run as a script would run them.

mod boards;
mod calls;
mod climb;
mod players;
mod puzzles;
mod replays;
mod review;
mod rush;
mod scores;
mod transfer;
mod versus;

use serde_json::Value;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// A folder to work in, which is also the data folder.
struct Sandbox(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Sandbox {
    fn new() -> Sandbox {
        Sandbox(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Sandbox {
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    fn with_golden(self, name: &str) -> Sandbox {
        self.with(name, std::fs::read(golden(name)).unwrap())
    }

    /// SDL has no such drivers, so a command that reached for a window or sound would fail.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_popfall"));
        command.current_dir(self.0.path()).args(["--data-dir", "."]).args(arguments.split_whitespace());
        command.env("SDL_VIDEODRIVER", "none").env("SDL_AUDIODRIVER", "none");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        self.pipe("", arguments)
    }

    fn pipe(&self, input: impl AsRef<[u8]>, arguments: &str) -> Ran {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }
}

impl Ran {
    #[track_caller]
    fn text(self) -> String {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    #[track_caller]
    fn fails(self, status: i32, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (status, ""), "{}", self.err);
        assert!(self.err.contains(cause), "{}", self.err);
    }
}

fn golden(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "golden", name].iter().collect()
}
