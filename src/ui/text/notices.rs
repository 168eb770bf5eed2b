//! Notices about files.

use super::common::number;
use super::menu::CONFIG_BROKEN;
use crate::render::ThemeFault;
use crate::session::Report;
use crate::store::{News, NotResumed};
use std::fmt::Display;

pub fn not_resumed(why: NotResumed) -> &'static str {
    match why {
        NotResumed::Gone => "That game is no longer there to continue.",
        NotResumed::OpenElsewhere => "That game is open in another Popfall window. Leave it there to continue it here.",
    }
}

pub fn report(report: &Report) -> String {
    match report {
        Report::Disk(News::NotSaved(error)) => format!("Could not save, but you can play on: {error:#}"),
        Report::Disk(News::CaughtUp) => "Everything is saved now.".to_owned(),
        Report::Disk(News::NotRead(error)) => not_read(error),
        Report::Disk(News::Recovered(notice)) => notice.to_string(),
        Report::Disk(News::Exported(path)) => format!("Replay saved as {}", path.display()),
        Report::Pack(problem) => format!("Your puzzles: {problem}"),
        Report::ScoreRecovered(score, name) => {
            format!("Your last game's score of {} is in the top 10, under {name}.", number(*score))
        }
    }
}

pub fn config_not_used(error: &str) -> String {
    format!("{CONFIG_BROKEN}: {error}")
}

pub fn not_read(error: impl Display) -> String {
    format!("Could not read: {error:#}")
}

pub fn theme_faults(theme: &str, faults: &[ThemeFault]) -> Option<String> {
    let more = if faults.len() > 1 { format!(" The same goes for {} more.", faults.len() - 1) } else { String::new() };
    Some(match faults.first()? {
        ThemeFault::NoFolder => format!("There is no theme “{theme}”, so the built-in one is shown."),
        ThemeFault::File { name, cause } => format!("Theme “{theme}”: built-in art replaces {name}, as {cause}.{more}"),
    })
}
