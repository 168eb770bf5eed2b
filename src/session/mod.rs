//! A game being played, and the player's config, scores and saves around it. No drawing, and no waiting for the disk.

mod chapters;
mod daily;
mod fork;
mod inbox;
mod medals;
mod met;
mod new_game;
mod playing;
mod preferences;
mod profile;
mod puzzles;
mod records;
pub(crate) mod searches;
mod speech;
mod summary;
mod system;

pub use daily::daily_medal;
pub use fork::Fork;
pub use inbox::Inbox;
pub use medals::medal_targets;
pub use new_game::{Dealt, NewGame, PlayOn};
pub use playing::Session;
pub use preferences::{is_changed, is_own};
pub use profile::difficulties::Saving;
pub use profile::{Profile, Report};
pub use records::Record;
pub use searches::{Coach, Par};
pub use speech::LanguageTrouble;
pub use summary::Summary;
pub use system::{Calendar, System};
