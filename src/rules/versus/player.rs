use super::{VersusRules, Waiting};
use crate::rules::GameNumber;
use crate::rules::rush::{Clearing, Rush};

/// One side of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub field: Rush,
    pub waiting: Waiting,
    pub handicap: u8,
    pub tally: Tally,
}

/// A side's figures over the whole match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The blocks of all its attacks, those that cancelled included.
    pub sent: u32,
    pub best_attack: u32,
    pub best_chain: u32,
    pub best_move: u32,
}

impl Player {
    pub fn new(rules: &VersusRules, number: GameNumber, handicap: u8, tally: Tally) -> Player {
        Player { field: Rush::start(rules.field(handicap), number, None), waiting: Waiting::default(), handicap, tally }
    }
}

impl Tally {
    pub(super) fn count(&mut self, clearing: &Clearing, attack: u32) {
        self.sent = self.sent.saturating_add(attack);
        self.best_attack = self.best_attack.max(attack);
        self.best_chain = self.best_chain.max(clearing.blasts.len() as u32);
        self.best_move = self.best_move.max(clearing.group_size());
    }
}
