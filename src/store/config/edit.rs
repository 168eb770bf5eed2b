//! Writing settings and difficulties into the player's file without disturbing the rest of it.

use super::rules::{DIFFICULTY, Difficulty, table_of};
use super::settings::{Assignment, assignments};
use super::{Config, MAX_BYTES, template};
use crate::language::tr;
use crate::rules::{Mode, Rules};
use crate::settings::Settings;
use crate::store::document::{Node, mended};
use crate::store::text::{self, folded, printable, shown};
use crate::store::{ConfigError, Paths, StoreError, StorePath};
use std::path::Path;
use std::time::Duration;
use toml_edit::{DocumentMut, Item, Key, Table, TableLike, Value};

/// Long enough for another window to write the file on a slow disk.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// Writes the settings that differ between `old` and `new`. Comments, spelling, encoding and line
/// ends stay as they are, and so does whatever the player has edited meanwhile. A broken file is left alone.
pub fn save_settings(paths: &Paths, old: &Settings, new: &Settings) -> Result<(), StoreError> {
    if assignments(old) == assignments(new) {
        return Ok(());
    }
    rewrite(&paths.config, |text| edit(text, old, new, &paths.config).map_err(StoreError::BrokenConfig))
}

/// Changes the file's text under a lock. A file that is not there starts as it would on first run.
fn rewrite(path: &StorePath, change: impl FnOnce(&str) -> Result<String, StoreError>) -> Result<(), StoreError> {
    let lock = path.at(path.with_file_name(".config.lock")).lock(LOCK_PATIENCE)?;
    let _lock = lock.ok_or_else(|| StoreError::Locked(path.to_path_buf()))?;
    let (text, encoding) = text::decode(&match path.read(MAX_BYTES) {
        Err(error) if error.is_not_found() => template().into_bytes(),
        result => result?,
    });
    let bytes = encoding.encode(&change(&text)?);
    if bytes.len() as u64 > MAX_BYTES {
        return Err(StoreError::TooLarge { path: path.to_path_buf(), limit: MAX_BYTES });
    }
    path.write(&bytes)
}

/// `path` is for errors.
pub fn edit(text: &str, old: &Settings, new: &Settings, path: &Path) -> Result<String, ConfigError> {
    Config::parse(text, path)?;
    let unchanged = assignments(old);
    assignments(new)
        .iter()
        .filter(|it| !unchanged.contains(it))
        .try_fold(mended(text), |text, change| {
            let tables: Vec<&str> = change.table.split('.').collect();
            assign(&uncomment(&text, change).unwrap_or(text), &tables, change.key, &change.value)
        })
        .filter(|text| Config::parse(text, path).is_ok())
        .ok_or_else(|| ConfigError(tr!("cannot-hold-settings", path = shown(path))))
}

/// Revives the key's commented-out line, so that the value lands under its explanation. None if
/// there is no such line, or the key is set already.
fn uncomment(text: &str, change: &Assignment) -> Option<String> {
    let (mut in_table, mut start) = (false, 0);
    for line in text.split_inclusive('\n') {
        if let Some((header, _)) = line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            in_table = folded(header) == change.table;
        }
        let bare = line.trim_start_matches(['#', ' ', '\t']);
        let is_the_key = bare.split_once('=').is_some_and(|(key, _)| folded(key) == folded(change.key));
        if in_table && is_the_key && line.trim_start().starts_with('#') {
            let revived = [&text[..start], bare, &text[start + line.len()..]].concat();
            return Node::parse(&revived).is_ok().then_some(revived);
        }
        start += line.len();
    }
    None
}

/// `value` is written as TOML.
fn assign(text: &str, tables: &[&str], key: &str, value: &str) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let mut value: Value = value.parse().ok()?;
    if let Some(old) = find(document.as_table_mut(), tables, key) {
        // The comment after a value is part of its decor.
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        table_at(document.as_table_mut(), tables)?.insert(key, Item::Value(value));
    }
    Some(document.to_string())
}

