//! A game as its rules, its seed and the commands played. Saves and replays are both this.

mod playback;
mod recorder;

pub use playback::Playback;
pub use recorder::Recorder;

use crate::rules::{Arcade, Board, Classic, Command, Game, GameNumber, OutOfRange, Refusal, Rules, Score, Ticks};
use serde::{Deserialize, Serialize};

/// All that decides how a game starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The mode and its rule values.
    pub rules: Rules,
    /// The seed.
    pub number: GameNumber,
    /// A board from a file, in place of the seed's.
    pub board: Option<Board>,
}

impl Setup {
    /// The game of a number.
    pub fn new(rules: Rules, number: GameNumber) -> Setup {
        Setup { rules, number, board: None }
    }

    /// The most commands a replay of this game may hold. Larger boards get fewer, since each
    /// costs more, so that no file takes more than seconds to verify.
    pub fn max_steps(&self) -> usize {
        let (width, height) = match (&self.board, &self.rules) {
            (Some(board), _) => (board.width(), board.height()),
            (None, Rules::Classic(rules)) => (rules.width, rules.height),
            (None, Rules::Arcade(rules)) => (rules.width, rules.height),
        };
        100_000_000 / (usize::from(width) * usize::from(height)).max(200)
    }

    /// The game before any command.
    pub fn start(&self) -> Game {
        match (self.rules.clone(), self.board.clone()) {
            (Rules::Classic(rules), board) => {
                Game::Classic(Classic::new(rules, board.unwrap_or_else(|| rules.deal(self.number))))
            }
            (Rules::Arcade(rules), Some(board)) => Game::Arcade(Arcade::with_board(rules, self.number, board)),
            (Rules::Arcade(rules), None) => Game::Arcade(Arcade::new(rules, self.number)),
        }
    }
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
pub struct Replay {
    /// How it started.
    pub setup: Setup,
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

impl Replay {
    /// Checks what can be checked without playing it.
    pub(crate) fn check_limits(&self) -> Result<(), ReplayError> {
        self.setup.rules.validate()?;
        let (steps, limit) = (self.steps.len(), self.setup.max_steps());
        if steps > limit { Err(ReplayError::TooLong { steps, limit }) } else { Ok(()) }
    }

    /// Plays it again and confirms its score. Returns the game as it ends.
    pub fn verify(&self) -> Result<Game, ReplayError> {
        playback::play_through(self)
    }
}
