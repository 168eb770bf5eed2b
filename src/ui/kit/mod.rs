//! What screens are made of: a canvas, layout, widgets and focus. It knows no scene and no game.

mod canvas;
mod controls;
mod feedback;
mod layout;
pub mod motion;
mod notices;
pub mod prompts;
pub mod style;
pub mod text_entry;
mod typesetting;
mod widgets;

pub use canvas::{Canvas, Unit, Wake};
pub use controls::{Control, Controls, Gesture, Kind, cycle};
pub use feedback::{Effect, Feedback, Opening};
pub use layout::Span;
pub use motion::Moment;
pub use notices::Notices;
pub use prompts::Cap;
pub use widgets::{Choice, Tiles, Tone};
