//! Medals for Classic, against the coach's score.

use crate::rules::Score;
use crate::store::Medal;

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
