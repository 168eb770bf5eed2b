//! Lifetime figures.

use super::{Profile, is_changed};
use crate::rules::versus::Skill;
use crate::rules::{Mode, Score, Ticks};
use crate::store::{Difficulty, Entry, GameId, Medal, Played, Series, Slot};
use std::collections::{BTreeMap, HashSet};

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
        // A daily board is a game of Classic too, as its entry in that top 10 shows.
        for (series, games) in profile.progress().games().iter().filter(|(series, _)| series.way == Slot::Daily.key()) {
            all.entry(Series { way: Mode::Classic.key().to_owned(), ..series.clone() }).or_default().extend(games);
        }
        // The top 10 has the only trace of games played with 1.0.0.
        let known: HashSet<GameId> = all.values().flatten().map(|game| game.id).collect();
        for table in profile.scores().tables() {
            let (way, difficulty) = (table.rules.mode().key().to_owned(), table.difficulty.clone());
            let series = Series { is_changed: is_changed(&difficulty, &table.rules), way, difficulty };
            for entry in table.entries.iter().filter(|entry| !known.contains(&entry.id)) {
                all.entry(series.clone()).or_default().push(played(entry));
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
}

fn played(&Entry { id, score, date, time, best_move, details, .. }: &Entry) -> Played {
    Played { id, score, medal: None, time, best_move, cleared: details.is_cleared(), level: details.level(), date }
}
