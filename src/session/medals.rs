//! What each medal takes.

use crate::coach::ParScores;
use crate::rules::Score;
use crate::store::{Day, Medal};

/// The percent of the coach's score that always earns each. Released versions gave medals by these alone.
const SHARES: [(Medal, Score); 3] = [(Medal::Bronze, 50), (Medal::Silver, 80), (Medal::Gold, 95)];
/// Silver takes this many times the score for bronze.
const SILVER_TIMES: Score = 3;

/// The score that earns each medal on one board.
#[derive(Clone, Copy, Debug)]
pub struct Targets([(Medal, Score); 3]);

impl Targets {
    pub fn of(ParScores { coach, lucky }: ParScores) -> Targets {
        let ([bronze, silver, gold], least) = (Targets::shares_of(coach).0, lucky.max(1));
        Targets([(bronze.0, bronze.1.min(least)), (silver.0, silver.1.min(SILVER_TIMES * least)), gold])
    }

    fn shares_of(coach: Score) -> Targets {
        Targets(SHARES.map(|(medal, percent)| (medal, ((coach * percent + 99) / 100).max(1))))
    }

    pub fn earned(self, score: Score) -> Option<Medal> {
        self.0.into_iter().rfind(|&(_, target)| score >= target).map(|(medal, _)| medal)
    }

    /// None after gold.
    pub fn next(self, score: Score) -> Option<(Medal, Score)> {
        self.0.into_iter().find(|&(_, target)| score < target)
    }

    pub fn gold(self) -> (Medal, Score) {
        self.0[2]
    }
}

/// For a day played before its medal was stored.
pub fn medal_by_shares(day: Day) -> Option<Medal> {
    Targets::shares_of(day.coach.filter(|_| day.best.unhinted)?).earned(day.best.score)
}
