//! What a finished game amounts to, and its medal.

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

/// The percent of the coach's score that each takes. On the usual boards even bronze takes a cleared one.
const SHARES: [(Medal, Score); 3] = [(Medal::Bronze, 50), (Medal::Silver, 80), (Medal::Gold, 95)];

/// The score that earns each medal.
pub fn medal_targets(par: Score) -> [(Medal, Score); 3] {
    SHARES.map(|(medal, percent)| (medal, ((par * percent + 99) / 100).max(1)))
}

pub fn medal(score: Score, par: Score) -> Option<Medal> {
    medal_targets(par).into_iter().rfind(|&(_, target)| score >= target).map(|(medal, _)| medal)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_medal_begins_at_the_share_of_the_coach_that_is_shown_under_it() {
        let medals = [92, 622, 623, 996, 997, 1183, 1184, 2000].map(|score| (score * 100 / 1246, medal(score, 1246)));
        let [bronze, silver, gold] = [Medal::Bronze, Medal::Silver, Medal::Gold].map(Some);
        let expected =
            [(7, None), (49, None), (50, bronze), (79, bronze), (80, silver), (94, silver), (95, gold), (160, gold)];
        assert_eq!(medals, expected);
        assert_eq!(medal(0, 0), None);
    }
}
