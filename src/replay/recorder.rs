use super::recording::{GameSetup, Replay, ReplayError, Step};
use crate::rules::{Command, Event, Refusal, Ticks};

/// A game that writes its own replay as it is played.
#[derive(Clone, Debug)]
pub struct Recorder<S: GameSetup> {
    game: S::Game,
    replay: Replay<S>,
}

impl<S: GameSetup> Recorder<S> {
    /// A new game.
    pub fn new(setup: S) -> Self {
        let game = setup.start();
        Recorder { game, replay: Replay { setup, steps: Vec::new(), length: Ticks::ZERO, score: 0 } }
    }

    /// Carries on from the end of a replay, take-back history and all.
    pub fn resume(replay: Replay<S>) -> Result<Self, ReplayError> {
        Ok(Recorder { game: replay.verify()?, replay })
    }

    /// Likewise, however many commands it has. Only for a game that was played here.
    pub(crate) fn resume_own(replay: Replay<S>) -> Result<Self, ReplayError> {
        Ok(Recorder { game: replay.play_through()?, replay })
    }

    /// Carries out a command, and records it unless it is refused.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let game = S::engine_mut(&mut self.game);
        let events = game.apply(command)?;
        self.replay.steps.push(Step { tick: game.time(), command });
        self.replay.score = game.score();
        Ok(events)
    }

    /// Lets time pass.
    pub fn advance(&mut self, ticks: Ticks) -> Vec<Event> {
        let game = S::engine_mut(&mut self.game);
        let events = game.advance(ticks);
        self.replay.length = game.time();
        self.replay.score = game.score();
        events
    }

    /// The game as it is now.
    pub fn game(&self) -> &S::Game {
        &self.game
    }

    /// The recording so far.
    pub fn replay(&self) -> &Replay<S> {
        &self.replay
    }
}
