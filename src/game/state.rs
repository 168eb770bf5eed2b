use super::Mode;
use crate::rules::rush::Rush;
use crate::rules::versus::Versus;
use crate::rules::{Arcade, Classic, Engine};
use std::ops::{Deref, DerefMut};

/// A game of any mode. It derefs to its [`Engine`], for all that the modes have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Classic(Classic),
    Arcade(Arcade),
    Rush(Rush),
    Versus(Box<Versus>),
}

impl Game {
    pub fn mode(&self) -> Mode {
        match self {
            Game::Classic(_) => Mode::Classic,
            Game::Arcade(_) => Mode::Arcade,
            Game::Rush(_) => Mode::Rush,
            Game::Versus(_) => Mode::Versus,
        }
    }

    pub fn classic(&self) -> Option<&Classic> {
        if let Game::Classic(game) = self { Some(game) } else { None }
    }

    pub fn arcade(&self) -> Option<&Arcade> {
        if let Game::Arcade(game) = self { Some(game) } else { None }
    }

    pub fn rush(&self) -> Option<&Rush> {
        if let Game::Rush(game) = self { Some(game) } else { None }
    }

    pub fn versus(&self) -> Option<&Versus> {
        if let Game::Versus(game) = self { Some(game) } else { None }
    }

    /// Whether any click would clear something.
    pub fn has_click(&self) -> bool {
        match self {
            Game::Classic(_) | Game::Arcade(_) => self.board().has_group(),
            Game::Rush(game) => game.field().has_click(),
            Game::Versus(game) => game.is_running(),
        }
    }

    /// The level's number, in a mode that has levels.
    pub fn level(&self) -> Option<u32> {
        match self {
            Game::Classic(_) => None,
            Game::Arcade(game) => Some(game.level().number),
            Game::Rush(game) => Some(game.level().number),
            Game::Versus(game) => Some(game.level()),
        }
    }
}

impl Deref for Game {
    type Target = dyn Engine;

    fn deref(&self) -> &Self::Target {
        match self {
            Game::Classic(game) => game,
            Game::Arcade(game) => game,
            Game::Rush(game) => game,
            Game::Versus(game) => &**game,
        }
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Game::Classic(game) => game,
            Game::Arcade(game) => game,
            Game::Rush(game) => game,
            Game::Versus(game) => &mut **game,
        }
    }
}
