//! A recorded game being played again.

use super::arena::Arena;
use super::seating::Seating;
use crate::replay::Playback;
use crate::rules::{Command, Event, Game, Group, Ticks};
use crate::store::SavedGame;
use crate::ui::context::Context;
use crate::ui::text;

pub struct Watched {
    pub saved: SavedGame,
    pub arena: Arena,
    /// The group that the next command pops. Outlining it lets a watcher see it coming.
    pub upcoming: Option<Group>,
    playback: Playback,
    /// How many times something has happened on the board so far.
    changes: usize,
    /// It never goes back to before this many.
    skipped: usize,
}

impl Watched {
    /// None, with a notice, for one that cannot be played.
    pub fn of(saved: SavedGame, cx: &mut Context) -> Option<Box<Watched>> {
        let playback =
            Playback::of_any_length(saved.replay.clone()).map_err(|error| cx.notify(text::unplayable(error))).ok()?;
        let arena = Arena::new(playback.game());
        let mut watched = Watched { arena, saved, upcoming: None, playback, changes: 0, skipped: 0 };
        watched.look_ahead();
        Some(Box::new(watched))
    }

    /// Leaves out the first changes of the board, which take no time.
    pub fn starting_after(mut self: Box<Watched>, changes: usize) -> Box<Watched> {
        self.skipped = changes;
        self.seek(Ticks::ZERO, changes);
        self
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn length(&self) -> Ticks {
        self.saved.replay.length
    }

    pub fn is_finished(&self) -> bool {
        self.playback.is_finished()
    }

    /// How far along it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        if self.is_finished() { 1.0 } else { self.game().time().0 as f32 / self.length().0.max(1) as f32 }
    }

    /// Plays out the next thing that happens, if that is by `limit`. Returns whether anything did.
    pub fn step(&mut self, limit: Ticks, cx: &mut Context) -> bool {
        let Some(events) = self.next_change(limit) else { return false };
        self.arena.show(&events, self.playback.game(), Seating::default(), cx);
        self.look_ahead();
        true
    }

    pub fn step_back(&mut self) {
        self.seek(self.length(), self.changes.saturating_sub(1));
    }

    pub fn seek_to_share(&mut self, share: f32) {
        let time = Ticks((self.length().0 as f64 * f64::from(share.clamp(0.0, 1.0))).round() as u64);
        self.seek(time, if share > 0.0 { usize::MAX } else { 0 });
    }

    fn next_change(&mut self, limit: Ticks) -> Option<Vec<Event>> {
        let mut steps = std::iter::from_fn(|| self.playback.step_until(limit).ok().flatten());
        let events = steps.find(|events| !events.is_empty())?;
        self.changes += 1;
        Some(events)
    }

    /// Plays again from the start, unseen, until either limit.
    fn seek(&mut self, time: Ticks, changes: usize) {
        self.playback.rewind();
        self.changes = 0;
        while self.changes < changes.max(self.skipped) && self.next_change(time).is_some() {}
        self.arena.jump_to(self.playback.game());
        self.look_ahead();
    }

    /// Not where time may change the board first.
    fn look_ahead(&mut self) {
        let mut commands = self.playback.steps_to_come().iter().map(|step| step.command);
        self.upcoming = match commands.find(|command| !matches!(command, Command::Hint | Command::Aid)) {
            Some(Command::Click(pos)) if self.game().until_next_event().is_none() => self.game().board().group_at(pos),
            _ => None,
        };
    }
}
