//! What differs from one computer, and one day, to the next.

use crate::frame::FontSource;
use crate::language::{Code, Shipped};
use jiff::civil::{Date, DateTime, date};
use std::time::Duration;

#[derive(Clone)]
pub struct System {
    /// The one that the player likes best first.
    pub languages: Vec<Code>,
    pub fonts: FontSource,
    /// A language with its words. None while they are being fetched.
    pub catalog: fn(&'static Shipped) -> Option<&'static Shipped>,
    pub calendar: Calendar,
    /// In a browser, the page's address.
    pub page: Option<String>,
}

impl Default for System {
    /// No language, no fonts and always the same noon, so that tests and pictures are the same anywhere.
    fn default() -> System {
        let calendar = Calendar { clock: || date(2026, 12, 25).at(12, 0, 0, 0), stopped_at: None };
        System { languages: Vec::new(), fonts: None, catalog: Some, calendar, page: None }
    }
}

/// The date and time of day where the player is.
#[derive(Clone, Copy)]
pub struct Calendar {
    pub clock: fn() -> DateTime,
    /// Tests stop the clock here.
    pub stopped_at: Option<DateTime>,
}

impl Calendar {
    pub fn now(self) -> DateTime {
        self.stopped_at.unwrap_or_else(self.clock)
    }

    pub fn today(self) -> Date {
        self.now().date()
    }

    pub fn until_midnight(self) -> Duration {
        let now = self.now();
        now.duration_until(now.end_of_day()).unsigned_abs()
    }
}
