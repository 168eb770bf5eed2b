use jiff::civil::{Date, DateTime};
use std::time::Duration;

/// The date and time of day where the player is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calendar {
    /// Tests and pictures stop the clock here.
    pub stopped_at: Option<DateTime>,
}

impl Calendar {
    pub fn now(self) -> DateTime {
        self.stopped_at.unwrap_or_else(|| jiff::ZonedDateTime::now().datetime())
    }

    pub fn today(self) -> Date {
        self.now().date()
    }

    pub fn until_midnight(self) -> Duration {
        let now = self.now();
        now.duration_until(now.end_of_day()).unsigned_abs()
    }
}
