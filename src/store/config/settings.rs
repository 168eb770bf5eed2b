//! The tables that hold no rules: reading them into [`Settings`], and the way back.

use super::controls;
use super::controls::Control;
use crate::language::{Code, tr};
use crate::rules::rush::RushRules;
use crate::rules::versus::VersusRules;
use crate::rules::{Mode, Rules, allowed};
use crate::settings::{Action, Bindings, Button, Chord, Settings, WindowSize};
use crate::store::document::{Mistake, Node};
use crate::store::text::{folded, is_control};
use std::ops::RangeInclusive;
use toml::{Table, Value};

pub const BUILT_IN_THEMES: [&str; 3] = ["glossy", "balls", "contrast"];
pub const SYSTEM_LANGUAGE: &str = "auto";

/// What the built-in config is read into. It sets every one of these.
pub fn blank() -> Settings {
    Settings {
        fullscreen: false,
        maximized: false,
        window: WindowSize::MIN,
        monitor: 1,
        volume: 0,
        mute: false,
        music: 0,
        theme: String::new(),
        language: None,
        grid: false,
        reduced_motion: false,
        clearable_indicator: false,
        rumble: false,
        keys: Bindings::new(),
        buttons: Bindings::new(),
        half_keys: Default::default(),
        default_keys: Bindings::new(),
        layout: Default::default(),
    }
}

