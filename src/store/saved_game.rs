//! A game in a file. Saves, the replays of the top 10 and exported replays are all this.

use super::envelope::{self, Damage, Stored};
use super::{Difficulty, StoreError, disk};
use crate::game::{Mode, Replay};
use crate::replay::ReplayError;
use crate::rules::Pos;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::path::Path;

/// Tells one playing of a game from another, so that it enters a table once however often it is resumed or copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

// Stored field by field: a change here needs a new version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    /// Only a label. The rules are in the replay.
    pub difficulty: String,
    /// The date, if this is a daily board.
    pub daily: Option<Date>,
    /// Clicks that clear the first board, if any are known, so that hints still do after a restart. Never trusted.
    pub clearing_line: Vec<Pos>,
    pub replay: Replay,
}

impl SavedGame {
    pub const EXTENSION: &str = "popfall";

    pub fn mode(&self) -> Mode {
        self.replay.setup.rules.mode()
    }

    /// A readable start for its file's name, like `arcade-hard-game-42`.
    pub fn file_stem(&self) -> String {
        let difficulty = self.difficulty.replace(|it: char| !it.is_alphanumeric(), "_");
        format!("{}-{difficulty}-game-{}", self.mode().key(), self.replay.setup.number)
    }

    /// The bytes of its file. A game that would be refused when read is refused here.
    pub(super) fn seal(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        self.check_label(path)?;
        self.replay.check_limits().map_err(in_file(path))?;
        envelope::seal(self, path)
    }

    fn check_label(&self, path: &Path) -> Result<(), StoreError> {
        if Difficulty::is_label(&self.difficulty) { Ok(()) } else { Err(Damage::Contents.in_file(path)) }
    }
}

impl Stored for SavedGame {
    const KIND: &str = "replay";
    const MAGIC: [u8; 8] = *b"POPFALLR";
    const VERSION: u16 = 1;

    fn check(&self, path: &Path) -> Result<(), StoreError> {
        self.check_label(path)?;
        self.replay.verify().map(drop).map_err(in_file(path))
    }
}

fn in_file(path: &Path) -> impl FnOnce(ReplayError) -> StoreError {
    move |cause| StoreError::Replay { path: path.to_owned(), cause }
}

/// Reads a replay named on the command line, and plays it through to confirm its score.
pub fn read_replay(argument: &Path) -> Result<SavedGame, StoreError> {
    envelope::read_argument(argument)
}

/// Creates or replaces a replay file, and the folders above it.
pub fn write_replay(path: &Path, game: &SavedGame) -> Result<(), StoreError> {
    disk::replace(path, &game.seal(path)?)
}
