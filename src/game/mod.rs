//! Every way to play, behind one face. A new one starts here, and the compiler then lists what else it needs.
//!
//! `rules` and `replay` have types of the same names, which are the library's and stay at two modes.

mod mode;
mod playfield;
mod setup;
mod state;

pub use mode::{Mode, Rules};
pub use playfield::Playfield;
pub use setup::Setup;
pub use state::Game;

pub type Replay = crate::replay::recording::Replay<Setup>;
pub type Recorder = crate::replay::recorder::Recorder<Setup>;
pub type Playback = crate::replay::playback::Playback<Setup>;