/// A setting, by the kind of value that the config gives it.
enum Slot<'a> {
    Switch(&'a mut bool),
    Percent(&'a mut u8),
    Number(&'a mut u32, RangeInclusive<u32>),
    Theme(&'a mut String),
    Language(&'a mut Option<Code>),
    Keys(&'a mut Bindings<Chord>),
    /// No screen changes these, so they are only read.
    HalfKeys(&'a mut Bindings<Chord>),
    Buttons(&'a mut Bindings<Button>),
}

/// Every setting, with its table and its key. Reading and writing both go by this list.
fn slots(settings: &mut Settings) -> Vec<(&'static str, &'static str, Slot<'_>)> {
    let [left_keys, right_keys] = &mut settings.half_keys;
    vec![
        ("window", "fullscreen", Slot::Switch(&mut settings.fullscreen)),
        ("window", "maximized", Slot::Switch(&mut settings.maximized)),
        ("window", "width", Slot::Number(&mut settings.window.width, WindowSize::MIN.width..=WindowSize::MAX.width)),
        (
            "window",
            "height",
            Slot::Number(&mut settings.window.height, WindowSize::MIN.height..=WindowSize::MAX.height),
        ),
        ("window", "monitor", Slot::Number(&mut settings.monitor, 1..=64)),
        ("audio", "volume", Slot::Percent(&mut settings.volume)),
        ("audio", "mute", Slot::Switch(&mut settings.mute)),
        ("audio", "music", Slot::Percent(&mut settings.music)),
        ("look", "language", Slot::Language(&mut settings.language)),
        ("look", "theme", Slot::Theme(&mut settings.theme)),
        ("look", "grid", Slot::Switch(&mut settings.grid)),
        ("look", "reduced_motion", Slot::Switch(&mut settings.reduced_motion)),
        ("coach", "clearable_indicator", Slot::Switch(&mut settings.clearable_indicator)),
        ("controls", "rumble", Slot::Switch(&mut settings.rumble)),
        ("controls", "keys", Slot::Keys(&mut settings.keys)),
        ("controls", "buttons", Slot::Buttons(&mut settings.buttons)),
        ("controls", "left_keys", Slot::HalfKeys(left_keys)),
        ("controls", "right_keys", Slot::HalfKeys(right_keys)),
    ]
}

pub fn tables() -> Vec<&'static str> {
    let mut tables: Vec<_> = slots(&mut blank()).iter().map(|&(table, ..)| table).collect();
    tables.dedup();
    tables
}

/// Applies the table called `name`.
pub fn read(settings: &mut Settings, name: &str, table: &Node) -> Result<(), Mistake> {
    let own = slots(settings).into_iter().filter(|&(table, ..)| table == name);
    let (keys, mut slots): (Vec<_>, Vec<_>) = own.map(|(_, key, slot)| (key, slot)).unzip();
    for entry in table.entries()? {
        match &mut slots[entry.index_in(&keys)?] {
            Slot::Switch(on) => **on = entry.switch()?,
            Slot::Percent(percent) => **percent = entry.whole(0..=100)?,
            Slot::Number(number, allowed) => **number = entry.whole(allowed.clone())?,
            Slot::Theme(name) => **name = theme(entry)?,
            Slot::Language(code) => **code = language(entry)?,
            Slot::Keys(keys) => controls::read(keys, entry)?,
            Slot::HalfKeys(keys) => controls::read_half(keys, entry)?,
            Slot::Buttons(buttons) => controls::read(buttons, entry)?,
        }
    }
    Ok(())
}

fn theme(entry: &Node) -> Result<String, Mistake> {
    let name = entry.text()?.trim();
    if matches!(name, "" | "." | "..") || name.contains(['/', '\\']) || name.chars().any(is_control) {
        return Err(entry.must_be(&tr!("wanted-theme", themes = BUILT_IN_THEMES.join(", "))));
    }
    Ok(BUILT_IN_THEMES.into_iter().find(|it| *it == folded(name)).unwrap_or(name).to_owned())
}

fn language(entry: &Node) -> Result<Option<Code>, Mistake> {
    match entry.text()? {
        text if folded(text) == SYSTEM_LANGUAGE => Ok(None),
        text => text.parse().map(Some).map_err(|()| entry.must_be(&tr!("wanted-language"))),
    }
}

/// One line of a config.
#[derive(PartialEq, Eq)]
pub struct Assignment {
    pub table: String,
    pub key: &'static str,
    /// As TOML.
    pub value: String,
}

/// Every setting, as the config would spell it.
pub fn assignments(settings: &Settings) -> Vec<Assignment> {
    let mut all = Vec::new();
    for (table, key, slot) in slots(&mut settings.clone()) {
        let line = |value| vec![Assignment { table: table.to_owned(), key, value }];
        all.extend(match slot {
            Slot::Switch(on) => line(on.to_string()),
            Slot::Percent(percent) => line(percent.to_string()),
            // A window manager may force any size on the window.
            Slot::Number(number, allowed) => line((*number).clamp(*allowed.start(), *allowed.end()).to_string()),
            Slot::Theme(name) => line(quoted(name)),
            Slot::Language(code) => line(quoted(code.as_ref().map_or(SYSTEM_LANGUAGE, Code::as_str))),
            Slot::Keys(keys) => lists(format!("{table}.{key}"), keys),
            Slot::HalfKeys(_) => Vec::new(),
            Slot::Buttons(buttons) => lists(format!("{table}.{key}"), buttons),
        });
    }
    all
}

fn lists<T: Control>(table: String, bindings: &Bindings<T>) -> Vec<Assignment> {
    let line = |action: &Action| {
        let names: Vec<String> = bindings.get(action).into_iter().flatten().map(|it| quoted(&it.name())).collect();
        Assignment { table: table.clone(), key: action.key(), value: format!("[{}]", names.join(", ")) }
    };
    Action::ALL.iter().map(line).collect()
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// Every key, as the config would have it.
pub(super) fn table_of(rules: &Rules) -> Table {
    let table = match rules {
        Rules::Classic(rules) => Table::try_from(rules),
        Rules::Arcade(rules) => Table::try_from(rules),
        Rules::Rush(rules) => Table::try_from(rules),
        Rules::Versus(rules) => Table::try_from(rules),
    };
    table.unwrap_or_default()
}

pub fn rule_value(rules: &Rules, key: &str) -> Option<u32> {
    match table_of(rules).get(key)? {
        Value::Boolean(is_on) => Some((*is_on).into()),
        value => value.as_integer()?.try_into().ok(),
    }
}

/// With the nearest value that the key allows. None if the mode has no such key.
pub fn with_rule_value(rules: &Rules, key: &str, value: u32) -> Option<Rules> {
    let mut table = table_of(rules);
    let range = match rules.mode() {
        Mode::Classic | Mode::Arcade => allowed(key),
        Mode::Rush => RushRules::allowed(key),
        Mode::Versus => VersusRules::allowed(key),
    };
    match table.get_mut(key)? {
        Value::Boolean(is_on) => *is_on = value > 0,
        whole => *whole = range.map(|range| value.clamp(*range.start(), *range.end()))?.into(),
    }
    let changed = match rules.mode() {
        Mode::Classic => table.try_into().map(Rules::Classic),
        Mode::Arcade => table.try_into().map(Rules::Arcade),
        Mode::Rush => table.try_into().map(Rules::Rush),
        Mode::Versus => table.try_into().map(Rules::Versus),
    };
    changed.ok()
}
