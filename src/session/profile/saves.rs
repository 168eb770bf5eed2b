//! The games that can be continued, and what becomes of one that is left.

use super::Profile;
use crate::jobs::Pending;
use crate::rules::Game;
use crate::store::{GivenUp, NotResumed, Save, SaveStatus, SavedGame, Slot};

impl Profile {
    /// The game to continue. Another window may have it.
    pub fn save(&self, slot: Slot) -> Option<&SavedGame> {
        self.saves.get(&slot).map(|save| &save.game)
    }

    /// The game that a new one would replace. One that is open in another window is safe.
    pub fn save_at_stake(&self, slot: Slot) -> Option<&SavedGame> {
        self.saves.get(&slot).filter(|save| save.status == SaveStatus::Resumable).map(|save| &save.game)
    }

    pub fn last_game(&self) -> Option<&SavedGame> {
        self.last_game.as_ref()
    }

    /// Call it when the player asks for a new game. At its first move it replaces the save that is now on offer.
    pub fn give_up_save(&mut self, slot: Slot) {
        self.given_up = self.save_at_stake(slot).map(GivenUp::of);
    }

    /// Takes the slot's game for this window, as the disk has it now.
    pub fn resume(&mut self, slot: Slot) -> Pending<Result<SavedGame, NotResumed>> {
        self.resumed = self.save(slot).map(|game| game.id);
        self.resumed.map_or_else(|| Pending::ready(Err(NotResumed::Gone)), |id| self.disk.resume(id))
    }

    /// The player did not wait for [`Profile::resume`], so other windows may have the game.
    pub fn cancel_resume(&mut self) {
        if let Some(id) = self.resumed.take() {
            self.disk.write(move |store| store.leave(id));
        }
    }

    /// Saves a game in play.
    pub(in crate::session) fn keep(&mut self, game: SavedGame, replaces: Option<GivenUp>, end: &Game) {
        let is_over = game.is_finished(end);
        self.reading = None;
        if is_over {
            self.saves.remove(&game.slot());
        } else {
            self.offer(&game);
        }
        self.disk.save(game, replaces);
        if is_over {
            // Its rank is about to be announced, and another window may have changed the table.
            self.reload_data();
        }
    }

    /// Puts an unfinished game away.
    pub(in crate::session) fn leave(&mut self, game: SavedGame) {
        self.reading = None;
        self.offer(&game);
        self.disk.save(game.clone(), None);
        self.disk.write(move |store| store.leave(game.id));
        self.keep_as_last(&game);
    }

    /// Its replay is the player's own, whoever they played against.
    pub(super) fn keep_as_last(&mut self, game: &SavedGame) {
        let game = self.last_game.insert(game.signed(None)).clone();
        self.disk.write(move |store| store.write_last_game(&game));
    }

    fn offer(&mut self, game: &SavedGame) {
        self.saves.insert(game.slot(), Save { game: game.clone(), status: SaveStatus::Resumable });
    }
}
