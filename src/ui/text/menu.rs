//! The menu, and starting a game.

use crate::language::Message::{self, Id};
use crate::language::messages;
use crate::rules::{Mode, Score};

messages! {
    best(score: Score) = "best";
    streak(days: u32) = "streak";
    score_so_far(score: Score) = "score-so-far";
}

pub fn mode_pitch(mode: Mode) -> Message {
    match mode {
        Mode::Classic => Id("pitch-classic"),
        Mode::Arcade => Id("pitch-arcade"),
        Mode::Rush => Id("pitch-rush"),
        Mode::Versus => Id("pitch-versus"),
    }
}
