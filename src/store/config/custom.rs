//! Writing a difficulty into the player's file, or taking one out, without disturbing the rest.

use super::edit::{assign, read_for_editing, table_at};
use super::rules::{DIFFICULTY, Difficulty};
use super::settings::table_of;
use super::{Config, MAX_BYTES};
use crate::language::tr;
use crate::rules::{Mode, Rules};
use crate::store::document::mended;
use crate::store::text::{decode, folded, printable, shown};
use crate::store::{ConfigError, Paths, StoreError};
use std::path::Path;
use toml_edit::{DocumentMut, Key, TableLike};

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
    let (path, told) = (&paths.config, |error: StoreError| ConfigError(error.to_string()));
    let (bytes, _lock) = read_for_editing(path).map_err(told)?;
    let bytes = edited(&bytes, edit, path)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(told(StoreError::TooLarge { path: path.to_path_buf(), limit: MAX_BYTES }));
    }
    path.write(&bytes).map_err(told)
}

fn edited(bytes: &[u8], edit: &DifficultyEdit, path: &Path) -> Result<Vec<u8>, ConfigError> {
    let (text, encoding) = decode(bytes);
    let (before, text) = (Config::parse(&text, path)?, mended(&text));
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
    let bytes = encoding.encode(&changed.ok_or_else(cannot)?);

    // The proof: it reads back with this one difficulty added, changed or gone, and all else as it was.
    let after = Config::parse(&decode(&bytes).0, path)?;
    let is_done = match (edit, after.difficulty(mode, name)) {
        (DifficultyEdit::Remove(_), found) => found.is_none(),
        (_, found) => found.is_some_and(|found| present.is_some() || found.rules == *rules),
    };
    (is_done && all_but(before.clone(), mode, name) == all_but(after, mode, name)).then_some(bytes).ok_or_else(cannot)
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
