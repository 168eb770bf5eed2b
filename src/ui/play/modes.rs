//! What each way to play offers the player.

use crate::frame::Icon;
use crate::rules::{Game, Mode};
use crate::settings::Action;
use crate::ui::kit::Choice;
use crate::ui::text;

pub struct Traits {
    /// It runs against the clock: it ticks every frame, comes back paused, and counts down before it goes on.
    pub is_timed: bool,
    /// Its buttons beside Pause. The right mouse button works the first.
    pub tools: &'static [Tool],
}

pub fn traits(mode: Mode) -> Traits {
    match mode {
        Mode::Classic => Traits { is_timed: false, tools: &[Tool::TakeBack, Tool::Redo, Tool::Hint] },
        Mode::Arcade | Mode::Rush => Traits { is_timed: true, tools: &[Tool::Send] },
        // A round has buttons of its own.
        Mode::Versus => Traits { is_timed: true, tools: &[] },
    }
}

pub const PUZZLE_TOOLS: &[Tool] = &[Tool::TakeBack, Tool::Redo, Tool::Restart, Tool::Hint];

/// Something to do in a game besides popping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    TakeBack,
    Redo,
    /// Takes back every move.
    Restart,
    Hint,
    Send,
}

impl Tool {
    pub fn action(self) -> Action {
        match self {
            Tool::TakeBack => Action::TakeBack,
            Tool::Redo => Action::Redo,
            Tool::Restart => Action::Restart,
            Tool::Hint => Action::Hint,
            Tool::Send => Action::Send,
        }
    }

    pub fn name(self, game: &Game) -> text::Message {
        match self {
            Tool::Send if game.rush().is_some() => text::RAISE,
            Tool::Send => text::SEND,
            _ => text::action(self.action()),
        }
    }

    /// Its button, as the game stands.
    pub fn choice<B>(self, button: B, game: &Game) -> Choice<B> {
        let (icon, enabled) = match self {
            Tool::TakeBack => (Icon::TakeBack, moves_standing(game) > 0),
            Tool::Restart => (Icon::Again, moves_standing(game) > 0),
            Tool::Redo => (Icon::Redo, can_redo(game)),
            Tool::Hint => (Icon::Hint, true),
            Tool::Send => (if game.rush().is_some() { Icon::Raise } else { Icon::Send }, can_send(game)),
        };
        let is_all_there_is = self == Tool::Send && must_wait(game);
        Choice::new(button, icon, self.name(game)).primary_if(is_all_there_is).enabled(enabled)
    }
}

pub fn moves_standing(game: &Game) -> usize {
    match game {
        Game::Classic(game) => game.moves().len(),
        Game::Arcade(_) | Game::Rush(_) | Game::Versus(_) => 0,
    }
}

fn can_redo(game: &Game) -> bool {
    match game {
        Game::Classic(game) => game.can_redo(),
        Game::Arcade(_) | Game::Rush(_) | Game::Versus(_) => false,
    }
}

fn can_send(game: &Game) -> bool {
    match game {
        Game::Classic(_) | Game::Versus(_) => false,
        Game::Arcade(game) => game.board().empty_columns().next().is_some(),
        Game::Rush(game) => game.field().spare_rows() > 0,
    }
}

/// Whether there is nothing to do but send, or wait.
pub fn must_wait(game: &Game) -> bool {
    can_send(game) && !game.has_click()
}
