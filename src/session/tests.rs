use super::Targets;
use crate::coach::ParScores;
use crate::store::Medal::{Bronze, Gold, Silver};

#[test]
fn bronze_takes_a_lucky_random_score_silver_three_times_that_and_gold_nearly_the_coachs() {
    let targets = Targets::of(ParScores { coach: 1246, lucky: 110 });
    let medals = [109, 110, 329, 330, 1183, 1184].map(|score| targets.earned(score));
    assert_eq!(medals, [None, Some(Bronze), Some(Bronze), Some(Silver), Some(Silver), Some(Gold)]);
    let next = [109, 110, 330, 1184].map(|score| targets.next(score));
    assert_eq!(next, [Some((Bronze, 110)), Some((Silver, 330)), Some((Gold, 1184)), None]);
}

#[test]
fn no_medal_takes_more_than_its_share_of_the_coach_or_comes_for_nothing() {
    let targets = Targets::of(ParScores { coach: 200, lucky: 150 });
    assert_eq!([0, 100, 160].map(|score| targets.next(score)), [(Bronze, 100), (Silver, 160), (Gold, 190)].map(Some));
    assert_eq!(Targets::of(ParScores::default()).earned(0), None);
}
