//! A game as its rules, its seed and the commands played. Saves and replays are both this.

pub(crate) mod playback;
pub(crate) mod recorder;
pub(crate) mod recording;
mod released;

pub use recording::{ReplayError, Step};
pub use released::Setup;

/// A recorded game, finished or not. It is `Clone`, `Debug`, `Eq`, `Serialize` and `Deserialize`.
///
/// | method | |
/// |---|---|
/// | `verify(&self) -> Result<Game, ReplayError>` | Plays it again and confirms its score. Returns the game as it ends |
pub type Replay = recording::Replay<Setup>;

/// A game that writes its own replay as it is played.
///
/// | method | |
/// |---|---|
/// | `new(setup: Setup) -> Recorder` | A new game |
/// | `resume(replay: Replay) -> Result<Recorder, ReplayError>` | Carries on from its end, take-back history and all |
/// | `apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal>` | Carries it out, and records it unless refused |
/// | `advance(&mut self, ticks: Ticks) -> Vec<Event>` | Lets time pass |
/// | `game(&self) -> &Game` | The game as it is now |
/// | `replay(&self) -> &Replay` | The recording so far |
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
pub type Recorder = recorder::Recorder<Setup>;

/// A replay being played again. Waiting costs nothing, so the work depends on what happens in the game.
///
/// | method | |
/// |---|---|
/// | `new(replay: Replay) -> Result<Playback, ReplayError>` | Stands at its start |
/// | `step(&mut self) -> Result<Option<Vec<Event>>, ReplayError>` | Plays the next command or run-out of the interval. None at the end, once the score is confirmed |
/// | `step_until(&mut self, limit: Ticks)`, with the same result | Likewise, but None if nothing happens by `limit` |
/// | `rewind(&mut self)` | Goes back to the start |
/// | `is_finished(&self) -> bool` | Whether every command is played and all the time has passed |
/// | `game(&self) -> &Game` | The game at this point |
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
pub type Playback = playback::Playback<Setup>;
