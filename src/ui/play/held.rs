//! A game of any mode, as one scene hands it to the next.

use super::versus::LiveMatch;
use super::{LiveGame, traits};
use crate::audio::Mood;
use crate::rules::Game;
use crate::rules::versus::Side;
use crate::session::Session;
use crate::ui::field::Danger;

pub enum Held {
    Game(Box<LiveGame>),
    Match(Box<LiveMatch>),
}

impl Held {
    pub fn session(&self) -> &Session {
        match self {
            Held::Game(game) => &game.session,
            Held::Match(game) => &game.session,
        }
    }

    pub fn session_mut(&mut self) -> &mut Session {
        match self {
            Held::Game(game) => &mut game.session,
            Held::Match(game) => &mut game.session,
        }
    }

    pub fn into_session(self) -> Session {
        match self {
            Held::Game(game) => game.session,
            Held::Match(game) => game.session,
        }
    }
}

impl From<Box<LiveGame>> for Held {
    fn from(game: Box<LiveGame>) -> Held {
        Held::Game(game)
    }
}

impl From<Box<LiveMatch>> for Held {
    fn from(game: Box<LiveMatch>) -> Held {
        Held::Match(game)
    }
}

/// Any game against the clock gets the driving piece.
pub fn music(game: &Game) -> Mood {
    if traits(game.mode()).is_timed {
        Mood::Driving { level: game.level().unwrap_or(1), in_danger: is_in_danger(game) }
    } else {
        Mood::Calm
    }
}

fn is_in_danger(game: &Game) -> bool {
    match game {
        Game::Classic(_) | Game::Arcade(_) | Game::Rush(_) => Danger::of(game).is_some(),
        // A round is as tense when it is nearly won.
        Game::Versus(game) => Side::BOTH.into_iter().any(|side| Danger::of(game.field(side)).is_some()),
    }
}
