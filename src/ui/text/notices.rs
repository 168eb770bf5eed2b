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
        Report::ConfigWarning(warning) => format!("In config.toml, {warning}."),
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
    let mut by_cause: Vec<(&str, Vec<&str>)> = Vec::new();
    for fault in faults {
        let ThemeFault::File { name, cause } = fault else {
            return Some(format!("There is no theme “{theme}”, so the built-in one is shown."));
        };
        match by_cause.iter_mut().find(|(known, _)| known == cause) {
            Some((_, names)) => names.push(name),
            None => by_cause.push((cause, vec![name])),
        }
    }
    let told: String = by_cause.iter().map(|(cause, names)| format!(" {}: {cause}.", names.join(", "))).collect();
    (!told.is_empty()).then(|| format!("Built-in art stands in for part of “{theme}”.{told}"))
}
