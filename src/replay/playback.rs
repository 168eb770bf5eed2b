use super::{Replay, ReplayError, Step};
use crate::rules::{Event, Game, Ticks};

/// A replay being played again. Waiting costs nothing, so the work depends on what happens in
/// the game and not on how long it lasts.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    game: Game,
    steps_done: usize,
}

impl Playback {
    /// Stands at the start of a replay.
    pub fn new(replay: Replay) -> Result<Playback, ReplayError> {
        replay.check_limits()?;
        Ok(Playback { game: replay.setup.start(), replay, steps_done: 0 })
    }

    /// Plays the next command, or the next run-out of the interval, whichever comes first.
    /// Returns None at the end, once the score is confirmed.
    pub fn step(&mut self) -> Result<Option<Vec<Event>>, ReplayError> {
        self.step_until(Ticks(u64::MAX))
    }

    /// Like [`Playback::step`], but if nothing happens by `limit` it waits until then and
    /// returns None.
    pub fn step_until(&mut self, limit: Ticks) -> Result<Option<Vec<Event>>, ReplayError> {
        let next = self.replay.steps.get(self.steps_done).copied();
        let due = next.map_or(self.replay.length, |step| step.tick);
        let now = self.game.time();
        if due < now || due > self.replay.length || (due > now && !self.game.is_running()) {
            return Err(ReplayError::Time(due));
        }
        let wait = due.min(limit) - now;
        let events = self.game.advance(self.game.arcade().map_or(wait, |game| wait.min(game.countdown())));
        if !events.is_empty() {
            return Ok(Some(events));
        }
        if due > limit {
            return Ok(None);
        }
        let Some(step) = next else {
            let (claimed, actual) = (self.replay.score, self.game.score());
            return if claimed == actual { Ok(None) } else { Err(ReplayError::Score { claimed, actual }) };
        };
        let events = self
            .game
            .apply(step.command)
            .map_err(|refusal| ReplayError::Refused { step: self.steps_done + 1, refusal })?;
        self.steps_done += 1;
        Ok(Some(events))
    }

    /// Goes back to the start.
    pub fn rewind(&mut self) {
        self.game = self.replay.setup.start();
        self.steps_done = 0;
    }

    /// Whether every command is played and all the time has passed.
    pub fn is_finished(&self) -> bool {
        self.steps_done == self.replay.steps.len() && self.game.time() >= self.replay.length
    }

    /// The game at this point.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What is being played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub(crate) fn steps_to_come(&self) -> &[Step] {
        &self.replay.steps[self.steps_done..]
    }

    pub(super) fn into_game(self) -> Game {
        self.game
    }
}
