//! The store's tests, and the games they store.

mod config;
mod difficulties;
mod export;
mod faults;
mod formats;
mod migration;
mod players;
mod progress;
mod rivals;
mod saving_settings;
mod scores;

use super::{GameId, Name, Paths, SavedGame, Scores};
use crate::bots;
use crate::replay::{Recorder, Setup};
use crate::rules::{ClassicRules, GameNumber, Rules};
use jiff::civil::{DateTime, date};
use tempfile::TempDir;

const NOON: DateTime = date(2026, 3, 14).at(12, 0, 0, 0);

fn folder() -> (TempDir, Paths) {
    let dir = TempDir::new().unwrap();
    let paths = Paths::in_dir(dir.path());
    (dir, paths)
}

fn saved(id: u64, recorder: &Recorder) -> SavedGame {
    let replay = recorder.replay().clone();
    SavedGame {
        id: GameId(id),
        difficulty: "normal".to_owned(),
        daily: None,
        clearing_line: Vec::new(),
        replay,
        challenge: None,
        dates: Default::default(),
        is_unconfirmed: false,
    }
}

fn normal(number: u64) -> Setup {
    Setup::new(Rules::Classic(ClassicRules::default()), GameNumber(number))
}

/// A whole game of Classic, whose id is its number.
fn finished(number: u64) -> SavedGame {
    saved(number, &bots::play(normal(number), 2.0))
}

/// Games with different scores, the lowest first.
fn rising(count: usize) -> Vec<SavedGame> {
    let mut games: Vec<SavedGame> = (0..60).map(finished).collect();
    games.sort_by_key(|game| game.replay.score);
    games.dedup_by_key(|game| game.replay.score);
    games.split_off(games.len() - count)
}

fn ann() -> Name {
    Name::new("Ann")
}

/// The games in the tables, best first.
fn ids(scores: &Scores) -> Vec<GameId> {
    scores.tables().iter().flat_map(|table| &table.entries).map(|entry| entry.id).collect()
}
