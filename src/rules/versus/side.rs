//! The two sides of a match, and who plays them.

use super::{VersusRules, Waiting};
use crate::rules::rush::{Clearing, Rush};
use crate::rules::{GameNumber, Pos};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// One of the two players. A computer plays on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub(crate) const BOTH: [Side; 2] = [Side::Left, Side::Right];

    pub(crate) fn other(self) -> Side {
        match self {
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        }
    }

    /// As in "player 1".
    pub(crate) fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// What one side does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    Click(Pos),
    Send,
    /// Takes so many steps of help, before the match begins.
    Handicap(u8),
}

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
