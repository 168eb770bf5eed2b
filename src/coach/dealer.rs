//! Deals the next game before it is asked for.

use super::deal::{Deal, fair_deal, is_slow_to_deal};
use super::worker::release_memory;
use crate::rules::{ClassicRules, Rng};
use std::thread::{self, JoinHandle};

/// Holds one deal at most. Its thread ends when that is found, so it costs nothing at rest.
pub struct Dealer {
    rng: Rng,
    /// With no thread if the system had none to give.
    ahead: Option<(ClassicRules, Option<JoinHandle<Deal>>)>,
}

impl Dealer {
    pub fn new(entropy: u64) -> Dealer {
        Dealer { rng: Rng::new(!entropy), ahead: None }
    }

    /// Starts on a deal for `rules`, unless it has one or a player would not notice the wait. Cheap to call often.
    pub fn deal_ahead(&mut self, rules: &ClassicRules) {
        if is_slow_to_deal(rules) && self.ahead.as_ref().is_none_or(|(ready, _)| ready != rules) {
            let (rules, entropy) = (*rules, self.rng.next_u64());
            let work = move || {
                let deal = fair_deal(&rules, entropy);
                release_memory();
                deal
            };
            self.ahead = Some((rules, thread::Builder::new().name("dealer".into()).spawn(work).ok()));
        }
    }

    /// Gives up the deal made ahead, if it is for `rules`. What it returns waits or searches, so it is for another thread.
    pub fn take(&mut self, rules: ClassicRules, entropy: u64) -> impl FnOnce() -> Deal + Send + use<> {
        let ahead = self.ahead.take_if(|(ready, _)| *ready == rules).and_then(|(_, thread)| thread);
        move || ahead.and_then(|thread| thread.join().ok()).unwrap_or_else(|| fair_deal(&rules, entropy))
    }
}
