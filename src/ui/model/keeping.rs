//! Saving a game, bringing it back, and entering it in the top 10 once.

use super::{Model, local_time};
use crate::game::Mode;
use crate::store::{Name, SavedGame};
use crate::ui::clerk::Job;
use crate::ui::motion::Moment;
use crate::ui::session::Session;
use crate::ui::text;

/// Moves in quick succession share a write.
const SAVE_GAP: f32 = 0.5;

impl Model {
    /// Returns whether there was a game to bring back.
    pub fn resume(&mut self, mode: Mode) -> bool {
        self.leave();
        let Some(Ok(session)) = self.shelf(mode).unfinished.clone().map(Session::resume) else { return false };
        self.session = session;
        self.brief_coach();
        self.last_mode = mode;
        true
    }

    /// When the game is next to be saved.
    pub fn save_due(&self) -> Option<Moment> {
        let is_over = self.session.game().outcome().is_some();
        self.unsaved.then(|| if is_over { self.last_save } else { self.last_save.after(SAVE_GAP) })
    }

    pub fn save(&mut self) {
        self.unsaved = false;
        if self.session.is_worth_saving() {
            self.last_save = self.now;
            let (game, saved) = (self.session.game(), self.session.saved());
            self.shelves[game.mode() as usize].unfinished = game.outcome().is_none().then(|| saved.clone());
            self.clerk.order(Job::Save(saved));
        }
    }

    /// Gives the finished game its one turn at the top 10. Returns its rank, from 0.
    pub fn file(&mut self, name: Name) -> Option<usize> {
        self.save();
        self.session.filed = true;
        self.file_game(self.session.saved(), name)
    }

    /// Puts the current game away, so that nothing of it is lost.
    pub fn leave(&mut self) {
        self.coach.cancel();
        if !self.session.is_worth_saving() {
            return;
        }
        if self.session.game().outcome().is_some() {
            self.file(self.scores.last_name().clone());
        } else {
            self.save();
            self.keep_as_last(self.session.saved());
            self.session.filed = true;
        }
    }

    /// A save that is a finished game was cut off before its name was entered.
    pub(super) fn shelve_or_file(&mut self, saved: SavedGame) {
        let Ok(game) = saved.replay.verify() else { return };
        if game.outcome().is_none() {
            self.shelves[game.mode() as usize].unfinished = Some(saved);
            return;
        }
        let name = self.scores.last_name().clone();
        if self.file_game(saved, name.clone()).is_some() {
            self.notify(text::score_recovered(game.score(), name.as_str()));
        }
    }

    /// The table on screen changes at once, and the one on disk follows.
    fn file_game(&mut self, game: SavedGame, name: Name) -> Option<usize> {
        let date = local_time();
        let rank = self.scores.record(&game, name.clone(), date);
        self.keep_as_last(game.clone());
        self.clerk.order(Job::Finish(game, name, date));
        rank
    }

    fn keep_as_last(&mut self, game: SavedGame) {
        self.clerk.order(Job::KeepAsLast(game.clone()));
        self.last_game = Some(game);
    }
}
