//! The puzzles on offer: the shipped ones at once, and the player's own when another thread has searched them.

use crate::puzzles::Chapter;
use crate::store::{OwnPacks, Paths, shipped_chapters};
use crate::threads::{Pending, Waker};

pub struct Chapters {
    paths: Paths,
    /// The shipped chapters and then the player's, if they have any.
    with_own: Option<Vec<Chapter>>,
    own: OwnPacks,
    reading: Option<Pending<OwnPacks>>,
    /// The folder may have changed since the reading began, so another follows it.
    is_stale: bool,
}

impl Chapters {
    /// Blocks on the disk, but not on a search.
    pub fn load(paths: Paths, wake: &Waker) -> Chapters {
        // They are then parsed by the time the menu wants them. With no thread to be had, it does that itself.
        let _ = std::thread::Builder::new().name("packs".to_owned()).spawn(shipped_chapters);
        let mut chapters = Chapters { paths, with_own: None, own: OwnPacks::default(), reading: None, is_stale: false };
        if chapters.paths.puzzles_dir().exists() {
            chapters.reload(wake);
        }
        chapters
    }

    pub fn all(&self) -> &[Chapter] {
        self.with_own.as_deref().unwrap_or_else(|| shipped_chapters())
    }

    pub fn reload(&mut self, wake: &Waker) {
        self.is_stale = self.reading.is_some();
        if !self.is_stale {
            let (own, paths) = (std::mem::take(&mut self.own), self.paths.clone());
            self.reading = Some(Pending::spawn("packs", wake, move || own.reloaded(&paths)));
        }
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    /// Returns what is wrong with the packs, if they have just been read.
    pub fn poll(&mut self, wake: &Waker) -> &[String] {
        let Some(own) = self.reading.as_ref().and_then(Pending::poll) else { return &[] };
        self.with_own = (!own.chapters.is_empty()).then(|| [shipped_chapters(), &own.chapters].concat());
        (self.own, self.reading) = (own, None);
        if self.is_stale {
            self.reload(wake);
        }
        &self.own.problems
    }
}
