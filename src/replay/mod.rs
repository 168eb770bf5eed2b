//! A game as its rules, its seed and the commands played. Saves and replays are both this.

pub(crate) mod playback;
pub(crate) mod recorder;
pub(crate) mod recording;
mod released;

pub use recording::{ReplayError, Step};
pub use released::Setup;

/// A recorded game, finished or not. `verify()` plays it again, confirms its score and returns the game as it ends.
pub type Replay = recording::Replay<Setup>;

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
pub type Recorder = recorder::Recorder<Setup>;

/// A replay being played again.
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
