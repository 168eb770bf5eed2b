use crate::rules::{Score, Ticks};
use crate::store::GameId;
use jiff::civil::DateTime;

/// Games whose scores can be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Series {
    /// A slot's key. It is text, so that a release keeps the games of ways to play that it lacks.
    pub way: String,
    pub difficulty: String,
    /// The difficulty has a shipped name, but other rules.
    pub is_changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// A finished game. A game can end twice, through a take back, and then the greater of the two stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Played {
    pub id: GameId,
    pub score: Score,
    pub medal: Option<Medal>,
    pub time: Ticks,
    pub best_move: u32,
    pub cleared: bool,
    /// 0 in a mode that has none.
    pub level: u32,
    /// By the player's clock.
    pub date: DateTime,
}
