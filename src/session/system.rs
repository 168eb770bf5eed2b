use super::Calendar;
use crate::frame::FontSource;
use crate::language::Code;
use jiff::civil::date;

/// What differs from one computer, and one day, to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct System {
    /// The one that the player likes best first.
    pub languages: Vec<Code>,
    pub fonts: FontSource,
    pub calendar: Calendar,
}

impl System {
    pub fn of_this_computer() -> System {
        let languages = sys_locale::get_locales().filter_map(|locale| locale.parse().ok()).collect();
        System { languages, fonts: FontSource::System, calendar: Calendar { stopped_at: None } }
    }
}

impl Default for System {
    /// No language, no fonts and always the same noon, so that tests and pictures are the same anywhere.
    fn default() -> System {
        let calendar = Calendar { stopped_at: Some(date(2026, 12, 25).at(12, 0, 0, 0)) };
        System { languages: Vec::new(), fonts: FontSource::None, calendar }
    }
}
