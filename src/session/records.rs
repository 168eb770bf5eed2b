//! Where the player stands: lifetime figures, the puzzles, the daily boards, and which boards they already know.

use super::medals::medal_by_shares;
use super::{Profile, is_changed};
use crate::puzzles::{Puzzle, Standing, Stars};
use crate::replay::Setup;
use crate::rules::versus::Skill;
use crate::rules::{Board, Mode, Rules};
use crate::store::{Config, Day, Difficulty, Entry, Medal, Played, Progress, SavedGame, Series, Slot};
use jiff::civil::Date;

/// What a mode keeps a top 10 and records for: a difficulty, as it is now or as it once was.
#[derive(Clone, PartialEq)]
pub struct Ruleset {
    pub name: String,
    /// It has a shipped name, but other rules.
    pub is_changed: bool,
    /// None if only its records are left.
    pub rules: Option<Rules>,
}

impl Ruleset {
    pub fn new(name: &str, rules: &Rules) -> Ruleset {
        Ruleset { name: name.to_owned(), is_changed: is_changed(name, rules), rules: Some(rules.clone()) }
    }

    /// The config's open difficulties, and then any other that has been played.
    pub fn all(mode: Mode, profile: &Profile) -> Vec<Ruleset> {
        let is_open = |it: &&Difficulty| profile.is_open(mode, &it.name) || *it == profile.difficulty(mode);
        let configured = profile.config().difficulties(mode).iter().filter(is_open);
        let mut all: Vec<_> = configured.map(|it| Ruleset::new(&it.name, &it.rules)).collect();
        for table in profile.scores().tables().iter().filter(|table| table.rules.mode() == mode) {
            if all.iter().all(|it| it.rules.as_ref() != Some(&table.rules)) {
                all.push(Ruleset::new(&table.difficulty, &table.rules));
            }
        }
        for series in profile.progress().games().keys().filter(|series| series.way == mode.key()) {
            // Matches go by their rival, and not by their rules.
            if mode != Mode::Versus && !all.iter().any(|it| it.covers(series)) {
                all.push(Ruleset { name: series.difficulty.clone(), is_changed: series.is_changed, rules: None });
            }
        }
        all
    }

    pub fn is_in(&self, config: &Config) -> bool {
        let is_it = |it: &Difficulty| it.name == self.name && Some(&it.rules) == self.rules.as_ref();
        self.rules.as_ref().is_some_and(|rules| config.difficulties(rules.mode()).iter().any(is_it))
    }

    /// Its finished games, oldest first. The daily boards of all weekdays go together. Each is a game of Classic too,
    /// as its entry in that top 10 shows.
    pub fn games(&self, slot: Slot, profile: &Profile) -> Vec<Played> {
        let (all, daily) = (profile.progress().games(), Slot::Daily.key());
        let counts = |series: &Series| match slot {
            Slot::Daily => series.way == daily,
            Slot::Mode(Mode::Classic) if series.way == daily => self.covers(series),
            _ => series.way == slot.key() && self.covers(series),
        };
        let mut games: Vec<Played> = all.iter().filter(|it| counts(it.0)).flat_map(|it| it.1).copied().collect();
        games.sort_by_key(|game| game.date);
        games
    }

    /// Its top 10.
    pub fn entries<'a>(&self, profile: &'a Profile) -> &'a [Entry] {
        self.rules.as_ref().and_then(|rules| profile.scores().table(rules)).map_or(&[], |table| &table.entries)
    }

    fn covers(&self, series: &Series) -> bool {
        series.difficulty == self.name && series.is_changed == self.is_changed
    }
}

impl Profile {
    /// The finished games of a difficulty, whatever its rules were.
    pub(super) fn games(&self, mode: Mode, difficulty: &str) -> impl Iterator<Item = &Played> {
        let is_it = move |series: &Series| series.way == mode.key() && series.difficulty == difficulty;
        self.progress().games().iter().filter(move |(series, _)| is_it(series)).flat_map(|(_, games)| games)
    }

    /// The finished matches against a computer rival, or with None those of two players.
    pub fn matches(&self, rival: Option<Skill>) -> impl Iterator<Item = &Played> {
        self.games(Mode::Versus, Skill::key_of(rival))
    }

    pub fn wins_against(&self, rival: Skill) -> u32 {
        self.matches(Some(rival)).filter(|game| game.cleared).count() as u32
    }
}

impl Profile {
    /// Every chapter of puzzles, with the stars earned.
    pub fn standing(&self) -> Standing<'_, impl Fn(&Board) -> Stars> {
        let earned = |board: &Board| self.progress().puzzle(board).map_or(0, |result| result.stars);
        Standing { chapters: self.chapters.all(), earned }
    }

    /// They have yet to clear a puzzle, or to play anything else.
    pub fn is_newcomer(&self) -> bool {
        let has_only_puzzles = self.last_played().is_none_or(|last| last == Slot::Puzzle);
        has_only_puzzles && self.progress().games().is_empty() && self.standing().total().0 == 0
    }

    /// The game to carry on with. An earlier day's board is left to the calendar.
    pub fn unfinished(&self, slot: Slot) -> Option<&SavedGame> {
        if slot == Slot::Daily { self.daily_save(self.calendar.today()) } else { self.save(slot) }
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
