//! What can be asked of the disk thread, and what it answers.

use super::folder::Notice;
use super::{
    Config, ConfigError, DifficultyEdit, GameId, GivenUp, Name, Progress, Save, SavedGame, Scores, StoreError,
};
use crate::language::Inherited;
use crate::settings::Settings;
use crate::threads::Promise;
use jiff::civil::DateTime;
use std::path::PathBuf;
use std::sync::mpsc::Sender;

/// Done in the order given.
pub enum Job {
    ReadConfig(Promise<Result<Config, ConfigError>>),
    /// Writes what differs, and then reads the config again.
    ChangeSettings {
        old: Box<Settings>,
        new: Box<Settings>,
        config: Promise<Result<Config, ConfigError>>,
    },
    /// Answers whether it was done, and then reads the config again. It is not tried a second time.
    EditDifficulty {
        edit: DifficultyEdit,
        done: Promise<bool>,
        config: Promise<Result<Config, ConfigError>>,
    },
    /// The language to word errors in from here on.
    Speak(Inherited),
    ReadData(Promise<Data>),
    /// A game in play, and the save that the player gave up for it.
    Save(SavedGame, Option<GivenUp>),
    /// The game to offer as the last one played.
    SaveLastGame(SavedGame),
    /// Frees an unfinished game for other windows.
    Leave(GameId),
    /// Gives a finished game its turn at the top 10.
    Enter(SavedGame, Name, DateTime),
    /// Of a finished game, after the jobs for all that it earned.
    RemoveSave(GameId),
    Resume(GameId, Promise<Result<SavedGame, NotResumed>>),
    RenameEntry(GameId, Name),
    RemoveEntry(GameId),
    AddProgress(Progress),
    ReadReplay(GameId, Promise<Option<SavedGame>>),
    /// Answers with the file, if it was written.
    Export(SavedGame, Promise<PathBuf>),
    /// Answers whether every game and result is on disk, after trying again any that is not.
    WriteAll(Promise<Result<(), StoreError>>),
    /// Answers with the folder that now has them.
    SaveElsewhere(Promise<Result<PathBuf, StoreError>>),
    /// Tries every failed write again, and answers how that went.
    #[cfg(any(test, feature = "devtools"))]
    CatchUp(Sender<Result<(), StoreError>>),
    /// Gives every failed write a last try, frees every game, and answers how that went. The thread then ends.
    Close(Sender<Result<(), StoreError>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotResumed {
    Gone,
    OpenElsewhere,
}

/// What the data folder holds, with whatever is still to be written to it.
pub struct Data {
    /// None if they cannot be read.
    pub scores: Option<Scores>,
    pub progress: Option<Progress>,
    /// The latest first.
    pub saves: Vec<Save>,
    pub last_game: Option<SavedGame>,
    pub themes: Vec<String>,
}

/// Something for the player to hear of.
#[derive(Debug)]
pub enum News {
    NotSaved(StoreError),
    /// All that was not saved now is.
    CaughtUp,
    NotRead(StoreError),
    Recovered(Notice),
    DifficultyNotSaved(ConfigError),
    Exported(PathBuf),
}
