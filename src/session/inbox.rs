//! Files dropped on the window, read one at a time in the background.

use crate::jobs::{JobRunner, Pending};
use crate::store::{DropError, Dropped, Paths, read_dropped};
use std::collections::VecDeque;
use std::path::PathBuf;

#[derive(Default)]
pub struct Inbox {
    waiting: VecDeque<PathBuf>,
    reading: Option<Pending<Result<Dropped, DropError>>>,
}

impl Inbox {
    pub fn add(&mut self, file: PathBuf) {
        self.waiting.push_back(file);
    }

    /// Returns the next file that has been read, and starts on the one after it.
    pub fn poll(&mut self, paths: &Paths, jobs: &JobRunner) -> Option<Result<Dropped, DropError>> {
        let read = self.reading.as_ref().and_then(Pending::poll);
        if read.is_some() || self.reading.is_none() {
            self.reading = self.waiting.pop_front().map(|file| {
                let paths = paths.clone();
                Pending::spawn("inbox", jobs, move || read_dropped(&file, &paths))
            });
        }
        read
    }
}
