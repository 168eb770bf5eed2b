//! What moves have lately done to the value of a position, so that most children need never be judged.
//!
//! The positions of a beam are much alike, and share most of their moves. A move that spoils one spoils the others.

use super::candidate::Candidate;
use super::lanes::Motif;
use super::tuning::{HISTORY_LAYERS, HISTORY_SAMPLES};
use rustc_hash::FxHashMap;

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

#[cfg(test)]
mod tests {
    use super::*;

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
}
