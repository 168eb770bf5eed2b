//! What a finished game amounts to.

use super::medals::medal;
use super::{Profile, Session};
use crate::rules::Score;
use crate::store::Medal;

#[derive(Clone, Copy, Debug)]
pub struct Summary {
    /// In its table, before this game.
    pub best: Option<Score>,
    pub is_new_best: bool,
    pub is_hinted: bool,
    /// The coach's score.
    pub par: Option<Score>,
    pub medal: Option<Medal>,
}

impl Session {
    /// The best score in this game's table, or on its day's board.
    pub fn score_to_beat(&self, profile: &Profile) -> Option<Score> {
        if let Some(date) = self.daily {
            return profile.day(date).map(|day| day.best.score);
        }
        let table = profile.scores().table(&self.setup().rules).filter(|_| self.setup().board.is_none())?;
        table.entries.first().map(|entry| entry.score)
    }

    /// Hints rule out a medal and a new best.
    pub fn summary(&self, par: Option<Score>, profile: &Profile) -> Summary {
        let score = self.game().score();
        // A day's best takes this game in the moment that it ends, so only a higher one is another's.
        let best = self.score_to_beat(profile).filter(|&best| self.daily.is_none() || best > score);
        let is_hinted = self.game().classic().is_some_and(|game| game.hints() > 0);
        let medal = par.filter(|_| !is_hinted).and_then(|par| medal(score, par));
        Summary { best, is_new_best: !is_hinted && best.is_some_and(|best| score > best), is_hinted, par, medal }
    }
}
