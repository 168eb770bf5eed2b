//! Sends for the player of Arcade who has nothing to pop.

use crate::replay::Recorder;
use crate::rules::{Engine, Ticks};

/// Long enough to see the last pop, or the last column, before the next comes.
const BEAT: Ticks = Ticks(15);

/// How long until Send is due. None while there is something to pop, or no room.
pub fn until_auto_send(recorder: &Recorder) -> Option<Ticks> {
    let game = recorder.game().arcade().filter(|game| game.is_running() && !game.board().has_group())?;
    game.board().empty_columns().next()?;
    let since_command = game.time() - recorder.replay().steps.last().map_or(Ticks::ZERO, |step| step.tick);
    let since_column = game.level().interval() - game.countdown();
    Some(BEAT - since_command.min(since_column))
}
