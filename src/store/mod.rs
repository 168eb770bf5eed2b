//! Everything that is stored: the config, scores, saves and replays.

mod assets;
pub mod boards;
mod compact;
mod config;
mod data;
pub mod document;
mod dropped;
mod error;
mod export;
mod folder;
pub mod format;
#[cfg(any(test, feature = "devtools"))]
pub mod fuzzing;
mod link;
mod packs;
mod paths;
mod players;
mod progress;
mod saved_game;
mod saves;
mod scores;
#[cfg(test)]
mod tests;
pub mod text;
mod worker;

#[cfg(test)]
pub use crate::desktop::files::{failure::Outage, read_replay, write_replay};
pub use assets::{OfferedLanguage, ThemeFolder, theme_names};
pub use config::{
    BUILT_IN_THEMES, Config, Difficulty, DifficultyEdit, SYSTEM_LANGUAGE, is_changed, rule_value, save_difficulty,
    save_settings, with_rule_value,
};
pub use data::Store;
pub use dropped::{DropError, Dropped, read_dropped, read_named};
pub use error::{ConfigError, Mistake, StoreError};
pub use export::{Export, Gains};
pub use link::{Link, LinkError};
pub use packs::{OwnPacks, shipped_chapters};
pub use paths::{Paths, StorePath};
pub use players::{Comfort, Player, PlayerId, Players, Sides};
pub use progress::{Attempt, Day, Medal, Played, Progress, PuzzleResult, Series};
pub use saved_game::{Challenge, Dates, GameId, GivenUp, SavedGame, Slot};
pub use saves::{Save, SaveStatus};
pub use scores::{Details, Entry, Scores, Table};
pub use text::Name;
pub use worker::{Data, Disk, NotResumed, StoreEvent};
