use super::{BoardKey, Day, Played, Series};
use crate::rules::{Board, Score};
use jiff::civil::Date;
use std::collections::{BTreeMap, BTreeSet};

/// Everything in it only ever grows or improves, so two of them merge in either order, any number of times. A change is
/// itself a `Progress`, with only that in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub(in crate::store) puzzles: BTreeMap<BoardKey, PuzzleResult>,
    pub(in crate::store) days: BTreeMap<Date, Day>,
    /// Each in order of id.
    pub(in crate::store) games: BTreeMap<Series, Vec<Played>>,
    /// Classic boards that the player has moved on, or watched.
    pub(in crate::store) met: BTreeSet<BoardKey>,
}

/// The most stars and the highest score, which may be from different tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleResult {
    pub score: Score,
    pub stars: u8,
}

impl Progress {
    pub fn of_puzzle(board: &Board, result: PuzzleResult) -> Progress {
        Progress { puzzles: [(BoardKey::of(board), result)].into(), ..Progress::default() }
    }

    pub fn of_day(date: Date, day: Day) -> Progress {
        Progress { days: [(date, day)].into(), ..Progress::default() }
    }

    pub fn of_game(series: Series, played: Played) -> Progress {
        Progress { games: [(series, vec![played])].into(), ..Progress::default() }
    }

    pub fn of_meeting(board: &Board) -> Progress {
        Progress { met: [BoardKey::of(board)].into(), ..Progress::default() }
    }

    pub fn puzzle(&self, board: &Board) -> Option<PuzzleResult> {
        self.puzzles.get(&BoardKey::of(board)).copied()
    }

    pub fn days(&self) -> &BTreeMap<Date, Day> {
        &self.days
    }

    pub fn games(&self) -> &BTreeMap<Series, Vec<Played>> {
        &self.games
    }

    pub fn has_met(&self, board: &Board) -> bool {
        self.met.contains(&BoardKey::of(board))
    }

    pub fn is_empty(&self) -> bool {
        *self == Progress::default()
    }

    pub fn merge(&mut self, other: &Progress) {
        for (&key, &new) in &other.puzzles {
            let old = self.puzzles.entry(key).or_insert(new);
            *old = PuzzleResult { score: old.score.max(new.score), stars: old.stars.max(new.stars) };
        }
        for (&date, &new) in &other.days {
            self.days.entry(date).and_modify(|old| *old = old.merged(new)).or_insert(new);
        }
        for (series, new) in &other.games {
            let games = self.games.entry(series.clone()).or_default();
            for &game in new {
                match games.binary_search_by_key(&game.id, |known| known.id) {
                    Ok(index) => games[index] = games[index].max(game),
                    Err(index) => games.insert(index, game),
                }
            }
        }
        self.met.extend(&other.met);
    }
}
