//! A recorded game of any mode, as plain values.

use crate::rules::{Command, Engine, OutOfRange, Refusal, Score, Ticks};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

/// All that decides how a game starts. Recording and playback are written once, over this.
pub trait GameSetup: Clone + Debug {
    type Game: Clone + Debug;

    /// The game before any command.
    fn start(&self) -> Self::Game;

    /// Finds the first rule value out of range.
    fn validate(&self) -> Result<(), OutOfRange>;

    /// The most commands that its replay may hold.
    fn max_steps(&self) -> usize;

    fn engine(game: &Self::Game) -> &dyn Engine;

    fn engine_mut(game: &mut Self::Game) -> &mut dyn Engine;
}

/// Larger boards get fewer commands, since each costs more, so that no file takes more than seconds to verify.
pub fn max_steps_on(width: u8, height: u8) -> usize {
    100_000_000 / (usize::from(width) * usize::from(height)).max(200)
}

/// A command and when it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// Play time. Whatever the clock brings at this tick comes before the command.
    pub tick: Ticks,
    /// What the player did.
    pub command: Command,
}

/// A recorded game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay<S> {
    /// How it started.
    pub setup: S,
    /// Every command that was accepted, in order.
    pub steps: Vec<Step>,
    /// Play time at the end of the recording.
    pub length: Ticks,
    /// The score it claims.
    pub score: Score,
}

/// Why a replay does not hold. Steps are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum ReplayError {
    #[error("its rules are not playable: {0}")]
    Rules(#[from] OutOfRange),
    #[error("step {step} is illegal: {refusal}")]
    Refused { step: usize, refusal: Refusal },
    #[error("it names tick {}, which the game does not reach in that order", .0.0)]
    Time(Ticks),
    #[error("it claims a score of {claimed}, but its moves score {actual}")]
    Score { claimed: Score, actual: Score },
    #[error("it has {steps} steps, but the limit for a board of its size is {limit}")]
    TooLong { steps: usize, limit: usize },
}

impl<S: GameSetup> Replay<S> {
    /// Checks what can be checked without playing it.
    pub(crate) fn check_limits(&self) -> Result<(), ReplayError> {
        self.setup.validate()?;
        let (steps, limit) = (self.steps.len(), self.setup.max_steps());
        if steps > limit { Err(ReplayError::TooLong { steps, limit }) } else { Ok(()) }
    }
}
