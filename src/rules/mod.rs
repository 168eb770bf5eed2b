//! The rules of both modes. Integers only: no clock, file or window.

mod arcade;
mod board;
mod classic;
mod event;
mod game;
mod params;
mod rng;
mod time;

pub use arcade::{Arcade, Phase};
pub use board::{Board, BoardError, Color, Group, Pos};
pub use classic::Classic;
pub use event::{Command, Event, Outcome, Pop, Refusal};
pub use game::{Game, Mode, Rules};
pub(crate) use params::allowed;
pub use params::{ArcadeRules, ClassicRules, Level, LevelOverride, OutOfRange};
pub use rng::GameNumber;
pub(crate) use rng::Rng;
pub use time::Ticks;

/// Points. Sums saturate, so no rules can make one overflow.
pub type Score = i64;
