//! Where the player stands: lifetime figures, the puzzles, the daily boards, and which boards they already know.

use super::Profile;
use super::medals::medal_by_shares;
use crate::coach::DAILY_ONLY;
use crate::puzzles::{Puzzle, Standing, Stars};
use crate::replay::Setup;
use crate::rules::versus::Skill;
use crate::rules::{Board, Mode, Score, Ticks};
use crate::store::{Day, Difficulty, Medal, Played, Progress, SavedGame, Series, Slot};
use jiff::civil::Date;
use std::collections::BTreeMap;

/// The finished games of one way to play, at one difficulty.
pub struct Record {
    pub slot: Slot,
    pub series: Series,
    /// Oldest first.
    pub games: Vec<Played>,
}

impl Record {
    /// In menu order. A way that was never played has one, with no games.
    pub fn all(profile: &Profile) -> Vec<Record> {
        let mut all: BTreeMap<Series, Vec<Played>> = profile.progress().games().clone();
        all.retain(|series, _| series.way != Slot::Daily.key());
        for (series, games) in profile.progress().games().iter().filter(|(series, _)| series.way == Slot::Daily.key()) {
            // The days of the week share one record.
            all.entry(Series { difficulty: Difficulty::NORMAL.to_owned(), ..series.clone() })
                .or_default()
                .extend(games);
            // One with a difficulty's rules is a game of Classic too, as its entry in that top 10 shows.
            if !DAILY_ONLY.contains(&series.difficulty.as_str()) {
                all.entry(Series { way: Mode::Classic.key().to_owned(), ..series.clone() }).or_default().extend(games);
            }
        }
        let mut records = Vec::new();
        for slot in Mode::SCORED.map(Slot::Mode).into_iter().chain([Slot::Daily]) {
            let mut own: Vec<_> = all.clone().into_iter().filter(|(series, _)| series.way == slot.key()).collect();
            if own.is_empty() {
                let (way, difficulty) = (slot.key().to_owned(), Difficulty::NORMAL.to_owned());
                own.push((Series { way, difficulty, is_changed: false }, Vec::new()));
            }
            for (series, mut games) in own {
                games.sort_by_key(|game| game.date);
                records.push(Record { slot, series, games });
            }
        }
        records
    }

    pub fn time(&self) -> Ticks {
        self.games.iter().fold(Ticks::ZERO, |sum, game| sum + game.time)
    }

    pub fn most<T: Ord + Default>(&self, figure: fn(&Played) -> T) -> T {
        self.games.iter().map(figure).max().unwrap_or_default()
    }

    pub fn cleared(&self) -> usize {
        self.games.iter().filter(|game| game.cleared).count()
    }

    pub fn medals(&self, medal: Medal) -> usize {
        self.games.iter().filter(|game| game.medal == Some(medal)).count()
    }

    pub fn recent(&self, count: usize) -> &[Played] {
        &self.games[self.games.len().saturating_sub(count)..]
    }

    pub fn average(&self, of_last: usize) -> Score {
        let recent = self.recent(of_last);
        (recent.iter().map(|game| i128::from(game.score)).sum::<i128>() / recent.len().max(1) as i128) as Score
    }
}

impl Profile {
    /// The finished matches against a computer rival, or with None those of two players.
    pub fn matches(&self, rival: Option<Skill>) -> impl Iterator<Item = &Played> {
        let is_theirs =
            move |series: &Series| series.way == Mode::Versus.key() && series.difficulty == Skill::key_of(rival);
        self.progress().games().iter().filter(move |(series, _)| is_theirs(series)).flat_map(|(_, games)| games)
    }

    pub fn wins_against(&self, rival: Skill) -> u32 {
        self.matches(Some(rival)).filter(|game| game.cleared).count() as u32
    }

    /// The one above the highest that is beaten, or the top one. It follows from the matches, so nothing more is stored.
    pub fn next_rival(&self) -> Skill {
        let beaten = Skill::ALL.into_iter().rfind(|&skill| self.wins_against(skill) > 0);
        beaten.map_or(Skill::ALL[0], |skill| skill.next().unwrap_or(skill))
    }

    pub fn is_open(&self, rival: Skill) -> bool {
        rival.place() <= self.next_rival().place()
    }
}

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

    pub fn day(&self, date: Date) -> Option<Day> {
        self.progress().days().get(&date).copied()
    }

    pub fn daily_medal(&self, date: Date) -> Option<Medal> {
        self.progress().daily_medal(date).max(self.day(date).and_then(medal_by_shares))
    }

    /// That day's board, if it is the one left unfinished.
    pub fn daily_save(&self, date: Date) -> Option<&SavedGame> {
        self.save(Slot::Daily).filter(|save| save.daily == Some(date))
    }

    pub fn streak(&self, today: Date) -> u32 {
        self.progress().streak(today)
    }

    pub fn longest_streak(&self) -> u32 {
        let is_on_time = |day| self.progress().is_on_time(day);
        let ends_a_run = |&&day: &&Date| is_on_time(day) && !day.tomorrow().is_ok_and(is_on_time);
        self.progress().days().keys().filter(ends_a_run).map(|&day| self.streak(day)).max().unwrap_or(0)
    }

    /// The player has moved on this board, or watched it played.
    pub fn meet(&mut self, setup: &Setup) {
        if let Some(game) = setup.start().classic().filter(|game| !self.progress().has_met(game.board())) {
            self.add_progress(Progress::of_meeting(game.board()));
        }
    }

    pub(super) fn has_met(&self, setup: &Setup, daily: Option<Date>) -> bool {
        let start = setup.start();
        let Some(game) = start.classic() else { return false };
        // Release 1.0.0 kept no list, but its days and last game tell of some.
        self.progress().has_met(game.board())
            || daily.is_some_and(|date| self.progress().is_on_time(date))
            || self.last_game().is_some_and(|last| last.replay.setup == *setup)
    }
}
