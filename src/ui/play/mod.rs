//! A game on screen, whichever scene has it: its seat, its figures and where they go.

mod advice;
mod beats;
mod held;
mod hud;
mod layout;
mod live;
mod seat;
mod summary;
mod tips;
pub mod versus;
mod watched;

pub use beats::Beats;
pub use held::Held;
pub use hud::{Figures, Hud};
pub use layout::Layout;
pub use live::{Earned, LiveGame};
pub use summary::{draw_summary, medal_color};
pub use tips::draw_footer;
pub use watched::Watched;
