use super::*;

#[test]
fn two_processes_on_one_folder_keep_every_score_and_save() {
    if play_if_started_as_copy() {
        return;
    }
    let mut tally = Tally::default();
    while tally.kills < 3 || tally.full_disks < 2 || tally.scores_kept < 10 {
        assert!(tally.rounds < 20, "{tally:?}");
        round(tally.rounds.into(), &["two_processes_on_one_folder", "--nocapture"], None, &mut tally);
    }
    assert!(tally.double_clicks > 0);
}
