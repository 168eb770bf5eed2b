//! A game as its rules, its number and the commands played. Saves and replays are both this.

use crate::rules::climb::Climb;
use crate::rules::rush::Rush;
use crate::rules::versus::Versus;
use crate::rules::{
    Arcade, Board, Classic, Command, Event, Game, GameNumber, OutOfRange, Refusal, Rules, Score, Ticks,
};
use serde::{Deserialize, Serialize};

const THE_END: Ticks = Ticks(u64::MAX);

/// All that decides how a game starts.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    /// The mode and its rule values.
    pub rules: Rules,
    /// The seed.
    pub number: GameNumber,
    /// A board from a file, in place of the number's. Versus and Climb take none.
    pub board: Option<Board>,
}

impl Setup {
    /// The game of a number.
    pub fn new(rules: Rules, number: GameNumber) -> Setup {
        Setup { rules, number, board: None }
    }

    /// The game before any command.
    pub fn start(&self) -> Game {
        let Setup { rules, number, board } = self.clone();
        match rules {
            Rules::Classic(rules) => Game::Classic(Classic::start(rules, number, board)),
            Rules::Arcade(rules) => Game::Arcade(Arcade::start(rules, number, board)),
            Rules::Rush(rules) => Game::Rush(Rush::start(rules, number, board)),
            Rules::Versus(rules) => Game::Versus(Versus::start(rules, number)),
            Rules::Climb(rules) => Game::Climb(Climb::start(rules, number)),
        }
    }

    /// The most commands that its replay may hold. Larger boards get fewer, since each costs more, so that no file takes
    /// more than seconds to verify.
    pub fn max_steps(&self) -> usize {
        let on = |width: u8, height: u8| 100_000_000 / (usize::from(width) * usize::from(height)).max(200);
        let (width, height) = self.board.as_ref().map_or(self.rules.size(), |board| (board.width(), board.height()));
        match self.rules {
            Rules::Classic(_) | Rules::Arcade(_) => on(width, height),
            // One click can clear the field and fill it again.
            Rules::Rush(_) | Rules::Climb(_) => on(width, height) / 4,
            Rules::Versus(rules) => on(rules.width, rules.height) / 4,
        }
    }
}

/// A command and when it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// Play time. Whatever the clock brings at this tick comes before the command.
    pub tick: Ticks,
    /// What the player did.
    pub command: Command,
}

/// A recorded game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    /// How it started.
    pub setup: Setup,
    /// Every command that was accepted, in order.
    pub steps: Vec<Step>,
    /// Play time at the end of the recording.
    pub length: Ticks,
    /// The score it claims.
    pub score: Score,
}

/// Why a replay does not hold. Steps are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum ReplayError {
    #[error("its rules are not playable: {0}")]
    Rules(#[from] OutOfRange),
    #[error("step {step} is illegal: {refusal}")]
    Refused { step: usize, refusal: Refusal },
    #[error("it names tick {}, which the game does not reach in that order", .0.0)]
    Time(Ticks),
    #[error("it claims a score of {claimed}, but its moves score {actual}")]
    Score { claimed: Score, actual: Score },
    #[error("it has {steps} steps, but the limit for a board of its size is {limit}")]
    TooLong { steps: usize, limit: usize },
}

impl Replay {
    /// Plays it again and confirms its score. Returns the game as it ends.
    pub fn verify(&self) -> Result<Game, ReplayError> {
        self.check_limits()?;
        self.play_through()
    }

    /// Likewise, however many commands it has. Only for a game that was played here.
    pub(crate) fn play_through(&self) -> Result<Game, ReplayError> {
        let mut playback = Playback::of_any_length(self.clone())?;
        while playback.step()?.is_some() {}
        Ok(playback.game)
    }

    /// Checks what can be checked without playing it.
    pub(crate) fn check_limits(&self) -> Result<(), ReplayError> {
        self.setup.rules.validate()?;
        let (steps, limit) = (self.steps.len(), self.setup.max_steps());
        if steps > limit { Err(ReplayError::TooLong { steps, limit }) } else { Ok(()) }
    }
}

