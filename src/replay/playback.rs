use super::{Replay, ReplayError, Step};
use crate::rules::{Event, Game, Ticks};

const THE_END: Ticks = Ticks(u64::MAX);

/// A replay being played again. Waiting costs nothing, so the work depends on what happens in
/// the game and not on how long it lasts.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    cursor: Cursor,
}

impl Playback {
    /// Stands at the start of a replay.
    pub fn new(replay: Replay) -> Result<Playback, ReplayError> {
        replay.check_limits()?;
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
        self.cursor.steps_done == self.replay.steps.len() && self.cursor.game.time() >= self.replay.length
    }

    /// The game at this point.
    pub fn game(&self) -> &Game {
        &self.cursor.game
    }

    pub(crate) fn steps_to_come(&self) -> &[Step] {
        &self.replay.steps[self.cursor.steps_done..]
    }
}

/// The game as a replay leaves it. Borrowing the replay keeps a long one from being copied.
pub(super) fn play_through(replay: &Replay) -> Result<Game, ReplayError> {
    replay.check_limits()?;
    let mut cursor = Cursor::at_start(replay);
    while cursor.step_until(replay, THE_END)?.is_some() {}
    Ok(cursor.game)
}

/// A place in a replay.
#[derive(Clone, Debug)]
struct Cursor {
    game: Game,
    steps_done: usize,
}

impl Cursor {
    fn at_start(replay: &Replay) -> Cursor {
        Cursor { game: replay.setup.start(), steps_done: 0 }
    }

    fn step_until(&mut self, replay: &Replay, limit: Ticks) -> Result<Option<Vec<Event>>, ReplayError> {
        let next = replay.steps.get(self.steps_done).copied();
        let due = next.map_or(replay.length, |step| step.tick);
        let now = self.game.time();
        if due < now || due > replay.length || (due > now && !self.game.is_running()) {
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
            let (claimed, actual) = (replay.score, self.game.score());
            return if claimed == actual { Ok(None) } else { Err(ReplayError::Score { claimed, actual }) };
        };
        let events = self
            .game
            .apply(step.command)
            .map_err(|refusal| ReplayError::Refused { step: self.steps_done + 1, refusal })?;
        self.steps_done += 1;
        Ok(Some(events))
    }
}
