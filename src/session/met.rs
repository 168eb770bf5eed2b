//! Which Classic boards the player already knows. Only a board not met before can be cleared unaided.

use super::Profile;
use crate::replay::Setup;
use crate::store::Progress;
use jiff::civil::Date;

impl Profile {
    /// The player has moved on this board, or watched it played.
    pub fn meet(&mut self, setup: &Setup) {
        if let Some(game) = setup.start().classic().filter(|game| !self.progress().has_met(game.board())) {
            self.add_progress(Progress::of_meeting(game.board()));
        }
    }

    pub(super) fn has_met(&self, setup: &Setup, daily: Option<Date>) -> bool {
        let start = setup.start();
        let Some(game) = start.classic() else { return false };
        // Release 1.0.0 kept no list, but its scores and last game tell of some.
        let entries = self.scores().table(&setup.rules).filter(|_| setup.board.is_none()).map(|table| &table.entries);
        self.progress().has_met(game.board())
            || entries.is_some_and(|entries| entries.iter().any(|entry| entry.number == setup.number))
            || daily.is_some_and(|date| self.scores().daily_best(date).is_some())
            || self.last_game().is_some_and(|last| last.replay.setup == *setup)
    }
}
