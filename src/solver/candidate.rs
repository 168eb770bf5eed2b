//! Positions that compete for a place in a layer of the beam, and how the likeliest are chosen.

#[cfg(test)]
mod tests;

use super::lanes::{Motif, Prospect, Step};
use rustc_hash::FxHashMap;
use std::cmp::Ordering;
use std::collections::hash_map::Entry;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub step: Step,
    /// How far its line has come.
    pub score: i32,
    pub left: u32,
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
        Candidate { step: Step::START, score: 0, left, key: 0, motif: 0, parent_value: 0.0, value: 0.0, prospect: 0 }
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
                if twin.score.cmp(&candidate.score).then_with(|| candidate.order(twin)).is_lt() {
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

/// What a move did is remembered for this many layers, as a running mean of about this many samples.
const HISTORY_LAYERS: u8 = 3;
const HISTORY_SAMPLES: u8 = 8;

/// What moves have lately done to the value of a position, so that most children need never be judged.
///
/// The positions of a beam are much alike, and share most of their moves. A move that spoils one spoils the others.
#[derive(Default)]
pub struct History {
    effects: FxHashMap<Motif, Effect>,
}

#[derive(Default)]
struct Effect {
    /// The mean of a child's value less its parent's.
    change: f32,
    samples: u8,
    /// Layers since the last sample.
    age: u8,
}

impl History {
    /// Forgets the moves that have not been judged for a while, which gives them another chance.
    pub fn next_layer(&mut self) {
        self.effects.retain(|_, effect| {
            effect.age += 1;
            effect.age <= HISTORY_LAYERS
        });
    }

    /// Takes out the best candidate for each motif that nothing is known of.
    pub fn take_scouts(&self, candidates: &mut Vec<Candidate>) -> Vec<Candidate> {
        // The choice must not depend on the order of the candidates, which depends on the number of lanes.
        let mut scouts = FxHashMap::<Motif, (usize, &Candidate)>::default();
        for (index, candidate) in candidates.iter().enumerate().filter(|(_, it)| !self.effects.contains_key(&it.motif))
        {
            let scout = scouts.entry(candidate.motif).or_insert((index, candidate));
            if candidate.order(scout.1).is_lt() {
                *scout = (index, candidate);
            }
        }
        let mut places: Vec<_> = scouts.values().map(|&(index, _)| index).collect();
        places.sort_unstable();
        places.iter().rev().map(|&index| candidates.swap_remove(index)).collect()
    }

    /// Gives each candidate the value that its move has lately led to.
    pub fn guess(&self, candidates: &mut [Candidate]) {
        for candidate in candidates {
            let change = self.effects.get(&candidate.motif).map_or(0.0, |effect| effect.change);
            candidate.value = candidate.parent_value + change;
        }
    }

    pub fn learn(&mut self, judged: &Candidate) {
        let effect = self.effects.entry(judged.motif).or_default();
        effect.samples = (effect.samples + 1).min(HISTORY_SAMPLES);
        effect.change += (judged.value - judged.parent_value - effect.change) / f32::from(effect.samples);
        effect.age = 0;
    }
}
