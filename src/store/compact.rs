//! `#[serde(with = "compact")]` stores dates as numbers, since there can be tens of thousands to read at each start.

use jiff::civil::{Date, DateTime, Time};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;

pub trait Compact: Sized {
    type Numbers: Serialize + DeserializeOwned;

    fn to_numbers(&self) -> Self::Numbers;

    /// None if they are out of range.
    fn from_numbers(numbers: Self::Numbers) -> Option<Self>;
}

pub fn serialize<T: Compact, S: Serializer>(value: &T, out: S) -> Result<S::Ok, S::Error> {
    value.to_numbers().serialize(out)
}

pub fn deserialize<'de, T: Compact, D: Deserializer<'de>>(stored: D) -> Result<T, D::Error> {
    T::from_numbers(Deserialize::deserialize(stored)?).ok_or_else(|| Error::custom("out of range"))
}

impl Compact for Date {
    type Numbers = (i16, i8, i8);

    fn to_numbers(&self) -> Self::Numbers {
        (self.year(), self.month(), self.day())
    }

    fn from_numbers((year, month, day): Self::Numbers) -> Option<Date> {
        Date::new(year, month, day).ok()
    }
}

impl Compact for DateTime {
    type Numbers = (<Date as Compact>::Numbers, [i8; 3]);

    fn to_numbers(&self) -> Self::Numbers {
        (self.date().to_numbers(), [self.hour(), self.minute(), self.second()])
    }

    fn from_numbers((date, [hour, minute, second]): Self::Numbers) -> Option<DateTime> {
        Some(Date::from_numbers(date)?.to_datetime(Time::new(hour, minute, second, 0).ok()?))
    }
}

impl<T: Compact> Compact for Option<T> {
    type Numbers = Option<T::Numbers>;

    fn to_numbers(&self) -> Self::Numbers {
        self.as_ref().map(T::to_numbers)
    }

    fn from_numbers(numbers: Self::Numbers) -> Option<Self> {
        numbers.map_or(Some(None), |numbers| T::from_numbers(numbers).map(Some))
    }
}

/// A date, and something that is stored as it is.
impl<T: Compact, V: Copy + Serialize + DeserializeOwned> Compact for (T, V) {
    type Numbers = (T::Numbers, V);

    fn to_numbers(&self) -> Self::Numbers {
        (self.0.to_numbers(), self.1)
    }

    fn from_numbers((date, value): Self::Numbers) -> Option<Self> {
        Some((T::from_numbers(date)?, value))
    }
}

impl<V: Copy + Serialize + DeserializeOwned> Compact for BTreeMap<Date, V> {
    type Numbers = Vec<<(Date, V) as Compact>::Numbers>;

    fn to_numbers(&self) -> Self::Numbers {
        self.iter().map(|(date, &value)| (date.to_numbers(), value)).collect()
    }

    fn from_numbers(numbers: Self::Numbers) -> Option<Self> {
        numbers.into_iter().map(<(Date, V)>::from_numbers).collect()
    }
}
