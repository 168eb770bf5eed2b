//! A file dropped on the window or named alone on the command line, which is told by what it holds and not by its name.

use super::boards::{self, ReadError, Text, TypedBoard};
use super::format::Stored;
use super::packs::install_pack;
use super::text::{decode, folded};
use super::{Export, Link, LinkError, Paths, SavedGame, StoreError, StorePath, format};
use crate::language::tr;
use crate::rules::Board;
use std::num::NonZeroUsize;
use std::path::Path;

#[derive(Clone, Debug, PartialEq)]
pub enum Dropped {
    Replay(Box<SavedGame>),
    Board(TypedBoard),
    Link(Link),
    Export(Box<Export>),
    /// It is now among the player's own.
    Pack {
        name: String,
        first_puzzle: Board,
    },
}

/// Each holds one whole line, which names the file.
#[derive(Debug)]
pub enum DropError {
    /// It is none of the three, and this is why it is no board.
    Unknown(String),
    Unusable(String),
}

/// Blocks on the disk, on playing a replay through and on searching a puzzle.
pub fn read_dropped(path: &Path, paths: &Paths) -> Result<Dropped, DropError> {
    // A notice has little room, and the player knows where the file came from.
    open(&paths.data.at(path), path.file_name().map_or(path, Path::new), paths)
}

/// The same for a file on the command line, which errors call by its whole name.
pub fn read_named(argument: &StorePath, paths: &Paths) -> Result<Dropped, DropError> {
    open(argument, argument, paths)
}

fn unusable(error: StoreError) -> DropError {
    DropError::Unusable(error.to_string())
}

fn open(file: &StorePath, name: &Path, paths: &Paths) -> Result<Dropped, DropError> {
    let import = |export: Result<Export, _>| export.map(|it| Dropped::Export(Box::new(it))).map_err(unusable);
    if file.is_folder() {
        return import(Export::read(file));
    }
    let bytes = &file.read(Export::MAX_BYTES as u64).map_err(unusable)?;
    if bytes.starts_with(&Export::MAGIC) {
        return import(format::open(bytes, name));
    } else if bytes.len() > format::MAX_BYTES {
        return Err(unusable(StoreError::TooLarge { path: name.to_owned(), limit: format::MAX_BYTES as u64 }));
    }
    if bytes.starts_with(format::SIGNATURE) {
        return format::open(bytes, name).map(|game| Dropped::Replay(Box::new(game))).map_err(unusable);
    }
    if bytes.len() as u64 > boards::MAX_BYTES {
        let too_large = StoreError::TooLarge { path: name.to_owned(), limit: boards::MAX_BYTES };
        return Err(DropError::Unknown(too_large.to_string()));
    }
    if is_pack(&decode(bytes).0) {
        let (name, first_puzzle) = install_pack(bytes, name, paths).map_err(DropError::Unusable)?;
        return Ok(Dropped::Pack { name, first_puzzle });
    }
    // A link that is dragged from a browser comes as a small file.
    first_board(&Text::new(name, bytes)).map(Dropped::Board).or_else(|error| match Link::find(&decode(bytes).0) {
        Ok(link) => Ok(Dropped::Link(link)),
        Err(LinkError::NoLink | LinkError::TooLong) => Err(DropError::Unknown(error.to_string())),
        Err(error) => Err(DropError::Unusable(tr!("link-refused", error))),
    })
}

/// Whether a line opens its puzzles. A pack with a mistake in it is still a pack, and should be told of as one.
fn is_pack(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| {
        let key = match line.strip_prefix('[') {
            Some(header) => header.split_once(']').map(|(key, _)| key),
            None => line.split_once('=').filter(|(_, value)| value.trim_start().starts_with('[')).map(|(key, _)| key),
        };
        key.is_some_and(|key| matches!(&*folded(key.trim_matches(['[', '"', '\'', ' ', '\t'])), "puzzle" | "puzzles"))
    })
}

fn first_board(text: &Text) -> Result<TypedBoard, ReadError> {
    match text.board(None) {
        Err(several @ ReadError::Several { .. }) => {
            let mut first = text.board(Some(NonZeroUsize::MIN))?;
            first.doubts.push(tr!("first-of-several", several));
            Ok(first)
        }
        read => read,
    }
}
