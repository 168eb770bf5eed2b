//! Medals for Classic, against the coach's score.

use crate::coach::Par;
use crate::rules::Score;
use crate::store::Medal;

/// The score that earns each medal. Bronze goes by the coach's pops alone, so that it needs no cleared board.
pub fn medal_targets(par: Par) -> [(Medal, Score); 3] {
    let percent = |percent: Score, of: Score| ((of * percent + 99) / 100).max(1);
    [
        (Medal::Bronze, percent(30, par.score - par.bonus)),
        (Medal::Silver, percent(60, par.score)),
        (Medal::Gold, percent(90, par.score)),
    ]
}

pub fn medal(score: Score, par: Par) -> Option<Medal> {
    medal_targets(par).into_iter().rfind(|&(_, target)| score >= target).map(|(medal, _)| medal)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_medal_begins_at_its_share_of_the_coach() {
        let medals =
            [22, 149, 150, 899, 900, 1349, 1350, 2000].map(|score| medal(score, Par { score: 1500, bonus: 1000 }));
        let [bronze, silver, gold] = [Medal::Bronze, Medal::Silver, Medal::Gold].map(Some);
        assert_eq!(medals, [None, None, bronze, bronze, silver, silver, gold, gold]);
        assert_eq!(medal(0, Par { score: 0, bonus: 0 }), None);
    }
}
