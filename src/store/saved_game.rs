//! A game in a file. Saves, the replays of the top 10 and exported replays are all this.

use super::{Name, compact};
use crate::replay::{Replay, Setup};
use crate::rules::{Game, Mode, Outcome, Pos, Score};
use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Tells one playing of a game from another, so that it enters a table once however often it is resumed or copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    /// Only a label, and empty for a puzzle. The rules are in the replay.
    pub difficulty: String,
    /// The date, if this is a daily board.
    pub daily: Option<Date>,
    /// Clicks that clear the first board, if any are known, so that hints still do after a restart. Never trusted.
    pub clearing_line: Vec<Pos>,
    pub replay: Replay,
    /// In an exported replay, its own score and player. In a save, those of the replay that was taken on.
    pub challenge: Option<Challenge>,
    pub dates: Dates,
    /// The challenge came in a link with no moves, so nothing has confirmed its score.
    pub is_unconfirmed: bool,
}

/// By the player's clock. Only a save has them, so that a game counts for the right day whenever it is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dates {
    #[serde(with = "compact")]
    pub begun: Option<Date>,
    #[serde(with = "compact")]
    pub ended: Option<DateTime>,
}

impl Dates {
    /// Whether the game was begun or ended on that day.
    pub fn include(self, day: Date) -> bool {
        self.begun == Some(day) || self.ended.is_some_and(|ended| ended.date() == day)
    }
}

/// A score to beat from the same start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// None if the replay named nobody.
    pub by: Option<Name>,
    pub score: Score,
}

impl SavedGame {
    pub const EXTENSION: &str = "popfall";

    pub fn mode(&self) -> Mode {
        self.replay.setup.rules.mode()
    }

    pub fn slot(&self) -> Slot {
        Slot::of(&self.replay.setup, &self.difficulty, self.daily)
    }

    /// Whose game the file says it is.
    pub fn player(&self) -> Option<&Name> {
        self.challenge.as_ref().filter(|challenge| challenge.score == self.replay.score)?.by.as_ref()
    }

    /// With its own score as the one to beat.
    pub fn as_challenge(&self, by: Option<Name>) -> SavedGame {
        SavedGame { challenge: Some(Challenge { by, score: self.replay.score }), ..self.clone() }
    }

    /// As a replay to keep or to send, which leaves out whom it was played against, and when.
    pub fn signed(&self, by: Option<Name>) -> SavedGame {
        let challenge = by.is_some().then_some(Challenge { by, score: self.replay.score });
        SavedGame { challenge, dates: Dates::default(), is_unconfirmed: false, ..self.clone() }
    }

    /// A readable start for its file's name, like `Ada-arcade-hard-game-42`.
    pub fn file_stem(&self) -> String {
        let plain = |text: &str| text.replace(|it: char| !it.is_alphanumeric(), "_");
        let player = self.player().map_or(String::new(), |name| plain(name.as_str()) + "-");
        if self.slot() == Slot::Puzzle {
            return player + Slot::Puzzle.key();
        }
        format!("{player}{}-{}-game-{}", self.mode().key(), plain(&self.difficulty), self.replay.setup.number)
    }

    /// Whether it has nothing left to continue, when it stands at `end`. A puzzle's dead end is there to be taken back.
    pub fn is_finished(&self, end: &Game) -> bool {
        end.outcome().is_some_and(|outcome| outcome == Outcome::Cleared || self.slot() != Slot::Puzzle)
    }

    /// Whether this is the same game, at the same point or further on.
    pub(super) fn follows(&self, earlier: &SavedGame) -> bool {
        let (now, then) = (&self.replay, &earlier.replay);
        self.id == earlier.id
            && now.setup == then.setup
            && now.length >= then.length
            && now.steps.starts_with(&then.steps)
    }
}

/// A save that the player has agreed to lose, as it stood then. If another window plays it on, it is kept after all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivenUp {
    pub(super) id: GameId,
    steps: usize,
}

impl GivenUp {
    pub fn of(game: &SavedGame) -> GivenUp {
        GivenUp { id: game.id, steps: game.replay.steps.len() }
    }

    pub(super) fn is(self, game: &SavedGame) -> bool {
        game.id == self.id && game.replay.steps.len() <= self.steps
    }
}

/// A place for one unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Mode(Mode),
    Puzzle,
    Daily,
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Slot> {
        Mode::ALL.into_iter().map(Slot::Mode).chain([Slot::Puzzle, Slot::Daily])
    }

    /// A puzzle is stored as Classic on a given board with no difficulty. Every other game has one.
    pub fn of(setup: &Setup, difficulty: &str, daily: Option<Date>) -> Slot {
        match setup.rules.mode() {
            _ if daily.is_some() => Slot::Daily,
            Mode::Classic if setup.board.is_some() && difficulty.is_empty() => Slot::Puzzle,
            mode => Slot::Mode(mode),
        }
    }

    /// Whose rules its games have.
    pub fn mode(self) -> Mode {
        match self {
            Slot::Mode(mode) => mode,
            Slot::Puzzle | Slot::Daily => Mode::Classic,
        }
    }

    /// Its name in its file's, in the records and on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Slot::Mode(mode) => mode.key(),
            Slot::Puzzle => "puzzle",
            Slot::Daily => "daily",
        }
    }
}
