//! A game being played, and the player's config, scores and saves around it. No drawing, and no waiting for the disk.

mod chapters;
mod inbox;
mod locale;
mod new_game;
mod playing;
mod preferences;
mod profile;
mod progress;
mod records;
pub(crate) mod searches;
mod summary;
mod system;

pub use inbox::Inbox;
pub use locale::LanguageTrouble;
pub use new_game::{Dealt, NewGame, PlayOn};
pub use playing::{Fork, Session};
pub use preferences::{is_changed, is_own};
pub use profile::{Profile, Report, Saving};
pub use progress::daily_medal;
pub use records::Record;
pub use searches::{Coach, Par};
pub use summary::{Summary, medal_targets};
pub use system::{Calendar, System};
