//! Writing settings into the player's file without disturbing the rest of it.

use super::settings::{Assignment, assignments};
use super::{Config, ConfigError, MAX_BYTES, template};
use crate::host::Lock;
use crate::language::tr;
use crate::settings::Settings;
use crate::store::document::{Node, mended};
use crate::store::text::{self, folded, shown};
use crate::store::{Paths, StoreError, StorePath};
use std::path::Path;
use std::time::Duration;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

/// Long enough for another window to write the file on a slow disk.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// Writes the settings that differ between `old` and `new`. Comments, spelling, encoding and line
/// ends stay as they are, and so does whatever the player has edited meanwhile. A broken file is left alone.
pub fn save_settings(paths: &Paths, old: &Settings, new: &Settings) -> Result<(), StoreError> {
    if assignments(old) == assignments(new) {
        return Ok(());
    }
    let path = &paths.config;
    let (bytes, _lock) = read_for_editing(path)?;
    let (text, encoding) = text::decode(&bytes);
    path.write(&encoding.encode(&edit(&text, old, new, path).map_err(StoreError::BrokenConfig)?))
}

/// No other window edits it until the lock is dropped. A file that is not there starts as it would on first run.
pub(super) fn read_for_editing(path: &StorePath) -> Result<(Vec<u8>, Lock), StoreError> {
    let lock = path.at(path.with_file_name(".config.lock")).lock(LOCK_PATIENCE)?;
    let lock = lock.ok_or_else(|| StoreError::Locked(path.to_path_buf()))?;
    match path.read(MAX_BYTES) {
        Err(error) if error.is_not_found() => Ok((template().into_bytes(), lock)),
        result => Ok((result?, lock)),
    }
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
pub(super) fn assign(text: &str, tables: &[&str], key: &str, value: &str) -> Option<String> {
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
pub(super) fn table_at<'a>(mut table: &'a mut dyn TableLike, tables: &[&str]) -> Option<&'a mut dyn TableLike> {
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

#[cfg(test)]
mod tests {
    use crate::devtools::fuzz;
    use crate::store::fuzzing;

    #[test]
    fn a_fuzzed_config_is_refused_or_is_playable_and_can_be_saved_into() {
        let sample = "[arcade]\nwidth = 9\n[[arcade.levels]]\nlevel = 2\n[classic.difficulty.\"x\"]\ncolors = '3'\n\
                      [Audio] # a\n# volume = 80\nmute = True\n[controls]\nkeys = { up = [\"Alt+K\"] }\n";
        let words =
            ["\n", "\r", "#", "[", "]", "{", "}", "=", ".", "\"", "'", "\\", "-", "0", "e9", "é", "\u{a0}", "audio"];
        fuzz::run(|rng| fuzzing::config(&fuzz::mutate(sample.as_bytes(), &words.map(str::as_bytes), rng)));
    }
}
