//! The rules of every mode. Integers only: no clock, file or window.

mod arcade;
mod block;
mod board;
mod classic;
mod engine;
mod event;
mod game;
mod params;
mod rng;
#[allow(missing_docs, reason = "it cannot be named from outside")]
pub(crate) mod rush;
mod time;
#[allow(missing_docs, reason = "it cannot be named from outside")]
pub(crate) mod versus;

pub use arcade::{Arcade, Phase};
pub use block::{Color, Group, Pos};
pub use board::{Board, BoardError};
pub use classic::Classic;
pub use engine::Engine;
pub use event::{Command, Event, Outcome, Pop, Refusal};
pub use game::{Game, Mode, Rules};
pub(crate) use params::allowed;
pub use params::{ArcadeRules, ClassicRules, Level, LevelOverride, OutOfRange};
pub use rng::GameNumber;
pub(crate) use rng::Rng;
pub use time::Ticks;

/// Points. Sums saturate, so no rules can make one overflow.
pub type Score = i64;
