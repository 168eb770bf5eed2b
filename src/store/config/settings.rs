//! The tables that hold no rules: reading them into [`Settings`], and the way back.

use crate::language::{Code, tr};
use crate::settings::{Action, Bindings, Button, Chord, Key, NamedKey, Settings, WindowSize};
use crate::store::Mistake;
use crate::store::document::Node;
use crate::store::text::{excerpt, folded, is_control, suggestion};
use std::ops::RangeInclusive;

pub const BUILT_IN_THEMES: [&str; 3] = ["glossy", "balls", "contrast"];
pub const SYSTEM_LANGUAGE: &str = "auto";

/// A setting, by the kind of value that the config gives it.
enum Field<'a> {
    Switch(&'a mut bool),
    Percent(&'a mut u8),
    Number(&'a mut u32, RangeInclusive<u32>),
    Theme(&'a mut String),
    Address(&'a mut String),
    Language(&'a mut Option<Code>),
    Keys(&'a mut Bindings<Chord>),
    /// No screen changes these, so they are only read.
    HalfKeys(&'a mut Bindings<Chord>),
    Buttons(&'a mut Bindings<Button>),
}

/// Every setting, with its table and its key. Reading and writing both go by this list.
fn fields(settings: &mut Settings) -> Vec<(&'static str, &'static str, Field<'_>)> {
    let [left_keys, right_keys] = &mut settings.half_keys;
    vec![
        ("window", "fullscreen", Field::Switch(&mut settings.fullscreen)),
        ("window", "maximized", Field::Switch(&mut settings.maximized)),
        ("window", "width", Field::Number(&mut settings.window.width, WindowSize::MIN.width..=WindowSize::MAX.width)),
        (
            "window",
            "height",
            Field::Number(&mut settings.window.height, WindowSize::MIN.height..=WindowSize::MAX.height),
        ),
        ("window", "monitor", Field::Number(&mut settings.monitor, 1..=64)),
        ("audio", "volume", Field::Percent(&mut settings.volume)),
        ("audio", "mute", Field::Switch(&mut settings.mute)),
        ("audio", "music", Field::Percent(&mut settings.music)),
        ("look", "language", Field::Language(&mut settings.language)),
        ("look", "theme", Field::Theme(&mut settings.theme)),
        ("look", "grid", Field::Switch(&mut settings.grid)),
        ("look", "reduced_motion", Field::Switch(&mut settings.reduced_motion)),
        ("coach", "clearable_indicator", Field::Switch(&mut settings.clearable_indicator)),
        ("share", "address", Field::Address(&mut settings.address)),
        ("controls", "rumble", Field::Switch(&mut settings.rumble)),
        ("controls", "auto_send", Field::Switch(&mut settings.auto_send)),
        ("controls", "keys", Field::Keys(&mut settings.keys)),
        ("controls", "buttons", Field::Buttons(&mut settings.buttons)),
        ("controls", "left_keys", Field::HalfKeys(left_keys)),
        ("controls", "right_keys", Field::HalfKeys(right_keys)),
    ]
}

pub fn tables() -> Vec<&'static str> {
    let mut tables: Vec<_> = fields(&mut Settings::default()).iter().map(|&(table, ..)| table).collect();
    tables.dedup();
    tables
}

/// Applies the table called `name`.
pub fn read(settings: &mut Settings, name: &str, table: &Node) -> Result<(), Mistake> {
    let own = fields(settings).into_iter().filter(|&(table, ..)| table == name);
    let (keys, mut fields): (Vec<_>, Vec<_>) = own.map(|(_, key, field)| (key, field)).unzip();
    for entry in table.entries()? {
        match &mut fields[entry.index_in(&keys)?] {
            Field::Switch(on) => **on = entry.switch()?,
            Field::Percent(percent) => **percent = entry.whole(0..=100)?,
            Field::Number(number, allowed) => **number = entry.whole(allowed.clone())?,
            Field::Theme(name) => **name = theme(entry)?,
            Field::Address(page) => **page = address(entry)?,
            Field::Language(code) => **code = language(entry)?,
            Field::Keys(keys) => read_bindings(keys, entry)?,
            Field::HalfKeys(keys) => read_among(&Action::OF_A_SIDE, keys, entry)?,
            Field::Buttons(buttons) => read_bindings(buttons, entry)?,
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

fn address(entry: &Node) -> Result<String, Mistake> {
    let address = entry.text()?.trim().trim_end_matches('#');
    let is_whole =
        !address.contains(|it: char| it == '#' || it.is_whitespace() || is_control(it)) && address.len() <= 200;
    is_whole.then(|| address.to_owned()).ok_or_else(|| entry.must_be(&tr!("wanted-address")))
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
    for (table, key, field) in fields(&mut settings.clone()) {
        let line = |value| vec![Assignment { table: table.to_owned(), key, value }];
        all.extend(match field {
            Field::Switch(on) => line(on.to_string()),
            Field::Percent(percent) => line(percent.to_string()),
            // A window manager may force any size on the window.
            Field::Number(number, allowed) => line((*number).clamp(*allowed.start(), *allowed.end()).to_string()),
            Field::Theme(name) | Field::Address(name) => line(quoted(name)),
            Field::Language(code) => line(quoted(code.as_ref().map_or(SYSTEM_LANGUAGE, Code::as_str))),
            Field::Keys(keys) => lists(format!("{table}.{key}"), keys),
            Field::HalfKeys(_) => Vec::new(),
            Field::Buttons(buttons) => lists(format!("{table}.{key}"), buttons),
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

/// Something an action can be bound to.
pub trait Control: Sized + PartialEq {
    /// The error ends a sentence that begins with the name.
    fn parse(name: &str) -> Result<Self, String>;

    fn name(&self) -> String;
}

/// Replaces the bindings of each action that `table` lists, which must be among `known`.
fn read_among<T: Control>(known: &[Action], bindings: &mut Bindings<T>, table: &Node) -> Result<(), Mistake> {
    let actions: Vec<&str> = known.iter().map(|action| action.key()).collect();
    for entry in table.entries()? {
        let action = known[entry.index_in(&actions)?];
        let mut controls = Vec::new();
        for item in entry.items() {
            let name = item.text()?;
            let control =
                T::parse(name).map_err(|why| item.mistake(format!("{}: `{}` {why}", entry.path(), excerpt(name))))?;
            if !controls.contains(&control) {
                controls.push(control);
            }
        }
        bindings.insert(action, controls);
    }
    Ok(())
}

fn read_bindings<T: Control>(bindings: &mut Bindings<T>, table: &Node) -> Result<(), Mistake> {
    read_among(Action::ALL, bindings, table)?;
    // Restart came after the first release, so its default gives way to what a player had already bound.
    if table.get(Action::Restart.key()).is_none() {
        let mut default = bindings.remove(&Action::Restart).unwrap_or_default();
        default.retain(|control| !bindings.values().any(|bound| bound.contains(control)));
        bindings.insert(Action::Restart, default);
    }
    Ok(())
}

/// The one of `all` with this name, or a suggestion.
fn find<T: Copy>(name: &str, all: &[T], name_of: fn(T) -> &'static str) -> Result<T, String> {
    all.iter()
        .copied()
        .find(|&it| name_of(it).eq_ignore_ascii_case(name))
        .ok_or_else(|| suggestion(name, &all.iter().copied().map(name_of).collect::<Vec<_>>()))
}

impl Control for Button {
    fn parse(name: &str) -> Result<Button, String> {
        find(&folded(name), Button::ALL, Button::key).map_err(|hint| tr!("not-a-button", hint))
    }

    fn name(&self) -> String {
        self.key().to_owned()
    }
}

impl Control for Chord {
    fn parse(name: &str) -> Result<Chord, String> {
        let (mut ctrl, mut alt, mut shift) = (false, false, false);
        let mut rest = name.trim();
        // A plus with nothing before it is the plus key.
        while let Some((modifier, after)) = rest.split_once('+').filter(|(before, _)| !before.is_empty()) {
            match folded(modifier).as_str() {
                "ctrl" | "control" | "cmd" | "command" => ctrl = true,
                "alt" | "option" => alt = true,
                "shift" => shift = true,
                _ => return Err(tr!("unknown-modifier")),
            }
            rest = after.trim_start();
        }
        Ok(Chord { key: key(rest)?, ctrl, alt, shift })
    }

    fn name(&self) -> String {
        self.to_string()
    }
}

fn key(name: &str) -> Result<Key, String> {
    if let Ok(character) = name.parse::<char>() {
        return Ok(Key::Char(character.to_lowercase().next().unwrap_or(character)));
    }
    let name = folded(name);
    if let Some(place @ 'a'..='z') = name.strip_prefix("key").and_then(|rest| rest.trim_start_matches('_').parse().ok())
    {
        return Ok(Key::Place(place));
    }
    let name = match name.as_str() {
        "escape" => "esc",
        "return" => "enter",
        "del" => "delete",
        other => other,
    };
    find(name, NamedKey::ALL, NamedKey::key).map(Key::Named).map_err(|hint| tr!("not-a-key", hint))
}
