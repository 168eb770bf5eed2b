//! The player's own difficulties, on their way into the config.

use super::Profile;
use crate::store::{Difficulty, DifficultyEdit};
use crate::threads::Pending;

/// An edit that the disk has been asked for.
pub struct Saving {
    difficulty: Difficulty,
    done: Pending<bool>,
}

impl Profile {
    /// A failure is reported, whether or not anyone waits for the answer.
    pub fn edit_difficulty(&mut self, edit: DifficultyEdit) -> Saving {
        let saving = Saving { difficulty: edit.difficulty().clone(), done: self.disk.edit_difficulty(edit) };
        self.reload_config();
        saving
    }

    /// Ends `saving` once the disk has answered. Returns true if it is saved, and then the menu is turned to it.
    pub fn has_saved(&mut self, saving: &mut Option<Saving>) -> bool {
        let answer = saving.as_ref().filter(|_| !self.is_reading_config()).and_then(|saving| saving.done.poll());
        let saved = saving.take_if(|_| answer.is_some()).filter(|_| answer == Some(true));
        saved.map(|Saving { difficulty, .. }| self.choose(difficulty.rules.mode(), &difficulty.name)).is_some()
    }
}
