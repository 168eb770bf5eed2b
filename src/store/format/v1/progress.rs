//! Dates are numbers here, since there can be tens of thousands to read at each start.

use crate::rules::Ticks;
use crate::store::format::layout::Layout;
use crate::store::{GameId, progress as live};
use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Progress {
    puzzles: Vec<Puzzle>,
    days: Vec<Day>,
    series: Vec<Series>,
    met: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
struct Puzzle {
    board: u64,
    score: i64,
    stars: u8,
}

#[derive(Serialize, Deserialize)]
struct Day {
    date: StoredDate,
    first_finished: Moment,
    first: Attempt,
    best: Attempt,
    on_time: bool,
    coach: Option<i64>,
}

#[derive(Serialize, Deserialize)]
struct Attempt {
    unhinted: bool,
    score: i64,
    cleared: bool,
}

#[derive(Serialize, Deserialize)]
struct Series {
    way: String,
    difficulty: String,
    is_changed: bool,
    games: Vec<Played>,
}

#[derive(Serialize, Deserialize)]
struct Played {
    id: u64,
    score: i64,
    /// 0 for none, then bronze, silver and gold.
    medal: u8,
    ticks: u64,
    best_move: u32,
    cleared: bool,
    level: u32,
    date: Moment,
}

#[derive(Serialize, Deserialize)]
pub struct StoredDate(i16, i8, i8);

#[derive(Serialize, Deserialize)]
pub struct Moment(StoredDate, [i8; 3]);

const MEDALS: [Option<live::Medal>; 4] =
    [None, Some(live::Medal::Bronze), Some(live::Medal::Silver), Some(live::Medal::Gold)];

impl Layout for Progress {
    type Live = live::Progress;

    fn from_live(live::Progress { puzzles, days, games, met }: &live::Progress) -> Option<Progress> {
        let puzzle =
            |(key, &live::PuzzleResult { score, stars }): (&live::BoardKey, _)| Puzzle { board: key.0, score, stars };
        let day = |(date, live::Day { first, best, on_time, coach }): (&Date, &live::Day)| {
            Some(Day {
                date: Layout::from_live(date)?,
                first_finished: Layout::from_live(&first.0)?,
                first: Layout::from_live(&first.1)?,
                best: Layout::from_live(best)?,
                on_time: *on_time,
                coach: *coach,
            })
        };
        let series = |(series, games): (&live::Series, _)| {
            let live::Series { way, difficulty, is_changed } = series.clone();
            Some(Series { way, difficulty, is_changed, games: Layout::from_live(games)? })
        };
        Some(Progress {
            puzzles: puzzles.iter().map(puzzle).collect(),
            days: days.iter().map(day).collect::<Option<_>>()?,
            series: games.iter().map(series).collect::<Option<_>>()?,
            met: met.iter().map(|key| key.0).collect(),
        })
    }

    fn into_live(self) -> Option<live::Progress> {
        let puzzle = |Puzzle { board, score, stars }| {
            (stars <= 3).then_some((live::BoardKey(board), live::PuzzleResult { score, stars }))
        };
        let day = |Day { date, first_finished, first, best, on_time, coach }| {
            let first = (first_finished.into_live()?, first.into_live()?);
            Some((date.into_live()?, live::Day { first, best: best.into_live()?, on_time, coach }))
        };
        let series = |Series { way, difficulty, is_changed, games }| {
            let games = games.into_live().filter(|games| games.is_sorted_by(|a, b| a.id < b.id))?;
            Some((live::Series { way, difficulty, is_changed }, games))
        };
        Some(live::Progress {
            puzzles: self.puzzles.into_iter().map(puzzle).collect::<Option<_>>()?,
            days: self.days.into_iter().map(day).collect::<Option<_>>()?,
            games: self.series.into_iter().map(series).collect::<Option<_>>()?,
            met: self.met.into_iter().map(live::BoardKey).collect(),
        })
    }
}

impl Layout for Attempt {
    type Live = live::Attempt;

    fn from_live(&live::Attempt { unhinted, score, cleared }: &live::Attempt) -> Option<Attempt> {
        Some(Attempt { unhinted, score, cleared })
    }

    fn into_live(self) -> Option<live::Attempt> {
        Some(live::Attempt { unhinted: self.unhinted, score: self.score, cleared: self.cleared })
    }
}

impl Layout for Played {
    type Live = live::Played;

    fn from_live(
        &live::Played { id, score, medal, time, best_move, cleared, level, date }: &live::Played,
    ) -> Option<Played> {
        let medal = MEDALS.iter().position(|&known| known == medal)? as u8;
        Some(Played {
            id: id.0,
            score,
            medal,
            ticks: time.0,
            best_move,
            cleared,
            level,
            date: Layout::from_live(&date)?,
        })
    }

    fn into_live(self) -> Option<live::Played> {
        let Played { id, score, medal, ticks, best_move, cleared, level, date } = self;
        let (id, medal, time) = (GameId(id), *MEDALS.get(usize::from(medal))?, Ticks(ticks));
        Some(live::Played { id, score, medal, time, best_move, cleared, level, date: date.into_live()? })
    }
}

impl Layout for StoredDate {
    type Live = Date;

    fn from_live(date: &Date) -> Option<StoredDate> {
        Some(StoredDate(date.year(), date.month(), date.day()))
    }

    fn into_live(self) -> Option<Date> {
        Date::new(self.0, self.1, self.2).ok()
    }
}

impl Layout for Moment {
    type Live = DateTime;

    fn from_live(moment: &DateTime) -> Option<Moment> {
        Some(Moment(Layout::from_live(&moment.date())?, [moment.hour(), moment.minute(), moment.second()]))
    }

    fn into_live(self) -> Option<DateTime> {
        let Moment(date, [hour, minute, second]) = self;
        Some(date.into_live()?.to_datetime(jiff::civil::Time::new(hour, minute, second, 0).ok()?))
    }
}
