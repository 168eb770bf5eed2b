//! The coach's own game on the first board, which medals go by.

use crate::coach::par_line;
use crate::rules::Score;
use crate::session::Session;
use crate::solver::Solution;
use crate::threads::{Pending, Waker};

/// With this few groups left the coach starts, so that a player who goes straight on keeps their medal.
const LAST_GROUPS: usize = 8;

#[derive(Default)]
pub struct Par {
    asked: Option<Pending<Solution>>,
    line: Option<Solution>,
}

impl Par {
    pub fn ask(&mut self, session: &Session, wake: &Waker) {
        if self.asked.is_none()
            && let Some(start) = session.setup().start().classic().cloned()
        {
            self.asked = Some(Pending::spawn("coach", wake, move || par_line(start.board(), start.rules())));
        }
    }

    pub fn ask_if_near_the_end(&mut self, session: &Session, wake: &Waker) {
        let is_ending = session.game().classic().is_some_and(|game| game.board().groups().len() <= LAST_GROUPS);
        if is_ending && session.setup().board.is_none() {
            self.ask(session, wake);
        }
    }

    /// Returns whether it has just come.
    pub fn take_in(&mut self) -> bool {
        self.asked.as_ref().and_then(Pending::poll).map(|line| self.line = Some(line)).is_some()
    }

    pub fn score(&self) -> Option<Score> {
        self.line.as_ref().map(|line| line.score)
    }
}
