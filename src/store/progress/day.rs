use crate::rules::Score;
use jiff::civil::DateTime;

/// One finish of a daily board. Of two, the greater is the better: the unhinted one, and then the higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempt {
    pub unhinted: bool,
    pub score: Score,
    pub cleared: bool,
}

/// How one day's board went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    /// When it was first finished, by the player's clock, and how. No retry changes this.
    pub first: (DateTime, Attempt),
    pub best: Attempt,
    /// Whether it was begun on its own day, which is what counts for the streak.
    pub on_time: bool,
    /// The coach's score, once it is known.
    pub coach: Option<Score>,
}

impl Day {
    pub fn merged(self, other: Day) -> Day {
        Day {
            first: self.first.min(other.first),
            best: self.best.max(other.best),
            on_time: self.on_time || other.on_time,
            coach: self.coach.max(other.coach),
        }
    }
}
