//! Positions that compete for a place in a layer of the beam.

use super::lanes::{Motif, Prospect, Step};
use rustc_hash::FxHashMap;
use std::cmp::Ordering;
use std::collections::hash_map::Entry;

/// How far a line has come.
#[derive(Clone, Copy)]
pub struct Tally {
    pub score: i32,
    pub left: u32,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub step: Step,
    pub tally: Tally,
    pub key: u32,
    pub motif: Motif,
    pub parent_value: f32,
    /// Its parent's at first, then a guess, and at last what the network says.
    pub value: f32,
    /// Known once it is judged.
    pub prospect: Prospect,
}

impl Candidate {
    pub fn root(left: u32) -> Candidate {
        let tally = Tally { score: 0, left };
        Candidate { step: Step::START, tally, key: 0, motif: 0, parent_value: 0.0, value: 0.0, prospect: 0 }
    }

    /// The better one first, with no ties.
    pub fn order(&self, other: &Candidate) -> Ordering {
        other.value.total_cmp(&self.value).then_with(|| self.step.cmp(&other.step))
    }
}

/// Of the ways to each position, leaves the one that has scored most.
pub fn merge_twins(candidates: &mut Vec<Candidate>) {
    let mut places = FxHashMap::with_capacity_and_hasher(candidates.len(), Default::default());
    let mut kept = 0;
    for index in 0..candidates.len() {
        let candidate = candidates[index];
        match places.entry(candidate.key) {
            Entry::Vacant(place) => {
                place.insert(kept as u32);
                candidates[kept] = candidate;
                kept += 1;
            }
            Entry::Occupied(place) => {
                let twin = &mut candidates[*place.get() as usize];
                if twin.tally.score.cmp(&candidate.tally.score).then_with(|| candidate.order(twin)).is_lt() {
                    *twin = candidate;
                }
            }
        }
    }
    candidates.truncate(kept);
}

/// Takes out the best `count`, or all if there are fewer.
pub fn take_best(candidates: &mut Vec<Candidate>, count: usize) -> Vec<Candidate> {
    let rest = candidates.len().saturating_sub(count);
    if rest > 0 {
        candidates.select_nth_unstable_by(rest - 1, |a, b| b.order(a));
    }
    candidates.split_off(rest)
}

/// Leaves `width` that are good and unlike each other. Left to itself a beam fills up with small variations of one
/// idea, which all fail together, so each pays `crowding` whenever those with its prospect have doubled in number.
pub fn keep_varied(candidates: &mut Vec<Candidate>, width: usize, crowding: f32) {
    if candidates.len() <= width {
        return;
    }
    candidates.sort_unstable_by(Candidate::order);
    let mut crowds = FxHashMap::<Prospect, u32>::with_capacity_and_hasher(candidates.len(), Default::default());
    let mut ranked: Vec<_> = (candidates.iter())
        .map(|candidate| {
            let crowd = crowds.entry(candidate.prospect).or_default();
            *crowd += 1;
            (candidate.value - crowding * crowd.ilog2() as f32, candidate)
        })
        .collect();
    ranked.select_nth_unstable_by(width, |a, b| b.0.total_cmp(&a.0).then_with(|| a.1.order(b.1)));
    *candidates = ranked[..width].iter().map(|&(_, &candidate)| candidate).collect();
}

#[cfg(test)]
mod tests {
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
        (candidates[1].tally.score, candidates[2].key) = (4, 1);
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
}
