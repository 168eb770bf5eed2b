use super::{Replay, ReplayError, Setup, Step};
use crate::rules::{Command, Event, Game, Refusal, Ticks};

/// A game that writes its own replay as it is played.
#[derive(Clone, Debug)]
pub struct Recorder {
    game: Game,
    replay: Replay,
}

impl Recorder {
    /// A new game.
    pub fn new(setup: Setup) -> Recorder {
        let game = setup.start();
        Recorder { game, replay: Replay { setup, steps: Vec::new(), length: Ticks::ZERO, score: 0 } }
    }

    /// Carries on from the end of a replay, take-back history and all.
    pub fn resume(replay: Replay) -> Result<Recorder, ReplayError> {
        Ok(Recorder { game: replay.verify()?, replay })
    }

    /// Carries out a command, and records it unless it is refused.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.game.apply(command)?;
        self.replay.steps.push(Step { tick: self.game.time(), command });
        self.replay.score = self.game.score();
        Ok(events)
    }

    /// Lets time pass.
    pub fn advance(&mut self, ticks: Ticks) -> Vec<Event> {
        let events = self.game.advance(ticks);
        self.replay.length = self.game.time();
        self.replay.score = self.game.score();
        events
    }

    /// The game as it is now.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The recording so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }
}
