//! What every way to play has in common. Recording, playback, saves, scores and the screen are written over this.

use super::{Arcade, Board, Classic, Command, Event, Group, Outcome, Phase, Refusal, Score, Ticks};

/// A game in which commands and time go in, and events come out.
pub trait Engine {
    /// Carries out a command. A refused one changes nothing.
    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal>;

    /// Lets time pass. Only play time counts, so [`Engine::time`] may grow by less.
    fn advance(&mut self, ticks: Ticks) -> Vec<Event>;

    /// How long until time alone brings an event, if it ever will. Playback skips ahead by this much.
    fn until_next_event(&self) -> Option<Ticks>;

    /// Whether play time is counting.
    fn is_running(&self) -> bool;

    /// Play time.
    fn time(&self) -> Ticks;

    /// The board as it is now. Of a match it is the left one.
    fn board(&self) -> &Board;

    /// The score so far.
    fn score(&self) -> Score;

    /// What popping a group would score, before any bonus or click cost.
    fn points(&self, group: &Group) -> Score;

    /// The size of the largest group among the moves that stand.
    fn best_move(&self) -> u32;

    /// How it ended, if it has.
    fn outcome(&self) -> Option<Outcome>;
}

impl Engine for Classic {
    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        Classic::apply(self, command)
    }

    fn advance(&mut self, ticks: Ticks) -> Vec<Event> {
        Classic::advance(self, ticks);
        Vec::new()
    }

    fn until_next_event(&self) -> Option<Ticks> {
        None
    }

    fn is_running(&self) -> bool {
        Classic::is_running(self)
    }

    fn time(&self) -> Ticks {
        Classic::time(self)
    }

    fn board(&self) -> &Board {
        Classic::board(self)
    }

    fn score(&self) -> Score {
        Classic::score(self)
    }

    fn points(&self, group: &Group) -> Score {
        self.rules().points(group.size())
    }

    fn best_move(&self) -> u32 {
        Classic::best_move(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        Classic::outcome(self)
    }
}

impl Engine for Arcade {
    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        Arcade::apply(self, command)
    }

    fn advance(&mut self, ticks: Ticks) -> Vec<Event> {
        Arcade::advance(self, ticks)
    }

    fn until_next_event(&self) -> Option<Ticks> {
        Some(self.countdown())
    }

    fn is_running(&self) -> bool {
        self.phase() == Phase::Running
    }

    fn time(&self) -> Ticks {
        Arcade::time(self)
    }

    fn board(&self) -> &Board {
        Arcade::board(self)
    }

    fn score(&self) -> Score {
        Arcade::score(self)
    }

    fn points(&self, group: &Group) -> Score {
        Arcade::points(self, group)
    }

    fn best_move(&self) -> u32 {
        Arcade::best_move(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase() == Phase::Over).then_some(Outcome::Overrun)
    }
}
