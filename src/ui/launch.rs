//! What the host asks of the window.

use crate::language::Code;
use crate::rules::{Board, GameNumber, Mode};
use crate::session::System;
use crate::settings::WindowSize;
use crate::store::{Dropped, Paths, SavedGame, Slot};

/// The options override the config for this run only.
#[derive(Clone)]
pub struct Launch {
    pub paths: Paths,
    pub fullscreen: Option<bool>,
    pub size: Option<WindowSize>,
    pub mute: bool,
    /// With none inside, the system's.
    pub language: Option<Option<Code>>,
    pub system: System,
    pub start: Start,
    /// It opens over the first screen, as if it were dropped there.
    pub file: Option<Dropped>,
}

impl Launch {
    /// With no options, on the default [`System`].
    pub fn new(paths: Paths, start: Start) -> Launch {
        Launch {
            paths,
            fullscreen: None,
            size: None,
            mute: false,
            language: None,
            system: System::default(),
            start,
            file: None,
        }
    }
}

/// The first screen.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is only one, made at launch")]
pub enum Start {
    Menu,
    /// A new game. The difficulty is in the config, unless the config is broken.
    Play {
        mode: Mode,
        difficulty: Option<String>,
        number: Option<GameNumber>,
        board: Option<Board>,
        /// Replaces the difficulty's, when `board` came as a Tatham ID that names one.
        score_offset: Option<u8>,
    },
    Puzzle(Board),
    /// The save, which was there a moment ago.
    Resume(Slot),
    /// A replay that has been verified.
    Replay(SavedGame),
}
