use super::profile::medal;
use crate::store::Medal;

#[test]
fn each_medal_begins_at_the_share_of_the_coach_that_is_shown_under_it() {
    let medals = [92, 622, 623, 996, 997, 1183, 1184, 2000].map(|score| (score * 100 / 1246, medal(score, 1246)));
    let [bronze, silver, gold] = [Medal::Bronze, Medal::Silver, Medal::Gold].map(Some);
    let expected =
        [(7, None), (49, None), (50, bronze), (79, bronze), (80, silver), (94, silver), (95, gold), (160, gold)];
    assert_eq!(medals, expected);
    assert_eq!(medal(0, 0), None);
}
