//! The puzzles on offer: the shipped ones, and the player's own, which are read and searched in the background.

use crate::coach::{Reply, Request};
use crate::jobs::{JobRunner, Pending};
use crate::puzzles::Chapter;
use crate::rules::Board;
use crate::store::{OwnPacks, Paths, shipped_chapters};

pub struct Chapters {
    paths: Paths,
    /// The shipped chapters and then the player's, if they have any.
    with_own: Option<Vec<Chapter>>,
    /// Empty while `work` has them.
    own: OwnPacks,
    work: Option<Pending<OwnPacks>>,
    /// Whether that work reads the folder, rather than searches.
    is_reading: bool,
    /// The folder may have changed since it was last read.
    is_stale: bool,
    /// The puzzle that the player is waiting for.
    pub wanted: Option<Board>,
    told: Vec<String>,
}

impl Chapters {
    /// Blocks on the disk, but not on a search.
    pub fn load(paths: Paths, jobs: &JobRunner) -> Chapters {
        let (is_stale, own, told) = (paths.puzzles_dir().is_taken(), OwnPacks::default(), Vec::new());
        let mut chapters =
            Chapters { paths, with_own: None, own, work: None, is_reading: false, is_stale, wanted: None, told };
        chapters.start_work(jobs);
        chapters
    }

    pub fn all(&self) -> &[Chapter] {
        self.with_own.as_deref().unwrap_or_else(|| shipped_chapters())
    }

    pub fn reload(&mut self, jobs: &JobRunner) {
        self.is_stale = true;
        if self.work.is_none() {
            self.start_work(jobs);
        }
    }

    pub fn is_reading(&self) -> bool {
        self.is_reading || self.is_stale
    }

    /// Returns what has newly been found wrong with the packs.
    pub fn poll(&mut self, jobs: &JobRunner) -> Vec<String> {
        let Some(own) = self.work.as_ref().and_then(Pending::poll) else { return Vec::new() };
        self.with_own = (!own.chapters.is_empty()).then(|| [shipped_chapters(), &own.chapters].concat());
        let told = std::mem::replace(&mut self.told, [&own.problems[..], &own.notices].concat());
        (self.own, self.work) = (own, None);
        self.start_work(jobs);
        self.told.iter().filter(|line| !told.contains(line)).cloned().collect()
    }

    fn start_work(&mut self, jobs: &JobRunner) {
        self.is_reading = std::mem::take(&mut self.is_stale);
        if self.is_reading {
            let (own, paths) = (std::mem::take(&mut self.own), self.paths.clone());
            self.work = Some(Pending::spawn("packs", jobs, move || own.reloaded(&paths)));
        } else if Chapter::search_progress(&self.own.chapters).is_some() {
            let own = std::mem::take(&mut self.own);
            let request = Request::Grades(own.next_to_search(self.wanted.as_ref()));
            let graded = |reply| if let Reply::Grades(grades) = reply { own.with_grades(grades) } else { own };
            self.work = Some(Pending::search(request, jobs, graded));
        }
    }
}
