//! Each mode's table, with its difficulties and its changes to single levels.

use crate::language::tr;
use crate::rules::climb::ClimbRules;
use crate::rules::rush::RushRules;
use crate::rules::versus::{Skill, VersusRules};
use crate::rules::{LevelOverride, Mode, Rules, allowed};
use crate::store::Mistake;
use crate::store::document::Node;
use crate::store::text::{excerpt, folded, is_blank, is_control};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use toml::{Table, Value};
use toml_edit::Key;

pub(super) const DIFFICULTY: &str = "difficulty";
const MAX_DIFFICULTIES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub name: String,
    pub rules: Rules,
}

impl Difficulty {
    /// The name of each mode's own table. It is always there.
    pub const NORMAL: &str = "normal";
    const MAX_NAME_CHARS: usize = 24;

    /// Whether a name is safe to print and fits a menu.
    pub(in crate::store) fn is_label(name: &str) -> bool {
        name.chars().count() <= Difficulty::MAX_NAME_CHARS && !name.chars().any(is_control)
    }
}

/// What the config needs to know of a mode. Its keys are the fields of its rules, and each holds what the default does.
struct Schema {
    defaults: Rules,
    allowed: fn(&str) -> Option<RangeInclusive<u32>>,
    /// The keys of a `[[MODE.levels]]`.
    level_keys: &'static [&'static str],
}

impl Schema {
    fn of(mode: Mode) -> Schema {
        match mode {
            Mode::Classic => Schema { defaults: Rules::Classic(Default::default()), allowed, level_keys: &[] },
            Mode::Arcade => Schema {
                defaults: Rules::Arcade(Default::default()),
                allowed,
                level_keys: &["level", "columns", "colors", "interval_ms", "stray_percent"],
            },
            Mode::Rush => Schema {
                defaults: Rules::Rush(Default::default()),
                allowed: RushRules::allowed,
                level_keys: &["level", "colors", "interval_ms"],
            },
            Mode::Climb => {
                Schema { defaults: Rules::Climb(Default::default()), allowed: ClimbRules::allowed, level_keys: &[] }
            }
            Mode::Versus => {
                Schema { defaults: Rules::Versus(Default::default()), allowed: VersusRules::allowed, level_keys: &[] }
            }
        }
    }

    /// `rules` with the values that `table` gives. Those of `keys` that are no rules are left to the caller.
    fn read(&self, rules: &Rules, table: &Node, keys: &[&str]) -> Result<Rules, Mistake> {
        let mut values = table_of(rules);
        for entry in table.entries()? {
            let key = entry.one_of(keys)?;
            let Some(value) = values.get_mut(key) else { continue };
            *value = match value {
                Value::Boolean(_) => entry.switch()?.into(),
                Value::Integer(_) => self.number(key, entry)?.into(),
                Value::Array(_) => self.levels(entry)?.into(),
                _ => entry.text()?.into(),
            };
            if value.is_str() {
                // Only the rules know which words they take.
                with_table(rules, values.clone()).map_err(|error| entry.refused(error.message()))?;
            }
        }
        with_table(rules, values).map_err(|error| table.refused(error.message()))
    }

    fn number(&self, key: &str, entry: &Node) -> Result<u32, Mistake> {
        entry.whole((self.allowed)(key).unwrap_or(0..=u32::MAX))
    }

    /// Each must name a different level. They are sorted, so that their order does not start a new score table.
    fn levels(&self, list: &Node) -> Result<Vec<Table>, Mistake> {
        let (mut levels, heading) = (BTreeMap::new(), &format!("[[{}]]", list.path()));
        for table in list.items() {
            let mut values = Table::new();
            for entry in table.entries()? {
                let key = entry.one_of(self.level_keys)?;
                values.insert(key.to_owned(), self.number(key, entry)?.into());
            }
            let complaint = match values.get("level").and_then(Value::as_integer) {
                None => tr!("level-unnamed", table = heading),
                _ if levels.len() == LevelOverride::MAX => {
                    tr!("too-many-levels", table = heading, most = LevelOverride::MAX)
                }
                Some(level) if levels.contains_key(&level) => tr!("level-twice", table = heading, level),
                Some(level) => {
                    levels.insert(level, values);
                    continue;
                }
            };
            return Err(table.mistake(complaint));
        }
        Ok(levels.into_values().collect())
    }
}

/// Every key, as the config would have it.
pub(super) fn table_of(rules: &Rules) -> Table {
    // serde puts them under the name of their mode.
    match Table::try_from(rules).unwrap_or_default().into_iter().next() {
        Some((_, Value::Table(values))) => values,
        _ => Table::new(),
    }
}

/// The inverse of [`table_of`], for rules of the same mode as `like`.
fn with_table(like: &Rules, values: Table) -> Result<Rules, toml::de::Error> {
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
    let (mut values, range) = (table_of(rules), (Schema::of(rules.mode()).allowed)(key));
    match values.get_mut(key)? {
        Value::Boolean(is_on) => *is_on = value > 0,
        whole => *whole = range.map(|range| value.clamp(*range.start(), *range.end()))?.into(),
    }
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
    let (schema, parents) = (Schema::of(mode), [Some(built_in), own]);
    let defaults = table_of(&schema.defaults);
    let mut keys: Vec<&str> = defaults.keys().map(String::as_str).collect();
    // A message lists them as the built-in config does.
    keys.sort_by_cached_key(|key| built_in.get(key).map_or(usize::MAX, |entry| entry.offset));
    let (mut normal, parent_keys) = (schema.defaults.clone(), [&keys[..], &[DIFFICULTY]].concat());
    for parent in parents.iter().flatten() {
        normal = schema.read(&normal, parent, &parent_keys)?;
    }
    let mut all = vec![Difficulty { name: Difficulty::NORMAL.to_owned(), rules: normal.clone() }];
    for list in parents.iter().flatten().filter_map(|parent| parent.get(DIFFICULTY)) {
        for table in list.entries()? {
            let name = table.name.trim();
            if name.chars().all(is_blank) || !Difficulty::is_label(name) {
                let (name, most) = (excerpt(name), Difficulty::MAX_NAME_CHARS);
                let complaint = tr!("difficulty-name", name, most);
                return Err(table.mistake(complaint));
            }
            let index = all.iter().position(|known| folded(&known.name) == folded(name)).unwrap_or(all.len());
            if index == MAX_DIFFICULTIES {
                return Err(table.mistake(tr!("too-many-difficulties", most = MAX_DIFFICULTIES)));
            }
            if index == all.len() {
                all.push(Difficulty { name: name.to_owned(), rules: normal.clone() });
            }
            all[index].rules = schema.read(&all[index].rules, table, &keys)?;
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
