use super::Mode;
use crate::rules::{Arcade, Classic, Engine};
use std::ops::{Deref, DerefMut};

/// A game of any mode. It derefs to its [`Engine`], for all that the modes have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Classic(Classic),
    Arcade(Arcade),
}

impl Game {
    pub fn mode(&self) -> Mode {
        match self {
            Game::Classic(_) => Mode::Classic,
            Game::Arcade(_) => Mode::Arcade,
        }
    }

    pub fn classic(&self) -> Option<&Classic> {
        if let Game::Classic(game) = self { Some(game) } else { None }
    }

    pub fn arcade(&self) -> Option<&Arcade> {
        if let Game::Arcade(game) = self { Some(game) } else { None }
    }
}

impl Deref for Game {
    type Target = dyn Engine;

    fn deref(&self) -> &Self::Target {
        match self {
            Game::Classic(game) => game,
            Game::Arcade(game) => game,
        }
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Game::Classic(game) => game,
            Game::Arcade(game) => game,
        }
    }
}
