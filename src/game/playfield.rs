use super::Game;
use crate::rules::rush::Rush;
use crate::rules::versus::Side;
use crate::rules::{Arcade, Classic, Engine};
use std::ops::Deref;

/// The game on one board, borrowed. A match has two.
#[derive(Clone, Copy)]
pub enum Playfield<'a> {
    Classic(&'a Classic),
    Arcade(&'a Arcade),
    Rush(&'a Rush),
}

impl<'a> Playfield<'a> {
    pub fn rush(self) -> Option<&'a Rush> {
        if let Playfield::Rush(game) = self { Some(game) } else { None }
    }
}

impl<'a> From<&'a Game> for Playfield<'a> {
    /// Of a match it is the left one, like [`Engine::board`].
    fn from(game: &'a Game) -> Self {
        match game {
            Game::Classic(game) => Playfield::Classic(game),
            Game::Arcade(game) => Playfield::Arcade(game),
            Game::Rush(game) => Playfield::Rush(game),
            Game::Versus(game) => Playfield::Rush(game.field(Side::Left)),
        }
    }
}

impl<'a> From<&'a Rush> for Playfield<'a> {
    fn from(game: &'a Rush) -> Self {
        Playfield::Rush(game)
    }
}

impl Deref for Playfield<'_> {
    type Target = dyn Engine;

    fn deref(&self) -> &Self::Target {
        match *self {
            Playfield::Classic(game) => game,
            Playfield::Arcade(game) => game,
            Playfield::Rush(game) => game,
        }
    }
}
