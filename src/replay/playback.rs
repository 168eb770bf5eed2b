use super::recording::{GameSetup, Replay, ReplayError, Step};
use crate::rules::{Event, Ticks};

const THE_END: Ticks = Ticks(u64::MAX);

/// A replay being played again. Waiting costs nothing, so the work depends on what happens in
/// the game and not on how long it lasts.
#[derive(Clone, Debug)]
pub struct Playback<S: GameSetup> {
    replay: Replay<S>,
    cursor: Cursor<S>,
}

impl<S: GameSetup> Playback<S> {
    /// Stands at the start of a replay.
    pub fn new(replay: Replay<S>) -> Result<Self, ReplayError> {
        replay.check_limits()?;
        Playback::of_any_length(replay)
    }

    /// For a game that was played here, or has been played through already.
    pub(crate) fn of_any_length(replay: Replay<S>) -> Result<Self, ReplayError> {
        replay.setup.validate()?;
        Ok(Playback { cursor: Cursor::at_start(&replay), replay })
    }

    /// Plays the next command, or the next run-out of the interval, whichever comes first.
    /// Returns None at the end, once the score is confirmed.
    pub fn step(&mut self) -> Result<Option<Vec<Event>>, ReplayError> {
        self.step_until(THE_END)
    }

    /// Like [`Playback::step`], but if nothing happens by `limit` it waits until then and
    /// returns None.
    pub fn step_until(&mut self, limit: Ticks) -> Result<Option<Vec<Event>>, ReplayError> {
        self.cursor.step_until(&self.replay, limit)
    }

    /// Goes back to the start.
    pub fn rewind(&mut self) {
        self.cursor = Cursor::at_start(&self.replay);
    }

    /// Whether every command is played and all the time has passed.
    pub fn is_finished(&self) -> bool {
        self.cursor.steps_done == self.replay.steps.len() && S::engine(self.game()).time() >= self.replay.length
    }

    /// The game at this point.
    pub fn game(&self) -> &S::Game {
        &self.cursor.game
    }

    pub(crate) fn steps_to_come(&self) -> &[Step] {
        &self.replay.steps[self.cursor.steps_done..]
    }
}

impl<S: GameSetup> Replay<S> {
    /// Plays it again and confirms its score. Returns the game as it ends.
    pub fn verify(&self) -> Result<S::Game, ReplayError> {
        self.check_limits()?;
        self.play_through()
    }

    /// Likewise, however many commands it has. Only for a game that was played here.
    pub(crate) fn play_through(&self) -> Result<S::Game, ReplayError> {
        self.setup.validate()?;
        let mut cursor = Cursor::at_start(self);
        while cursor.step_until(self, THE_END)?.is_some() {}
        Ok(cursor.game)
    }
}

/// A place in a replay.
#[derive(Clone, Debug)]
struct Cursor<S: GameSetup> {
    game: S::Game,
    steps_done: usize,
}

impl<S: GameSetup> Cursor<S> {
    fn at_start(replay: &Replay<S>) -> Self {
        Cursor { game: replay.setup.start(), steps_done: 0 }
    }

    fn step_until(&mut self, replay: &Replay<S>, limit: Ticks) -> Result<Option<Vec<Event>>, ReplayError> {
        let next = replay.steps.get(self.steps_done).copied();
        let due = next.map_or(replay.length, |step| step.tick);
        let game = S::engine_mut(&mut self.game);
        let now = game.time();
        if due < now || due > replay.length || (due > now && !game.is_running()) {
            return Err(ReplayError::Time(due));
        }
        let wait = due.min(limit) - now;
        let events = game.advance(game.until_next_event().map_or(wait, |next| wait.min(next)));
        if !events.is_empty() {
            return Ok(Some(events));
        }
        if due > limit {
            return Ok(None);
        }
        let Some(step) = next else {
            let (claimed, actual) = (replay.score, game.score());
            return if claimed == actual { Ok(None) } else { Err(ReplayError::Score { claimed, actual }) };
        };
        let events =
            game.apply(step.command).map_err(|refusal| ReplayError::Refused { step: self.steps_done + 1, refusal })?;
        self.steps_done += 1;
        Ok(Some(events))
    }
}
