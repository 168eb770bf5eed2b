//! A game being played, and the player's config, scores and saves around it. No drawing, and no waiting for the disk.

mod chapters;
mod climbing;
mod inbox;
mod locale;
mod medals;
mod new_game;
mod playing;
mod preferences;
mod profile;
mod records;
pub(crate) mod searches;
mod system;
#[cfg(test)]
mod tests;

pub use crate::store::is_changed;
pub use climbing::{Opened, TIERS};
pub use inbox::Inbox;
pub use locale::LanguageTrouble;
pub use medals::Targets;
pub use new_game::{Dealt, NewGame, PlayOn};
pub use playing::{Fork, Session, Summary};
pub use preferences::is_own;
pub use profile::{Profile, Report, Saving};
pub use records::Ruleset;
pub use searches::{Coach, Par};
pub use system::{Calendar, System};
