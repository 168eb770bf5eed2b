//! What a finished game amounts to, and noting that in the player's progress.

use super::medals::medal;
use super::{Profile, Session, is_changed};
use crate::rules::{Outcome, Score};
use crate::store::{Attempt, Day, Medal, Played, Progress, Series};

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

    /// Call it as soon as the game is over, so that the result stands if the player then takes moves back, and again
    /// when the coach's score is known.
    pub fn note_result(&self, par: Option<Score>, profile: &mut Profile) {
        let (game, setup) = (self.game(), self.setup());
        let Some(outcome) = game.outcome().filter(|_| setup.board.is_none()) else { return };
        let (Summary { is_hinted, medal, .. }, date) = (self.summary(par, profile), profile.calendar.now());
        let (score, cleared) = (game.score(), outcome == Outcome::Cleared);
        let (time, best_move, level) = (game.time(), game.best_move(), game.level().unwrap_or(0));
        let series = Series {
            way: self.slot().key().to_owned(),
            difficulty: self.difficulty.clone(),
            is_changed: is_changed(&self.difficulty, &setup.rules),
        };
        let mut change =
            Progress::of_game(series, Played { id: self.id(), score, medal, time, best_move, cleared, level, date });
        if let Some(day) = self.daily {
            let attempt = Attempt { unhinted: !is_hinted, score, cleared };
            let now = Day { first: (date, attempt), best: attempt, on_time: date.date() == day, coach: par };
            change.merge(&Progress::of_day(day, profile.day(day).map_or(now, |earlier| earlier.merged(now))));
        }
        profile.add_progress(change);
    }
}
