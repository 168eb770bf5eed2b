//! A game in a file of any name.

use super::{SavedGame, StoreError, disk, format};
use std::path::Path;

/// Reads a replay named on the command line, and plays it through to confirm its score.
pub fn read_replay(argument: &Path) -> Result<SavedGame, StoreError> {
    format::read_argument(argument)
}

/// Creates or replaces a replay file, and the folders above it.
pub fn write_replay(path: &Path, game: &SavedGame) -> Result<(), StoreError> {
    disk::replace(path, &seal(game, path)?)
}

/// The bytes of its file. A game too long for others to read is refused here.
pub(super) fn seal(game: &SavedGame, path: &Path) -> Result<Vec<u8>, StoreError> {
    game.check_limits(path)?;
    format::seal(game, path)
}
