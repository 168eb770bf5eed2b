//! A game of any mode, as one scene hands it to the next.

use super::LiveGame;
use super::versus::LiveMatch;
use crate::session::Session;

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
