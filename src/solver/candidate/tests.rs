use super::*;

fn numbered(values: impl IntoIterator<Item = f32>) -> Vec<Candidate> {
    let candidate = |(from, value)| Candidate { step: Step { from, ..Step::START }, value, ..Candidate::root(9) };
    (0..).zip(values).map(candidate).collect()
}

fn numbers(candidates: &[Candidate]) -> Vec<u32> {
    let mut numbers: Vec<_> = candidates.iter().map(|candidate| candidate.step.from).collect();
    numbers.sort_unstable();
    numbers
}

#[test]
fn of_twins_the_higher_score_stays() {
    let mut candidates = numbered([9.0, 1.0, 5.0]);
    (candidates[1].score, candidates[2].key) = (4, 1);
    merge_twins(&mut candidates);
    assert_eq!(numbers(&candidates), [1, 2]);
}

#[test]
fn the_best_are_taken_and_the_rest_wait() {
    let mut candidates = numbered([3.0, 8.0, 1.0, 7.0, 2.0]);
    assert_eq!(numbers(&take_best(&mut candidates, 2)), [1, 3]);
    assert_eq!(numbers(&take_best(&mut candidates, 9)), [0, 2, 4]);
}

#[test]
fn another_prospect_displaces_a_variation_unless_it_is_far_worse() {
    for (crowding, kept) in [(10.0, [0, 2]), (1.0, [0, 1])] {
        let mut candidates = numbered([100.0, 99.0, 95.0]);
        candidates[2].prospect = 1;
        keep_varied(&mut candidates, 2, crowding);
        assert_eq!(numbers(&candidates), kept);
    }
}

fn child(motif: Motif, parent_value: f32, value: f32) -> Candidate {
    Candidate { motif, parent_value, value, ..Candidate::root(9) }
}

#[test]
fn a_move_is_expected_to_do_what_it_did_elsewhere() {
    let mut history = History::default();
    history.learn(&child(1, 100.0, 60.0));
    history.learn(&child(1, 200.0, 180.0));
    let mut candidates = [child(1, 500.0, 0.0), child(2, 500.0, 0.0)];
    history.guess(&mut candidates);
    assert_eq!(candidates.map(|candidate| candidate.value), [470.0, 500.0]);
}

#[test]
fn a_forgotten_move_is_scouted_again_from_its_best_parent() {
    let mut history = History::default();
    history.learn(&child(1, 100.0, 0.0));
    let mut waiting = vec![child(1, 5.0, 5.0), child(1, 8.0, 8.0), child(1, 6.0, 6.0)];
    for _ in 0..HISTORY_LAYERS {
        history.next_layer();
        assert!(history.take_scouts(&mut waiting).is_empty());
    }
    history.next_layer();
    let scouts: Vec<_> = history.take_scouts(&mut waiting).iter().map(|scout| scout.value).collect();
    assert_eq!((scouts, waiting.len()), (vec![8.0], 2));
}
