//! The daily board's results and streak.

use super::Profile;
use super::medals::medal;
use crate::store::{Attempt, Day, Medal, SavedGame, Slot};
use jiff::civil::{Date, Time};

impl Profile {
    pub fn day(&self, date: Date) -> Option<Day> {
        // The score file has all that 1.0.0 kept, which is the best score of each day that was finished.
        let kept_with_scores = || {
            let result = self.scores().daily_best(date)?;
            let best = Attempt { unhinted: true, score: result.score, cleared: result.cleared };
            Some(Day { first: (date.to_datetime(Time::midnight()), best), best, on_time: true, coach: None })
        };
        self.progress().days().get(&date).copied().or_else(kept_with_scores)
    }

    /// That day's board, if it is the one left unfinished.
    pub fn daily_save(&self, date: Date) -> Option<&SavedGame> {
        self.save(Slot::Daily).filter(|save| save.daily == Some(date))
    }

    /// Days in a row whose board was begun on the day, and finished. Today's may still be to come.
    pub fn streak(&self, today: Date) -> u32 {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.is_on_time(today))).take_while(|&day| self.is_on_time(day)).count() as u32
    }

    pub fn longest_streak(&self) -> u32 {
        let days = self.progress().days().keys().copied().chain(self.scores().daily_dates());
        let ends_a_run = |&day: &Date| self.is_on_time(day) && !day.tomorrow().is_ok_and(|next| self.is_on_time(next));
        days.filter(ends_a_run).map(|day| self.streak(day)).max().unwrap_or(0)
    }

    fn is_on_time(&self, date: Date) -> bool {
        self.scores().daily_best(date).is_some() || self.progress().days().get(&date).is_some_and(|day| day.on_time)
    }
}

/// That of the day's best try.
pub fn daily_medal(day: &Day) -> Option<Medal> {
    medal(day.best.score, day.coach.filter(|_| day.best.unhinted)?)
}