/// The last of `tables`, however each is spelled. Those that are missing are made.
fn table_at<'a>(mut table: &'a mut dyn TableLike, tables: &[&str]) -> Option<&'a mut dyn TableLike> {
    for name in tables {
        let spelling =
            table.iter().map(|(key, _)| key).find(|key| folded(key) == folded(name)).unwrap_or(name).to_owned();
        if !table.contains_key(&spelling) {
            let mut new = Table::new();
            new.set_implicit(true);
            table.insert(&spelling, Item::Table(new));
        }
        table = table.get_mut(&spelling)?.as_table_like_mut()?;
    }
    Some(table)
}

/// The value of `key` under `tables`, however each is spelled.
fn find<'a>(table: &'a mut dyn TableLike, tables: &[&str], key: &str) -> Option<&'a mut Value> {
    let wanted = folded(tables.first().unwrap_or(&key));
    table.iter_mut().filter(|(name, _)| folded(name) == wanted).find_map(|(_, item)| match tables {
        [] => item.as_value_mut(),
        [_, inner @ ..] => find(item.as_table_like_mut()?, inner, key),
    })
}

#[derive(Clone, Debug)]
pub enum DifficultyEdit {
    /// Refused if the name is taken.
    Add(Difficulty),
    /// Writes only the values that differ from `old`, so that edits made to the file meanwhile stay.
    Change {
        old: Rules,
        new: Difficulty,
    },
    Remove(Difficulty),
}

impl DifficultyEdit {
    pub fn difficulty(&self) -> &Difficulty {
        let (Self::Add(difficulty) | Self::Change { new: difficulty, .. } | Self::Remove(difficulty)) = self;
        difficulty
    }
}

/// Edits the file as it is now. After an error it is untouched.
pub fn save_difficulty(paths: &Paths, edit: &DifficultyEdit) -> Result<(), ConfigError> {
    rewrite(&paths.config, |text| Ok(edited(text, edit, &paths.config)?))
        .map_err(|error| ConfigError(error.to_string()))
}

/// Adds one from another computer, with a number after its name if that is taken. Returns whether it is new.
pub fn add_difficulty(paths: &Paths, new: &Difficulty) -> Result<bool, ConfigError> {
    let (config, mode) = (Config::load(paths)?, new.rules.mode());
    // With room for the number.
    let stem = |name: &str| {
        let short: String = name.chars().take(Difficulty::MAX_NAME_CHARS - 4).collect();
        short.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ').to_owned()
    };
    if config
        .difficulties(mode)
        .iter()
        .any(|it| it.rules == new.rules && folded(&stem(&it.name)) == folded(&stem(&new.name)))
    {
        return Ok(false);
    }
    let numbered = (2..).map(|number: u32| format!("{} {number}", stem(&new.name)).trim().to_owned());
    let name = [new.name.clone()].into_iter().chain(numbered).find(|name| config.difficulty(mode, name).is_none());
    save_difficulty(paths, &DifficultyEdit::Add(Difficulty { name: name.unwrap_or_default(), ..new.clone() }))
        .map(|()| true)
}

