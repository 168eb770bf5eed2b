//! Notices about files.

use super::names;
use crate::language::Message::Id;
use crate::language::{Shown, in_english_or, message, tr};
use crate::render::ThemeFault;
use crate::session::Report;
use crate::store::{Name, Paths, StoreEvent};
use std::fmt::Display;
use std::path::Path;

pub fn report(report: &Report) -> String {
    match report {
        Report::Disk(StoreEvent::NotSaved(error)) => message!("not-saved", error = format!("{error:#}")).to_string(),
        Report::Disk(StoreEvent::CaughtUp) => names::CAUGHT_UP.to_string(),
        Report::Disk(StoreEvent::NotRead(error)) => not_read(error),
        Report::Disk(StoreEvent::Recovered(notice)) => notice.to_string(),
        Report::Disk(StoreEvent::Exported(path)) => message!("exported", path = Shown(path.display())).to_string(),
        Report::Disk(StoreEvent::Imported(Ok(gains))) => match gains.names() {
            Some(names) => format!("{} {gains}", message!("imported-for", names)),
            None => gains.to_string(),
        },
        Report::Disk(StoreEvent::Imported(Err(error))) => message!("not-imported", error = Shown(error)).to_string(),
        Report::Disk(StoreEvent::DifficultyNotSaved(error)) => {
            super::common::difficulty_not_saved(&error.to_string()).to_string()
        }
        Report::Language(trouble) => super::settings::language_trouble(trouble),
        Report::Pack(problem) => message!("pack-problem", problem = Shown(problem)).to_string(),
        Report::ConfigWarning(warning) => message!("config-warning", warning = Shown(warning)).to_string(),
        Report::ScoreRecovered(score, name) => {
            message!("score-recovered", score, name = super::results::entered_name(name)).to_string()
        }
    }
}

pub fn saved_elsewhere(folder: &Path, paths: &Paths) -> String {
    let words = message!("saved-elsewhere", path = Shown(folder.display()));
    if paths.is_temporary(folder) { format!("{} {words}", Id("saved-for-now")) } else { words.to_string() }
}

pub fn nothing_to_import(folder: &Path) -> String {
    message!("nothing-to-import", path = crate::store::text::shown(folder)).to_string()
}

pub fn player_removed(name: &Name) -> String {
    message!("player-removed", name = super::results::entered_name(name)).to_string()
}

pub fn config_not_used(error: &str) -> String {
    message!("config-not-used", error).to_string()
}

pub fn not_read(error: impl Display) -> String {
    message!("not-read", error = format!("{error:#}")).to_string()
}

pub fn unplayable(error: impl Display) -> String {
    not_read(in_english_or(error, tr!("replay-unplayable")))
}

pub fn theme_faults(theme: &str, faults: &[ThemeFault]) -> Option<String> {
    let mut by_cause: Vec<(&str, Vec<&str>)> = Vec::new();
    for fault in faults {
        let ThemeFault::File { name, cause } = fault else {
            return Some(message!("no-such-theme", theme).to_string());
        };
        match by_cause.iter_mut().find(|(known, _)| known == cause) {
            Some((_, names)) => names.push(name),
            None => by_cause.push((cause, vec![name])),
        }
    }
    let told: Vec<_> = by_cause.iter().map(|(cause, names)| format!("{}: {cause}.", names.join(", "))).collect();
    (!told.is_empty()).then(|| message!("theme-incomplete", theme, faults = told.join(" ")).to_string())
}