/// A game that writes its own replay as it is played.
///
/// ```
/// use popfall::replay::{Recorder, Setup};
/// use popfall::rules::{ClassicRules, Command, GameNumber, Rules, Ticks};
///
/// let mut recorder = Recorder::new(Setup::new(Rules::Classic(ClassicRules::default()), GameNumber(1)));
/// let at = recorder.game().board().groups()[0].anchor();
/// recorder.apply(Command::Click(at))?; // recorded, unless it is refused
/// recorder.advance(Ticks(60));
///
/// let resumed = Recorder::resume(recorder.replay().clone())?;
/// assert_eq!(resumed.game(), recorder.game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recorder {
    game: Game,
    replay: Replay,
}

impl Recorder {
    /// A new game.
    pub fn new(setup: Setup) -> Self {
        let game = setup.start();
        Recorder { game, replay: Replay { setup, steps: Vec::new(), length: Ticks::ZERO, score: 0 } }
    }

    /// Carries on from the end of a replay, take-back history and all.
    pub fn resume(replay: Replay) -> Result<Self, ReplayError> {
        Ok(Recorder { game: replay.verify()?, replay })
    }

    /// Likewise, however many commands it has. Only for a game that was played here.
    pub(crate) fn resume_own(replay: Replay) -> Result<Self, ReplayError> {
        Ok(Recorder { game: replay.play_through()?, replay })
    }

    /// Carries out a command, and records it unless it is refused.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let game = &mut self.game;
        let events = game.apply(command)?;
        self.replay.steps.push(Step { tick: game.time(), command });
        self.replay.score = game.score();
        Ok(events)
    }

    /// Lets time pass.
    pub fn advance(&mut self, ticks: Ticks) -> Vec<Event> {
        let game = &mut self.game;
        let events = game.advance(ticks);
        self.replay.length = game.time();
        self.replay.score = game.score();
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

/// A replay being played again. Waiting costs nothing, so the work depends on what happens in
/// the game and not on how long it lasts.
///
/// ```
/// # use popfall::replay::{Playback, Recorder, Setup};
/// # use popfall::rules::{ArcadeRules, GameNumber, Rules, Ticks};
/// # let mut recorder = Recorder::new(Setup::new(Rules::Arcade(ArcadeRules::default()), GameNumber(1)));
/// # recorder.advance(Ticks(600));
/// let mut playback = Playback::new(recorder.replay().clone())?;
/// assert_eq!(playback.step_until(Ticks(1))?, None); // nothing happens by then
/// while let Some(_events) = playback.step()? {} // each command, and each run-out of the interval
/// assert!(playback.is_finished() && playback.game() == recorder.game());
/// playback.rewind();
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    game: Game,
    steps_done: usize,
}

impl Playback {
    /// Stands at the start of a replay.
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        replay.check_limits()?;
        Playback::of_any_length(replay)
    }

    /// For a game that was played here, or has been played through already.
    pub(crate) fn of_any_length(replay: Replay) -> Result<Self, ReplayError> {
        replay.setup.rules.validate()?;
        Ok(Playback { game: replay.setup.start(), steps_done: 0, replay })
    }

    /// Plays the next command, or the next run-out of the interval, whichever comes first.
    /// Returns None at the end, once the score is confirmed.
    pub fn step(&mut self) -> Result<Option<Vec<Event>>, ReplayError> {
        self.step_until(THE_END)
    }

    /// Like [`Playback::step`], but if nothing happens by `limit` it waits until then and
    /// returns None.
    pub fn step_until(&mut self, limit: Ticks) -> Result<Option<Vec<Event>>, ReplayError> {
        let replay = &self.replay;
        let next = replay.steps.get(self.steps_done).copied();
        let due = next.map_or(replay.length, |step| step.tick);
        let game = &mut self.game;
        let now = game.time();
        if due < now || due > replay.length || (due > now && !game.is_running()) {
            return Err(ReplayError::Time(due));
        }
        let wait = due.min(limit) - now;
        let wait = game.until_next_event().map_or(wait, |next| wait.min(next));
        let events = game.advance(wait);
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

    /// Goes back to the start.
    pub fn rewind(&mut self) {
        (self.game, self.steps_done) = (self.replay.setup.start(), 0);
    }

    /// Whether every command is played and all the time has passed.
    pub fn is_finished(&self) -> bool {
        self.steps_done == self.replay.steps.len() && self.game().time() >= self.replay.length
    }

    /// The game at this point.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn steps_to_come(&self) -> &[Step] {
        &self.replay.steps[self.steps_done..]
    }
}
