//! What a player has done over time, as plain values: puzzles solved, daily results, and a line for each game.

use super::compact::{self, Compact};
use super::{Difficulty, Entry, GameId, SavedGame, Scores, is_changed};
use crate::replay::Setup;
use crate::rules::{Board, Color, Mode, Pos, Score, Ticks};
use jiff::civil::{Date, DateTime, Time};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Stands for a board, wherever it came from: the 64-bit FNV-1a hash of its text. It is stored, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BoardKey(pub u64);

impl BoardKey {
    pub fn of(board: &Board) -> BoardKey {
        const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x100_0000_01b3;
        // The text is never built, as the menu looks up every puzzle in every frame.
        let cells = |row| (0..board.width()).map(move |col| board.get(Pos::new(col, row)).map_or('.', Color::symbol));
        let text = (0..board.height()).rev().flat_map(|row| ['\n'].into_iter().chain(cells(row))).skip(1);
        BoardKey(text.fold(OFFSET, |hash, symbol| (hash ^ u64::from(symbol)).wrapping_mul(PRIME)))
    }
}

/// One finish of a daily board. Of two, the greater is the better: the unhinted one, and then the higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Attempt {
    pub unhinted: bool,
    pub score: Score,
    pub cleared: bool,
}

/// How one day's board went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    /// When it was first finished, by the player's clock, and how. No retry changes this.
    #[serde(with = "compact")]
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
            // The lower, so that a stronger coach takes no medal away.
            coach: self.coach.into_iter().chain(other.coach).min(),
        }
    }
}

/// Games whose scores can be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Series {
    /// A slot's key. It is text, so that a release keeps the games of ways to play that it lacks.
    pub way: String,
    pub difficulty: String,
    /// The difficulty has a shipped name, but other rules.
    pub is_changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

const MEDALS: [Option<Medal>; 4] = [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)];

impl Compact for Option<Medal> {
    type Numbers = u8;

    fn to_numbers(&self) -> u8 {
        self.map_or(0, |medal| medal as u8 + 1)
    }

    fn from_numbers(number: u8) -> Option<Self> {
        MEDALS.get(usize::from(number)).copied()
    }
}

/// A finished game. A game can end twice, through a take back, and then the greater of the two stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Played {
    pub id: GameId,
    pub score: Score,
    #[serde(with = "compact")]
    pub medal: Option<Medal>,
    pub time: Ticks,
    pub best_move: u32,
    pub cleared: bool,
    /// 0 in a mode that has none.
    pub level: u32,
    /// By the player's clock.
    #[serde(with = "compact")]
    pub date: DateTime,
}

/// Everything in it only ever grows or improves, so two of them merge in either order, any number of times. A change is
/// itself a `Progress`, with only that in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    puzzles: BTreeMap<BoardKey, PuzzleResult>,
    #[serde(with = "compact")]
    days: BTreeMap<Date, Day>,
    /// Each in order of id.
    games: BTreeMap<Series, Vec<Played>>,
    /// Classic boards that the player has moved on, or watched.
    met: BTreeSet<BoardKey>,
    /// The best on each daily board.
    #[serde(with = "compact")]
    medals: BTreeMap<Date, Medal>,
}

