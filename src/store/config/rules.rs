//! Each mode's table, with its difficulties and its changes to single levels.

use crate::language::tr;
use crate::rules::versus::Skill;
use crate::rules::{LevelOverride, Mode, RuleKey, Rules};
use crate::store::Mistake;
use crate::store::document::Node;
use crate::store::text::{excerpt, folded, is_blank, is_control};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use toml::{Table, Value};
use toml_edit::Key;

pub(super) const DIFFICULTY: &str = "difficulty";
const MAX_DIFFICULTIES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    pub name: String,
    pub rules: Rules,
}

impl Difficulty {
    /// The name of each mode's own table. It is always there.
    pub const NORMAL: &str = "normal";
    pub(super) const MAX_NAME_CHARS: usize = 24;

    /// Whether a name is safe to print and fits a menu.
    pub(in crate::store) fn is_label(name: &str) -> bool {
        name.chars().count() <= Difficulty::MAX_NAME_CHARS && !name.chars().any(is_control)
    }

    /// Whether the config can have it.
    pub(in crate::store) fn is_name(name: &str) -> bool {
        Difficulty::is_label(name) && name == name.trim() && !name.chars().all(is_blank)
    }
}

/// `rules` with the values that `table` gives. It may have `other_keys` too, which are left to the caller.
fn read(rules: &Rules, table: &Node, other_keys: &[&'static str]) -> Result<Rules, Mistake> {
    let (keys, mut values) = (Vec::from_iter(rules.mode().rule_keys()), table_of(rules));
    let names: Vec<&str> = keys.iter().map(|key| key.name).chain(other_keys.iter().copied()).collect();
    for entry in table.entries()? {
        let Some(key) = keys.get(entry.index_in(&names)?) else { continue };
        values[key.name] = match values[key.name] {
            Value::Boolean(_) => entry.switch()?.into(),
            Value::Integer(_) => entry.whole::<u32>(key.allowed.clone())?.into(),
            Value::Array(_) => levels(entry, key.inner)?.into(),
            _ => entry.text()?.into(),
        };
        if values[key.name].is_str() {
            // Only the rules know which words they take.
            with_table(rules, values.clone()).map_err(|error| entry.refused(error.message()))?;
        }
    }
    with_table(rules, values).map_err(|error| table.refused(error.message()))
}

/// Each must name a different level. They are sorted, so that their order does not start a new score table.
fn levels(list: &Node, keys: &[RuleKey]) -> Result<Vec<Table>, Mistake> {
    let (mut levels, heading) = (BTreeMap::new(), &format!("[[{}]]", list.path()));
    let names: Vec<&str> = keys.iter().map(|key| key.name).collect();
    for table in list.items() {
        let mut values = Table::new();
        for entry in table.entries()? {
            let key = &keys[entry.index_in(&names)?];
            values.insert(key.name.to_owned(), entry.whole::<u32>(key.allowed.clone())?.into());
        }
        let level = values.get("level").and_then(Value::as_integer);
        let level = level.ok_or_else(|| table.mistake(tr!("level-unnamed", table = heading)))?;
        if levels.len() == LevelOverride::MAX {
            return Err(table.mistake(tr!("too-many-levels", table = heading, most = LevelOverride::MAX)));
        } else if levels.insert(level, values).is_some() {
            return Err(table.mistake(tr!("level-twice", table = heading, level)));
        }
    }
    Ok(levels.into_values().collect())
}

/// Every key, as the config would have it.
pub(super) fn table_of(rules: &Rules) -> Table {
    // serde puts them under the name of their mode.
    let Some((_, Value::Table(mut values))) = Table::try_from(rules).unwrap_or_default().into_iter().next() else {
        return Table::new();
    };
    if let Some(Value::Table(charges)) = values.remove(RuleKey::CHARGES) {
        values.extend(charges);
    }
    values
}

/// The inverse of [`table_of`], for rules of the same mode as `like`.
fn with_table(like: &Rules, mut values: Table) -> Result<Rules, toml::de::Error> {
    // Each struct takes the keys that it knows.
    values.insert(RuleKey::CHARGES.to_owned(), Value::Table(values.clone()));
    Table::from_iter([(format!("{:?}", like.mode()), Value::Table(values))]).try_into()
}

pub fn rule_value(rules: &Rules, key: &str) -> Option<u32> {
    match table_of(rules).get(key)? {
        Value::Boolean(is_on) => Some((*is_on).into()),
        value => value.as_integer()?.try_into().ok(),
    }
}

/// With the nearest value that the key allows. None if the mode has no such key.
pub fn with_rule_value(rules: &Rules, key: &str, value: u32) -> Option<Rules> {
    let (mut values, range) = (table_of(rules), rules.mode().allowed(key)?);
    values[key] =
        if values[key].is_bool() { (value > 0).into() } else { value.clamp(*range.start(), *range.end()).into() };
    with_table(rules, values).ok()
}

/// A mode's difficulties in menu order, from its table in the built-in config and, if it has one, in the player's.
pub fn difficulties(mode: Mode, built_in: &Node, own: Option<&Node>) -> Result<Vec<Difficulty>, Mistake> {
    if let Some(table) =
        own.unwrap_or(built_in).entries()?.into_iter().find(|entry| is_bare_difficulty(entry, built_in))
    {
        let (name, table_name) = (excerpt(&table.name), mode.key());
        let nearest = format!("[{table_name}.{DIFFICULTY}.{}]", excerpt(&Key::new(&table.name).display_repr()));
        let hint = tr!("did-you-mean", nearest);
        return Err(table.mistake(tr!("unknown-table-in", name, table = table_name, hint)));
    }
    let parents = [Some(built_in), own];
    let normal =
        parents.iter().flatten().try_fold(mode.default_rules(), |it, parent| read(&it, parent, &[DIFFICULTY]))?;
    let mut all = vec![Difficulty { name: Difficulty::NORMAL.to_owned(), rules: normal.clone() }];
    for list in parents.iter().flatten().filter_map(|parent| parent.get(DIFFICULTY)) {
        for table in list.entries()? {
            let name = table.name.trim();
            if !Difficulty::is_name(name) {
                let (name, most) = (excerpt(name), Difficulty::MAX_NAME_CHARS);
                return Err(table.mistake(tr!("difficulty-name", name, most)));
            }
            let index = all.iter().position(|known| folded(&known.name) == folded(name)).unwrap_or(all.len());
            if index == MAX_DIFFICULTIES {
                return Err(table.mistake(tr!("too-many-difficulties", most = MAX_DIFFICULTIES)));
            }
            if index == all.len() {
                all.push(Difficulty { name: name.to_owned(), rules: normal.clone() });
            }
            all[index].rules = read(&all[index].rules, table, &[])?;
        }
    }
    let place = |name: &str| Skill::ALL.iter().position(|skill| skill.key() == name).unwrap_or(Skill::ALL.len());
    all.sort_by_key(|it| if mode == Mode::Versus { place(&it.name) } else { usize::from(it.name != "easy") });
    Ok(all)
}

/// Whether this is a table like `[arcade.kid]`, which sets rules of its mode but lacks the word `difficulty`.
fn is_bare_difficulty(entry: &Node, defaults: &Node) -> bool {
    let sets_rules = |keys: Vec<&Node>| keys.iter().any(|key| defaults.get(&key.name).is_some());
    entry.one_of(&[DIFFICULTY, "levels", "level"]).is_err() && entry.entries().is_ok_and(sets_rules)
}
