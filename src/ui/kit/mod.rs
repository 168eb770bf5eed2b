//! What screens are made of: a canvas, layout, widgets and focus. It knows no scene and no game.

mod canvas;
mod cap;
mod controls;
mod feedback;
mod figures;
mod layout;
pub mod motion;
mod notices;
pub mod prompts;
pub mod style;
mod surfaces;
pub mod text_entry;
mod typesetting;
mod unit;
mod widgets;

pub use canvas::{Canvas, Wake};
pub use cap::Cap;
pub use controls::{Control, Controls, Gesture, Kind, cycle};
pub use feedback::{Effect, Feedback, Opening};
pub use layout::Span;
pub use motion::Moment;
pub use notices::Notices;
pub use unit::Unit;
pub use widgets::{Choice, Tone};
