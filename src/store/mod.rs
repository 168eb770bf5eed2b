//! Everything on disk: the config, scores, saves and replays. The only user of toml and bincode.

mod config;
mod data;
mod disk;
mod envelope;
mod error;
mod name;
mod paths;
mod saved_game;
mod scores;
pub mod text;

pub use config::{BUILT_IN_THEMES, Config, ConfigError, Difficulty, save_settings};
pub use data::{Notice, Store};
pub use disk::{read_limited, read_stream};
pub use error::StoreError;
pub use name::Name;
pub use paths::Paths;
pub use saved_game::{GameId, SavedGame, read_replay, write_replay};
pub use scores::{DailyResult, Details, Entry, Scores, Table};
