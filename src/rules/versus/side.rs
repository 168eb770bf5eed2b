//! The two sides of a match, their moves, and the blocks that they send each other.

use crate::rules::{Pos, Ticks};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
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

/// After blocks land there is this long to answer before any more do.
const BREATH: Ticks = Ticks(Ticks::PER_SECOND);

/// What a click did to the blocks that wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub(crate) from: Pos,
    /// Of those over the attacker's own field.
    pub(crate) cancelled: u32,
    /// The rest, which now wait over the rival's.
    pub(crate) sent: u32,
}

/// The blocks over a field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Waiting {
    /// How many came in each attack, and when they are due. The oldest are first.
    attacks: VecDeque<(u32, Ticks)>,
    /// None land before then.
    breath_ends: Ticks,
}

impl Waiting {
    pub fn blocks(&self) -> u32 {
        self.attacks.iter().fold(0, |sum, &(blocks, _)| sum.saturating_add(blocks))
    }

    /// When the next of them land.
    pub fn due(&self) -> Option<Ticks> {
        self.attacks.front().map(|&(_, due)| due.max(self.breath_ends))
    }

    pub(super) fn add(&mut self, blocks: u32, due: Ticks) {
        if blocks > 0 {
            self.attacks.push_back((blocks, due));
        }
    }

    /// The oldest go first, so two attacks of one tick come to the same in either order. Returns how many went.
    pub(super) fn cancel(&mut self, most: u32) -> u32 {
        self.take(most, Ticks(u64::MAX))
    }

    /// Returns how many land now.
    pub(super) fn release(&mut self, most: u32, now: Ticks) -> u32 {
        let landing = if now < self.breath_ends { 0 } else { self.take(most, now) };
        if landing > 0 {
            self.breath_ends = now + BREATH;
        }
        landing
    }

    fn take(&mut self, most: u32, due_by: Ticks) -> u32 {
        let mut taken = 0;
        while let Some((blocks, _)) = self.attacks.front_mut().filter(|(_, due)| *due <= due_by && taken < most) {
            let part = (*blocks).min(most - taken);
            (*blocks, taken) = (*blocks - part, taken + part);
            if *blocks == 0 {
                self.attacks.pop_front();
            }
        }
        taken
    }
}
