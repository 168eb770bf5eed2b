//! Version 4 of a replay, which adds a score to beat and whose it is. Frozen: no field here may be added, removed,
//! moved or retyped.

use super::layout::Layout;
use crate::store::{self, Name, SavedGame};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Replay<G> {
    game: G,
    challenge: Option<Challenge>,
}

impl<G: Layout<Live = SavedGame>> Layout for Replay<G> {
    type Live = SavedGame;

    fn from_live(live: &SavedGame) -> Option<Self> {
        Some(Replay { game: G::from_live(live)?, challenge: Layout::from_live(&live.challenge)? })
    }

    fn into_live(self) -> Option<SavedGame> {
        Some(SavedGame { challenge: self.challenge.into_live()?, ..self.game.into_live()? })
    }
}

#[derive(Serialize, Deserialize)]
struct Challenge {
    by: Option<String>,
    score: i64,
}

impl Layout for Challenge {
    type Live = store::Challenge;

    fn from_live(store::Challenge { by, score }: &store::Challenge) -> Option<Challenge> {
        Some(Challenge { by: by.as_ref().map(Name::to_string), score: *score })
    }

    fn into_live(self) -> Option<store::Challenge> {
        Some(store::Challenge { by: self.by.as_deref().map(Name::new), score: self.score })
    }
}
