//! A game on screen, whichever scene has it: its seat, its figures and where they go.

mod advice;
mod beats;
mod figures;
mod held;
mod hud;
mod layout;
mod live;
mod modes;
mod puzzle;
mod seat;
mod summary;
mod targets;
mod tips;
pub mod versus;
mod watched;

pub use beats::Beats;
pub use figures::Figures;
pub use held::{Held, music};
pub use hud::Hud;
pub use layout::Layout;
pub use live::{Earned, LiveGame};
pub use modes::{Tool, moves_standing, traits};
pub use puzzle::draw_stars;
pub use summary::{draw_summary, medal_color};
pub use tips::draw_footer;
pub use watched::Watched;
