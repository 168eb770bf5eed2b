use super::rules::Rules;
use crate::rules;
use crate::rules::{GameNumber, Ticks};
use crate::store::format::layout::Layout;
use crate::store::{GameId, Name, scores as live};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Scores<R = Rules, D = Details> {
    tables: Vec<Table<R, D>>,
    last_name: String,
    daily: Vec<Day>,
}

#[derive(Serialize, Deserialize)]
struct Day {
    date: String,
    score: i64,
    cleared: bool,
}

impl<R: Layout<Live = rules::Rules>, D: Layout<Live = live::Details>> Layout for Scores<R, D> {
    type Live = live::Scores;

    fn from_live(live::Scores { tables, last_name, daily, removed: _ }: &live::Scores) -> Option<Self> {
        let daily = daily.iter().map(|(date, &live::DailyResult { score, cleared })| Day {
            date: date.to_string(),
            score,
            cleared,
        });
        Some(Scores { tables: Layout::from_live(tables)?, last_name: last_name.to_string(), daily: daily.collect() })
    }

    fn into_live(self) -> Option<live::Scores> {
        let Scores { tables, last_name, daily } = self;
        let day = |Day { date, score, cleared }| Some((date.parse().ok()?, live::DailyResult { score, cleared }));
        let daily = daily.into_iter().map(day).collect::<Option<_>>()?;
        Some(live::Scores {
            tables: tables.into_live()?,
            last_name: Name::new(&last_name),
            daily,
            removed: Default::default(),
        })
    }
}

#[derive(Serialize, Deserialize)]
struct Table<R, D> {
    rules: R,
    difficulty: String,
    entries: Vec<Entry<D>>,
}

impl<R: Layout<Live = rules::Rules>, D: Layout<Live = live::Details>> Layout for Table<R, D> {
    type Live = live::Table;

    fn from_live(live::Table { rules, difficulty, entries }: &live::Table) -> Option<Self> {
        Some(Table {
            rules: R::from_live(rules)?,
            difficulty: difficulty.clone(),
            entries: Layout::from_live(entries)?,
        })
    }

    fn into_live(self) -> Option<live::Table> {
        let Table { rules, difficulty, entries } = self;
        Some(live::Table { rules: rules.into_live()?, difficulty, entries: entries.into_live()? })
    }
}

#[derive(Serialize, Deserialize)]
struct Entry<D> {
    id: u64,
    name: String,
    score: i64,
    date: String,
    time: u64,
    best_move: u32,
    number: u64,
    details: D,
}

impl<D: Layout<Live = live::Details>> Layout for Entry<D> {
    type Live = live::Entry;

    fn from_live(live: &live::Entry) -> Option<Self> {
        let live::Entry { id, name, score, date, time, best_move, number, details } = live;
        Some(Entry {
            id: id.0,
            name: name.to_string(),
            score: *score,
            date: date.to_string(),
            time: time.0,
            best_move: *best_move,
            number: number.0,
            details: D::from_live(details)?,
        })
    }

    fn into_live(self) -> Option<live::Entry> {
        let Entry { id, name, score, date, time, best_move, number, details } = self;
        Some(live::Entry {
            id: GameId(id),
            name: Name::new(&name),
            score,
            date: date.parse().ok()?,
            time: Ticks(time),
            best_move,
            number: GameNumber(number),
            details: details.into_live()?,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub enum Details {
    Classic { left: u32, take_backs: u32, hints: u32, unaided: bool },
    Arcade { level: u32 },
}

impl Layout for Details {
    type Live = live::Details;

    fn from_live(live: &live::Details) -> Option<Details> {
        match *live {
            live::Details::Classic { left, take_backs, hints, unaided } => {
                Some(Details::Classic { left, take_backs, hints, unaided })
            }
            live::Details::Arcade { level } => Some(Details::Arcade { level }),
            live::Details::Rush { .. } => None,
        }
    }

    fn into_live(self) -> Option<live::Details> {
        Some(match self {
            Details::Classic { left, take_backs, hints, unaided } => {
                live::Details::Classic { left, take_backs, hints, unaided }
            }
            Details::Arcade { level } => live::Details::Arcade { level },
        })
    }
}
