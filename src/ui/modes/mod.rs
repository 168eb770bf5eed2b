//! One file for each way to play. The screens ask its row of the table, or its game, and never which mode it is.

mod arcade;
mod classic;
mod climb;
pub mod info;
pub mod puzzles;
pub mod rush;
#[cfg(test)]
mod tests;
pub mod versus;

pub use info::{Column, Dial, Example, Figure, Info, Mark, Measure, Page, Playable, Tool, Value};

use super::kit::Choice;
use super::text;
use crate::language::Message;
use crate::rules::Game;
use crate::rules::versus::Side;
use crate::store::Slot;
use crate::ui::prelude::*;

pub fn of(slot: Slot) -> &'static Info {
    match slot {
        Slot::Mode(Mode::Classic) => &classic::INFO,
        Slot::Mode(Mode::Arcade) => &arcade::INFO,
        Slot::Mode(Mode::Rush) => &rush::INFO,
        Slot::Mode(Mode::Versus) => &versus::INFO,
        Slot::Mode(Mode::Climb) => &climb::INFO,
        Slot::Puzzle => &puzzles::INFO,
        Slot::Daily => &classic::DAILY,
    }
}

/// A match is a game with two seats. Any other has the same on both sides.
pub fn on_side(game: &Game, side: Side) -> &dyn Playable {
    match game {
        Game::Classic(game) => game,
        Game::Arcade(game) => game,
        Game::Rush(game) => game,
        Game::Climb(game) => game,
        Game::Versus(game) => game.field(side),
    }
}

/// Of a match it is the left side.
pub fn playable(game: &Game) -> &dyn Playable {
    on_side(game, Side::Left)
}

pub fn info(mode: Mode) -> &'static Info {
    of(Slot::Mode(mode))
}

pub fn name(mode: Mode) -> Message {
    info(mode).name
}

pub fn why_it_ended(game: &Game) -> impl Display {
    text::lazy(|f| playable(game).write_ending(f))
}

/// Any game against the clock gets the driving piece.
pub fn music(game: &Game) -> Mood {
    // A round is as tense when it is nearly won.
    let in_danger = Side::BOTH.into_iter().any(|side| on_side(game, side).danger().is_some());
    if info(game.mode()).is_timed { Mood::Driving { level: game.level().unwrap_or(1), in_danger } } else { Mood::Calm }
}

/// Whether there is nothing to do but send, or wait.
pub fn must_wait(game: &Game) -> bool {
    let can_send = |tool: &Tool| tool.action() == Action::Send && playable(game).can_use(*tool);
    info(game.mode()).tools.iter().any(can_send) && !game.has_click()
}

impl Tool {
    /// Its button, as the game stands.
    pub fn choice<B>(self, button: B, game: &Game) -> Choice<B> {
        let ((icon, name), is_all_there_is) = (self.look(), self.action() == Action::Send && must_wait(game));
        Choice::new(button, icon, name).primary_if(is_all_there_is).enabled(playable(game).can_use(self))
    }
}
