//! Everything on disk: the config, scores, saves and replays.

pub mod boards;
mod config;
mod data;
mod disk;
pub mod document;
mod dropped;
mod error;
mod folder;
mod format;
#[cfg(any(test, feature = "devtools"))]
pub mod fuzzing;
mod languages;
mod ledger;
mod name;
mod packs;
mod paths;
mod place;
mod progress;
mod progress_file;
mod replay_file;
mod saved_game;
mod saves;
mod score_files;
mod scores;
mod slot;
#[cfg(test)]
mod tests;
pub mod text;
mod themes;
mod worker;

pub use config::{
    BUILT_IN_THEMES, Config, Difficulty, DifficultyEdit, SYSTEM_LANGUAGE, rule_value, save_difficulty, save_settings,
    with_rule_value,
};
pub use data::Store;
#[cfg(any(test, feature = "devtools"))]
pub use disk::failure::Outage;
pub use disk::{is_stdin, name_of, open_file, read_argument, read_limited};
pub use dropped::{DropError, Dropped, read_dropped, read_named};
pub use error::{ConfigError, StoreError};
pub use languages::OfferedLanguage;
pub use name::Name;
pub use packs::{OwnPacks, shipped_chapters};
pub use paths::Paths;
pub use progress::{Attempt, Day, Medal, Played, Progress, PuzzleResult, Series};
pub use replay_file::{read_replay, write_replay};
pub use saved_game::{Challenge, Dates, GameId, GivenUp, SavedGame};
pub use saves::{Save, SaveStatus};
pub use scores::{Details, Entry, Scores, Table};
pub use slot::Slot;
pub use themes::{ThemeFolder, theme_names};
pub use worker::{Data, Disk, News, NotResumed};
