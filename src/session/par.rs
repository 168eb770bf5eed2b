//! The coach's own game on the first board, which medals go by.

use crate::coach::par_line;
use crate::replay::Setup;
use crate::rules::{Game, Score};
use crate::solver::Solution;
use crate::threads::{Pending, Waker};
use std::sync::{Arc, OnceLock};

/// With this few groups left the coach starts, so that the medal is ready when the game ends.
const LAST_GROUPS: usize = 8;

/// Its clones share one search, which goes on after the game has left the screen.
#[derive(Clone, Default)]
pub struct Par(Arc<Search>);

#[derive(Default)]
struct Search {
    asked: OnceLock<Pending<Solution>>,
    line: OnceLock<Solution>,
}

impl Par {
    fn ask(&self, setup: &Setup, wake: &Waker) {
        if self.0.asked.get().is_none()
            && let Some(start) = setup.start().classic().cloned()
        {
            self.0.asked.get_or_init(|| Pending::spawn("coach", wake, move || par_line(start.board(), start.rules())));
        }
    }

    pub fn ask_if_near_the_end(&self, game: &Game, setup: &Setup, wake: &Waker) {
        let is_ending = game.classic().is_some_and(|game| game.board().groups().len() <= LAST_GROUPS);
        if is_ending && setup.board.is_none() {
            self.ask(setup, wake);
        }
    }

    /// Starts the search if need be, and takes in its answer if that has come.
    pub(super) fn poll(&self, setup: &Setup, wake: &Waker) -> Option<Score> {
        self.ask(setup, wake);
        if let Some(line) = self.0.asked.get().and_then(Pending::poll) {
            self.0.line.get_or_init(|| line);
        }
        self.score()
    }

    pub fn score(&self) -> Option<Score> {
        self.0.line.get().map(|line| line.score)
    }
}
