//! The game being played, with what the rules do not know about it.

use super::field::Field;
use crate::replay::{Recorder, ReplayError, Setup};
use crate::rules::{Command, Game};
use crate::store::{GameId, SavedGame};
use jiff::civil::Date;

pub struct Session {
    pub id: GameId,
    pub difficulty: String,
    pub daily: Option<Date>,
    pub known_clearable: bool,
    pub recorder: Recorder,
    pub field: Field,
    /// It has had its turn at the top 10, and is not to be saved again.
    pub filed: bool,
}

impl Session {
    pub fn new(id: GameId, difficulty: String, setup: Setup) -> Session {
        let recorder = Recorder::new(setup);
        Session {
            id,
            difficulty,
            daily: None,
            known_clearable: false,
            field: Field::new(recorder.game()),
            recorder,
            filed: false,
        }
    }

    pub fn resume(saved: SavedGame) -> Result<Session, ReplayError> {
        let SavedGame { id, difficulty, daily, known_clearable, replay } = saved;
        let recorder = Recorder::resume(replay)?;
        Ok(Session {
            id,
            difficulty,
            daily,
            known_clearable,
            field: Field::new(recorder.game()),
            recorder,
            filed: false,
        })
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn setup(&self) -> &Setup {
        &self.recorder.replay().setup
    }

    /// The player's moves, taken back or not.
    pub fn moves(&self) -> impl Iterator<Item = Command> {
        let commands = self.recorder.replay().steps.iter().map(|step| step.command);
        commands.filter(|command| matches!(command, Command::Click(_) | Command::Send))
    }

    /// Until its first move, a game does not replace the saved one.
    pub fn is_worth_saving(&self) -> bool {
        !self.filed && self.moves().next().is_some()
    }

    pub fn saved(&self) -> SavedGame {
        SavedGame {
            id: self.id,
            difficulty: self.difficulty.clone(),
            daily: self.daily,
            known_clearable: self.known_clearable,
            replay: self.recorder.replay().clone(),
        }
    }
}
