//! The game being played, with what the rules do not know about it.

use super::field::Field;
use crate::game::{Game, Recorder, Setup};
use crate::replay::ReplayError;
use crate::rules::{Command, Pos};
use crate::store::{GameId, SavedGame};
use jiff::civil::Date;

pub struct Session {
    pub id: GameId,
    pub difficulty: String,
    pub daily: Option<Date>,
    /// From the first board. Empty if none is known.
    pub clearing_line: Vec<Pos>,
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
            clearing_line: Vec::new(),
            field: Field::new(recorder.game()),
            recorder,
            filed: false,
        }
    }

    pub fn resume(saved: SavedGame) -> Result<Session, ReplayError> {
        let SavedGame { id, difficulty, daily, clearing_line, replay } = saved;
        let recorder = Recorder::resume(replay)?;
        Ok(Session { id, difficulty, daily, clearing_line, field: Field::new(recorder.game()), recorder, filed: false })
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

    /// Keeps a line that clears the board as it stands.
    pub fn keep_clearing_line(&mut self, from_here: &[Pos]) {
        if let Some(game) = self.game().classic() {
            let so_far = game.moves().map(|(_, pop)| pop.group.anchor());
            self.clearing_line = so_far.chain(from_here.iter().copied()).collect();
        }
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
            clearing_line: self.clearing_line.clone(),
            replay: self.recorder.replay().clone(),
        }
    }
}
