//! Where the player stands in the puzzles and the daily boards, and which boards they already know.

use super::Profile;
use super::summary::medal;
use crate::puzzles::{Puzzle, Standing, Stars};
use crate::replay::Setup;
use crate::rules::Board;
use crate::store::{Attempt, Day, Medal, Progress, SavedGame, Slot};
use jiff::civil::{Date, Time};

impl Profile {
    /// Every chapter of puzzles, with the stars earned.
    pub fn standing(&self) -> Standing<'_, impl Fn(&Board) -> Stars> {
        let earned = |board: &Board| self.progress().puzzle(board).map_or(0, |result| result.stars);
        Standing { chapters: self.chapters.all(), earned }
    }

    /// The first board of the unfinished puzzle.
    pub fn saved_puzzle(&self) -> Option<&Board> {
        self.save(Slot::Puzzle)?.replay.setup.board.as_ref()
    }

    /// The unfinished puzzle, or else the next.
    pub fn puzzle_to_play(&self) -> Option<&Puzzle> {
        let standing = self.standing();
        match self.saved_puzzle() {
            Some(board) => standing.find(board).map(|(_, puzzle)| puzzle),
            None => standing.next(None),
        }
    }

    /// The player may have edited their own.
    pub fn reload_packs(&mut self) {
        self.chapters.reload(&self.jobs);
    }

    /// Has this puzzle's par worked out before any other's.
    pub fn want_par(&mut self, board: Option<&Board>) {
        self.chapters.wanted = board.cloned();
    }

    /// Whether this may be one of the player's puzzles, with its par still to come.
    pub fn awaits_par(&self, board: &Board) -> bool {
        let mut puzzles = self.chapters.all().iter().flat_map(|chapter| &chapter.puzzles);
        let is_it = |puzzle: &Puzzle| puzzle.board == *board || puzzle.former_board.as_ref() == Some(board);
        self.standing().find(board).is_none() && (self.is_reading_packs() || puzzles.any(is_it))
    }

    pub fn is_reading_packs(&self) -> bool {
        self.chapters.is_reading()
    }
}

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

impl Profile {
    /// The player has moved on this board, or watched it played.
    pub fn meet(&mut self, setup: &Setup) {
        if let Some(game) = setup.start().classic().filter(|game| !self.progress().has_met(game.board())) {
            self.add_progress(Progress::of_meeting(game.board()));
        }
    }

    pub(super) fn has_met(&self, setup: &Setup, daily: Option<Date>) -> bool {
        let start = setup.start();
        let Some(game) = start.classic() else { return false };
        // Release 1.0.0 kept no list, but its scores and last game tell of some.
        let entries = self.scores().table(&setup.rules).filter(|_| setup.board.is_none()).map(|table| &table.entries);
        self.progress().has_met(game.board())
            || entries.is_some_and(|entries| entries.iter().any(|entry| entry.number == setup.number))
            || daily.is_some_and(|date| self.scores().daily_best(date).is_some())
            || self.last_game().is_some_and(|last| last.replay.setup == *setup)
    }
}