fn edited(text: &str, edit: &DifficultyEdit, path: &Path) -> Result<String, ConfigError> {
    let (before, text) = (Config::parse(text, path)?, mended(text));
    let Difficulty { name, rules } = edit.difficulty();
    let (mode, present) = (rules.mode(), before.difficulty(rules.mode(), name));
    let tables = [mode.key(), DIFFICULTY, name];
    let changed = match (edit, present) {
        (DifficultyEdit::Add(_), Some(_)) => {
            return Err(ConfigError(tr!("difficulty-exists", path = shown(path), name = printable(name))));
        }
        (DifficultyEdit::Change { old, .. }, Some(_)) => assign_differences(text, &tables, old, rules),
        (DifficultyEdit::Add(_) | DifficultyEdit::Change { .. }, None) => {
            let normal = before.difficulty(mode, Difficulty::NORMAL).map_or(rules, |normal| &normal.rules);
            with_table(&text, &tables).and_then(|text| assign_differences(text, &tables, normal, rules))
        }
        (DifficultyEdit::Remove(_), _) => without_table(&text, &tables),
    };
    let cannot = || ConfigError(tr!("cannot-edit-difficulty", path = shown(path), name = printable(name)));
    let changed = changed.ok_or_else(cannot)?;

    // The proof: it reads back with this one difficulty added, changed or gone, and all else as it was.
    let after = Config::parse(&changed, path)?;
    let is_done = match (edit, after.difficulty(mode, name)) {
        (DifficultyEdit::Remove(_), found) => found.is_none(),
        (_, found) => found.is_some_and(|found| present.is_some() || found.rules == *rules),
    };
    (is_done && all_but(before.clone(), mode, name) == all_but(after, mode, name)).then_some(changed).ok_or_else(cannot)
}

fn all_but(mut config: Config, mode: Mode, name: &str) -> Config {
    config.difficulties.entry(mode).or_default().retain(|difficulty| folded(&difficulty.name) != folded(name));
    config
}

fn assign_differences(text: String, tables: &[&str], old: &Rules, new: &Rules) -> Option<String> {
    let old = table_of(old);
    let mut differences = table_of(new).into_iter().filter(|(key, value)| old.get(key) != Some(value));
    differences.try_fold(text, |text, (key, value)| assign(&text, tables, &key, &value.to_string()))
}

/// At the very end: anywhere else, it would come between a header and the commented-out values under that.
fn with_table(text: &str, tables: &[&str]) -> Option<String> {
    let spelled = |name: &&str| Key::new(*name).display_repr().into_owned();
    let gap = if text.is_empty() {
        ""
    } else if text.ends_with('\n') {
        "\n"
    } else {
        "\n\n"
    };
    let appended = format!("{text}{gap}[{}]\n", tables.iter().map(spelled).collect::<Vec<_>>().join("."));
    if appended.parse::<DocumentMut>().is_ok() {
        return Some(appended);
    }
    // No header can add to a table that is written in braces.
    let mut document: DocumentMut = text.parse().ok()?;
    table_at(document.as_table_mut(), tables)?;
    Some(document.to_string())
}

fn without_table(text: &str, tables: &[&str]) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    remove(document.as_table_mut(), tables);
    let bare = document.to_string();
    Some(with_comments_of(text, &bare).unwrap_or(bare))
}

/// However it is spelled, and however many times.
fn remove(table: &mut dyn TableLike, tables: &[&str]) {
    let Some((first, inner)) = tables.split_first() else { return };
    let keys = table.iter().map(|(key, _)| key.to_owned());
    for key in keys.filter(|key| folded(key.trim()) == folded(first)).collect::<Vec<_>>() {
        if inner.is_empty() {
            table.remove(&key);
        } else if let Some(child) = table.get_mut(&key).and_then(|item| item.as_table_like_mut()) {
            remove(child, inner);
        }
    }
}

/// toml_edit takes the comments above a header with it, though most belong to the table before. This puts back every
/// line of `whole` that is only a comment. None unless `rest` is `whole` less some of its lines.
fn with_comments_of(whole: &str, rest: &str) -> Option<String> {
    let (mut rest, mut kept) = (rest.lines().peekable(), Vec::new());
    for line in whole.lines() {
        if rest.next_if_eq(&line).is_some() || line.trim().is_empty() || line.trim_start().starts_with('#') {
            kept.push(line);
        } else if line.trim_start().starts_with('[') {
            kept.pop_if(|above| above.is_empty());
        }
    }
    rest.next().is_none().then(|| kept.iter().flat_map(|line| [line, "\n"]).collect())
}
