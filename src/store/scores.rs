//! The top 10 tables and the daily results, as plain values.

use super::{Difficulty, GameId, Name, SavedGame};
use crate::rules::{Game, GameNumber, Mode, Outcome, Rules, Score, Ticks};
use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// A change is itself a `Scores`, with only that in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    pub(super) tables: Vec<Table>,
    pub(super) last_name: Name,
    pub(super) daily: BTreeMap<Date, DailyResult>,
    /// Games that the player took out.
    pub(super) removed: BTreeSet<GameId>,
}

/// The best games under one set of rule values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub rules: Rules,
    /// What these rules were last called.
    pub difficulty: String,
    /// Best first.
    pub entries: Vec<Entry>,
}

impl Table {
    pub const PLACES: usize = 10;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: GameId,
    pub name: Name,
    pub score: Score,
    /// By the player's clock.
    pub date: DateTime,
    pub time: Ticks,
    pub best_move: u32,
    pub number: GameNumber,
    pub details: Details,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Details {
    Classic { left: u32, take_backs: u32, hints: u32, unaided: bool },
    Arcade { level: u32 },
    Rush { level: u32, best_chain: u32 },
    Climb { stage: u32, won: bool, best_click: Score },
}

impl Details {
    pub fn is_cleared(self) -> bool {
        match self {
            Details::Classic { left, .. } => left == 0,
            Details::Climb { won, .. } => won,
            Details::Arcade { .. } | Details::Rush { .. } => false,
        }
    }

    /// 0 in a mode that has none.
    pub fn level(self) -> u32 {
        match self {
            Details::Classic { .. } => 0,
            Details::Climb { stage, .. } => stage,
            Details::Arcade { level } | Details::Rush { level, .. } => level,
        }
    }

    /// None in a mode with no top 10.
    pub fn of(game: &Game) -> Option<Details> {
        Some(match game {
            Game::Classic(game) => Details::Classic {
                left: game.board().block_count(),
                take_backs: game.take_backs(),
                hints: game.hints(),
                unaided: game.is_unaided(),
            },
            Game::Arcade(game) => Details::Arcade { level: game.level().number },
            Game::Rush(game) => Details::Rush { level: game.level().number, best_chain: game.best_chain() },
            Game::Climb(run) => {
                let won = game.outcome() == Some(Outcome::Cleared);
                Details::Climb { stage: run.level(), won, best_click: run.best_pay().total }
            }
            Game::Versus(_) => return None,
        })
    }
}

/// The best score on one day's board, and whether any try cleared it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub score: Score,
    pub cleared: bool,
}

