//! Version 5 of a replay, which adds when it was played. Frozen: no field here may be added, removed, moved or retyped.

use super::layout::Layout;
use super::v1::progress::{Moment, StoredDate};
use crate::store::{Dates, SavedGame};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Replay<G> {
    game: G,
    begun: Option<StoredDate>,
    ended: Option<Moment>,
}

impl<G: Layout<Live = SavedGame>> Layout for Replay<G> {
    type Live = SavedGame;

    fn from_live(live: &SavedGame) -> Option<Self> {
        let Dates { begun, ended } = &live.dates;
        Some(Replay { game: G::from_live(live)?, begun: Layout::from_live(begun)?, ended: Layout::from_live(ended)? })
    }

    fn into_live(self) -> Option<SavedGame> {
        let dates = Dates { begun: self.begun.into_live()?, ended: self.ended.into_live()? };
        Some(SavedGame { dates, ..self.game.into_live()? })
    }
}