/// The most stars and the highest score, which may be from different tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    pub fn of_daily_medal(date: Date, medal: Medal) -> Progress {
        Progress { medals: [(date, medal)].into(), ..Progress::default() }
    }

    pub fn of_game(series: Series, played: Played) -> Progress {
        Progress { games: [(series, vec![played])].into(), ..Progress::default() }
    }

    pub fn of_meeting(board: &Board) -> Progress {
        Progress { met: [BoardKey::of(board)].into(), ..Progress::default() }
    }

    /// What `scores` tell of a lone player that this lacks. They have the only trace of games played with 1.0.0.
    pub fn missing_from(&self, scores: &Scores) -> Progress {
        let mut missing = Progress::default();
        for (&date, result) in &scores.daily {
            let best = Attempt { unhinted: true, score: result.score, cleared: result.cleared };
            let day = Day { first: (date.to_datetime(Time::midnight()), best), best, on_time: true, coach: None };
            missing.days.insert(date, self.days.get(&date).map_or(day, |&known| Day { on_time: true, ..known }));
        }
        for table in scores.tables() {
            for &Entry { id, score, date, time, best_move, number, details, .. } in &table.entries {
                if self.records_of(id).next().is_some() {
                    continue;
                }
                let (way, difficulty) = (table.rules.mode().key().to_owned(), table.difficulty.clone());
                let series = Series { is_changed: is_changed(&difficulty, &table.rules), way, difficulty };
                let (cleared, level) = (details.is_cleared(), details.level());
                let played = Played { id, score, medal: None, time, best_move, cleared, level, date };
                missing.merge(&Progress::of_game(series, played));
                let start = Setup::new(table.rules.clone(), number).start();
                missing.met.extend(start.classic().map(|game| BoardKey::of(game.board())));
            }
        }
        missing
    }

    pub fn puzzle(&self, board: &Board) -> Option<PuzzleResult> {
        self.puzzles.get(&BoardKey::of(board)).copied()
    }

    pub fn days(&self) -> &BTreeMap<Date, Day> {
        &self.days
    }

    /// Days in a row whose board was begun on the day, and finished. Today's may still be to come.
    pub fn streak(&self, today: Date) -> u32 {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.is_on_time(today))).take_while(|&day| self.is_on_time(day)).count() as u32
    }

    pub fn is_on_time(&self, date: Date) -> bool {
        self.days.get(&date).is_some_and(|day| day.on_time)
    }

    pub fn daily_medal(&self, date: Date) -> Option<Medal> {
        self.medals.get(&date).copied()
    }

    pub fn games(&self) -> &BTreeMap<Series, Vec<Played>> {
        &self.games
    }

    pub fn has_met(&self, board: &Board) -> bool {
        self.met.contains(&BoardKey::of(board))
    }

    /// Whether a save is from before its game ended. One that goes on after a take back is not.
    /// A match earns nothing but its record, and its save does not say who played it, so that has no more use at all.
    pub(super) fn has_finished(&self, save: &SavedGame) -> bool {
        self.records_of(save.id).any(|it| save.replay.length < it.time || save.mode() == Mode::Versus)
    }

    /// Whether a save stands where its game ended.
    pub(super) fn has_ending(&self, save: &SavedGame) -> bool {
        self.records_of(save.id).any(|it| (it.time, it.score) == (save.replay.length, save.replay.score))
    }

    fn records_of(&self, id: GameId) -> impl Iterator<Item = &Played> {
        self.games.values().filter_map(move |games| find(games, id))
    }

    /// How many puzzles, stars, days and games are new or better than in `old`, which was merged into this.
    pub(super) fn gains_over(&self, old: &Progress) -> [usize; 4] {
        let stars = |it: &Progress| it.puzzles.values().map(|result| usize::from(result.stars)).sum::<usize>();
        let puzzles = self.puzzles.iter().filter(|&(key, result)| old.puzzles.get(key) != Some(result));
        let day = |it: &Progress, date: &Date| (it.days.get(date).copied(), it.daily_medal(*date));
        let days = self.days.keys().filter(|date| day(self, date) != day(old, date));
        let games = self.games.iter().flat_map(|(series, games)| {
            let known = old.games.get(series).map_or(&[][..], Vec::as_slice);
            games.iter().filter(move |&game| find(known, game.id) != Some(game))
        });
        [puzzles.count(), stars(self) - stars(old), days.count(), games.count()]
    }

    pub fn is_empty(&self) -> bool {
        *self == Progress::default()
    }

    /// Rush's shipped difficulties had other rules in 1.1.0, so their games cannot be compared with today's.
    pub(super) fn with_old_rush_apart(mut self) -> Progress {
        for (mut series, games) in std::mem::take(&mut self.games) {
            series.is_changed |= series.way == "rush" && ["easy", "normal", "hard"].contains(&&*series.difficulty);
            self.merge(&Progress { games: [(series, games)].into(), ..Progress::default() });
        }
        self
    }

    /// Whether a game could have written it.
    pub(super) fn is_sound(&self) -> bool {
        self.puzzles.values().all(|result| result.stars <= 3)
            && self.games.keys().all(|series| Difficulty::is_label(&series.difficulty))
            && self.games.values().all(|games| games.is_sorted_by(|a, b| a.id < b.id))
    }

    pub fn merge(&mut self, other: &Progress) {
        for (&key, &new) in &other.puzzles {
            let old = self.puzzles.entry(key).or_insert(new);
            *old = PuzzleResult { score: old.score.max(new.score), stars: old.stars.max(new.stars) };
        }
        for (&date, &new) in &other.days {
            self.days.entry(date).and_modify(|old| *old = old.merged(new)).or_insert(new);
        }
        for (&date, &new) in &other.medals {
            self.medals.entry(date).and_modify(|old| *old = new.max(*old)).or_insert(new);
        }
        for (series, new) in &other.games {
            let games = self.games.entry(series.clone()).or_default();
            // One more game is the usual change, and needs no sorting.
            if let [game] = new[..]
                && let Err(index) = games.binary_search_by_key(&game.id, |known| known.id)
            {
                games.insert(index, game);
                continue;
            }
            games.extend(new);
            games.sort();
            games.dedup_by(|better, kept| (better.id == kept.id).then(|| *kept = *better).is_some());
        }
        self.met.extend(&other.met);
    }
}

fn find(games: &[Played], id: GameId) -> Option<&Played> {
    games.binary_search_by_key(&id, |game| game.id).ok().map(|index| &games[index])
}