impl Scores {
    /// Mode by mode, and each mode's in the order they were begun. None is empty.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    pub fn table(&self, rules: &Rules) -> Option<&Table> {
        self.tables.iter().find(|table| table.rules == *rules)
    }

    /// Of the entries under this name.
    pub fn ids_of(&self, name: &Name) -> Vec<GameId> {
        self.entries().filter(|entry| entry.name.key() == name.key()).map(|entry| entry.id).collect()
    }

    /// The name on the latest entry, or the default.
    pub fn last_name(&self) -> &Name {
        &self.last_name
    }

    /// Whether a game has an entry.
    pub fn contains(&self, id: GameId) -> bool {
        self.entry(id).is_some()
    }

    /// Where in [`Table::entries`] a game would go, counted from 0. None if it would not enter.
    pub fn rank_for(&self, game: &SavedGame) -> Option<usize> {
        let setup = &game.replay.setup;
        let has_table = setup.board.is_none() && Mode::SCORED.contains(&game.mode());
        self.rank_of(game.id, game.replay.score, &setup.rules).filter(|_| has_table)
    }

    #[cfg(test)]
    pub fn record(&mut self, game: &SavedGame, name: Name, date: DateTime) -> Option<usize> {
        self.record_ending(game, &game.replay.play_through().ok()?, name, date)
    }

    /// Enters a game at [`Scores::rank_for`], and keeps its daily result if it is on time. Doing so again changes nothing.
    pub fn record_ending(&mut self, game: &SavedGame, end: &Game, name: Name, date: DateTime) -> Option<usize> {
        if let (Some(day), Some(outcome)) = (game.daily.filter(|&day| day == date.date()), end.outcome()) {
            self.keep_daily(day, DailyResult { score: end.score(), cleared: outcome == Outcome::Cleared });
        }
        let rank = self.rank_for(game)?;
        let entry = Entry {
            id: game.id,
            name,
            score: end.score(),
            date,
            time: end.time(),
            best_move: end.best_move(),
            number: game.replay.setup.number,
            details: Details::of(end)?,
        };
        self.last_name = entry.name.clone();
        self.insert(entry, rank, &game.replay.setup.rules, &game.difficulty, game.daily.is_some());
        Some(rank)
    }

    pub fn rename(&mut self, id: GameId, name: Name) {
        if let Some(entry) = self.tables.iter_mut().flat_map(|table| &mut table.entries).find(|entry| entry.id == id) {
            entry.name = name;
        }
    }

    /// Removes a game's entry, and bars it from entering again. Its daily result stands.
    pub fn remove(&mut self, id: GameId) {
        self.removed.insert(id);
        self.tables.iter_mut().for_each(|table| table.entries.retain(|entry| entry.id != id));
        self.tables.retain(|table| !table.entries.is_empty());
    }

    /// Whether a game could have written it.
    pub(super) fn is_sound(&self) -> bool {
        self.tables.iter().all(|table| {
            table.rules.validate().is_ok()
                && Difficulty::is_label(&table.difficulty)
                && (1..=Table::PLACES).contains(&table.entries.len())
                && table.entries.is_sorted_by(|above, below| above.score >= below.score)
        })
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.tables.iter().flat_map(|table| &table.entries)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = GameId> {
        self.entries().map(|entry| entry.id)
    }

    pub fn entry(&self, id: GameId) -> Option<&Entry> {
        self.entries().find(|entry| entry.id == id)
    }

    /// Takes in another computer's. Each table gets the best of both, in the same order on both computers. So an entry
    /// that only one of them has removed is kept.
    pub(super) fn unite(&mut self, other: &Scores) {
        self.removed.retain(|&id| !other.contains(id));
        other.daily.iter().for_each(|(&day, &best)| self.keep_daily(day, best));
        for theirs in &other.tables {
            match self.tables.iter_mut().find(|table| table.rules == theirs.rules) {
                Some(table) => {
                    table.entries.extend_from_slice(&theirs.entries);
                    table.difficulty = theirs.difficulty.clone().min(table.difficulty.clone());
                }
                None => self.tables.push(theirs.clone()),
            }
        }
        for Table { entries, .. } in &mut self.tables {
            entries.sort_by_key(|it| {
                (Reverse(it.score), it.date, it.id, it.name.is_default(), it.name.to_string(), it.time)
            });
            let mut seen = BTreeSet::new();
            entries.retain(|entry| seen.insert(entry.id));
            entries.truncate(Table::PLACES);
        }
        self.tables.sort_by_key(|it| (it.rules.mode(), it.entries.iter().map(|entry| (entry.date, entry.id)).min()));
    }

    /// The change that gives an entry this name.
    pub(super) fn renaming(&self, id: GameId, name: &Name) -> Option<Scores> {
        self.tables.iter().find_map(|table| {
            let entry = table.entries.iter().find(|entry| entry.id == id)?;
            let entries = vec![Entry { name: name.clone(), ..entry.clone() }];
            let tables = vec![Table { entries, ..table.clone() }];
            Some(Scores { tables, last_name: self.last_name.clone(), ..Scores::default() })
        })
    }

    /// Takes in a change. Of an entry that is here already, only its name is taken. Doing so again changes nothing.
    pub(super) fn merge(&mut self, change: &Scores) {
        change.removed.iter().for_each(|&id| self.remove(id));
        change.daily.iter().for_each(|(&day, &best)| self.keep_daily(day, best));
        for Table { rules, difficulty, entries } in &change.tables {
            for entry in entries {
                if let Some(rank) = self.rank_of(entry.id, entry.score, rules) {
                    self.insert(entry.clone(), rank, rules, difficulty, !change.daily.is_empty());
                    self.last_name = change.last_name.clone();
                } else {
                    self.rename(entry.id, entry.name.clone());
                }
            }
        }
    }

    fn rank_of(&self, id: GameId, score: Score, rules: &Rules) -> Option<usize> {
        let rank = self.table(rules).map_or(0, |table| table.entries.partition_point(|it| it.score >= score));
        (score > 0 && rank < Table::PLACES && !self.contains(id) && !self.removed.contains(&id)).then_some(rank)
    }

    fn keep_daily(&mut self, day: Date, result: DailyResult) {
        let best = self.daily.entry(day).or_insert(result);
        best.score = best.score.max(result.score);
        best.cleared |= result.cleared;
    }

    fn insert(&mut self, entry: Entry, rank: usize, rules: &Rules, difficulty: &str, is_daily: bool) {
        let index = self.tables.iter().position(|table| table.rules == *rules).unwrap_or_else(|| {
            let index = self.tables.partition_point(|table| table.rules.mode() <= rules.mode());
            let difficulty = difficulty.to_owned();
            self.tables.insert(index, Table { rules: rules.clone(), difficulty, entries: Vec::new() });
            index
        });
        let table = &mut self.tables[index];
        // A daily board borrows a difficulty's rules, and does not rename its table.
        if !is_daily {
            difficulty.clone_into(&mut table.difficulty);
        }
        table.entries.insert(rank, entry);
        table.entries.truncate(Table::PLACES);
    }
}
