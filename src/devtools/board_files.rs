use crate::desktop::files::argument;
use crate::rules::Board;
use crate::store::boards::{ReadError, read_board};
use anyhow::{Context, Result};
use std::num::NonZeroUsize;
use std::path::Path;

/// Every board of every file in a folder.
pub fn boards_in(dir: &Path) -> Result<Vec<Board>> {
    let mut boards = Vec::new();
    for entry in dir.read_dir().with_context(|| format!("cannot list {}", dir.display()))? {
        let file = entry?.path();
        for pick in 1.. {
            match read_board(&argument(&file), NonZeroUsize::new(pick)) {
                Err(ReadError::TooFew { .. }) => break,
                typed => boards.push(typed?.board),
            }
        }
    }
    Ok(boards)
}
