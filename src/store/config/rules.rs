//! The `[classic]` and `[arcade]` tables.

use super::Difficulty;
use super::tree::{Mistake, Node};
use crate::game::Rules;
use crate::rules::{ArcadeRules, ClassicRules, LevelOverride, allowed};
use crate::store::text::{excerpt, folded};

const DIFFICULTY: &str = "difficulty";
const MAX_DIFFICULTIES: usize = 100;

/// One mode's rule values, as a table sets them.
pub trait RuleTable: Clone + Default {
    const KEYS: &[&str];

    /// `key` is one of [`RuleTable::KEYS`].
    fn set(&mut self, key: &str, value: &Node) -> Result<(), Mistake>;

    fn into_rules(self) -> Rules;
}

/// A mode's difficulties in menu order, from its table in each layer of the config.
pub fn difficulties<R: RuleTable>(layers: &[&Node]) -> Result<Vec<Difficulty>, Mistake> {
    let keys = [R::KEYS, &[DIFFICULTY]].concat();
    let (mut parent, mut tables) = (R::default(), Vec::new());
    for layer in layers {
        for entry in layer.entries()? {
            match entry.one_of(&keys)? {
                DIFFICULTY => tables.extend(entry.entries()?),
                key => parent.set(key, entry)?,
            }
        }
    }
    let mut named = vec![(Difficulty::NORMAL, parent.clone())];
    for table in tables {
        let name = table.name().trim();
        if name.is_empty() || !Difficulty::is_label(name) {
            let (name, most) = (excerpt(name), Difficulty::MAX_NAME_CHARS);
            return Err(table.mistake(format!("the difficulty `{name}` needs a name of 1 to {most} plain characters")));
        }
        let index = named.iter().position(|(known, _)| folded(known) == folded(name)).unwrap_or(named.len());
        if index == MAX_DIFFICULTIES {
            return Err(table.mistake(format!("a mode can have {MAX_DIFFICULTIES} difficulties at most")));
        }
        if index == named.len() {
            named.push((name, parent.clone()));
        }
        for entry in table.entries()? {
            named[index].1.set(entry.one_of(R::KEYS)?, entry)?;
        }
    }
    named.sort_by_key(|(name, _)| *name != "easy");
    Ok(named.into_iter().map(|(name, rules)| Difficulty { name: name.to_owned(), rules: rules.into_rules() }).collect())
}

fn number<T: TryFrom<u32>>(key: &str, value: &Node) -> Result<T, Mistake> {
    value.whole(allowed(key).unwrap_or(0..=u32::MAX))
}

/// Implements [`RuleTable`] for a struct whose fields are named as its keys.
macro_rules! rule_table {
    ($rules:ty => $mode:path; numbers: $($number:ident),+; $other:ident: $read_other:path) => {
        impl RuleTable for $rules {
            const KEYS: &[&str] = &[$(stringify!($number),)+ stringify!($other)];

            fn set(&mut self, key: &str, value: &Node) -> Result<(), Mistake> {
                match key {
                    $(stringify!($number) => self.$number = number(key, value)?,)+
                    _ => self.$other = $read_other(value)?,
                }
                Ok(())
            }

            fn into_rules(self) -> Rules {
                $mode(self)
            }
        }
    };
}

rule_table! {
    ClassicRules => Rules::Classic;
    numbers: width, height, colors, score_offset, clear_bonus;
    clearable_deals: Node::switch
}

rule_table! {
    ArcadeRules => Rules::Arcade;
    numbers: width, height, start_level, columns, columns_step, colors, max_colors, levels_per_color, interval_ms,
        interval_step_ms, min_interval_ms, stray_percent, stray_spared_columns, click_cost, empty_column_bonus,
        clear_bonus;
    levels: level_overrides
}

/// Sorted, so that the order they are written in does not start a new score table.
fn level_overrides(list: &Node) -> Result<Vec<LevelOverride>, Mistake> {
    let mut levels: Vec<LevelOverride> = Vec::new();
    for table in list.items() {
        let mut it = LevelOverride::default();
        for entry in table.entries()? {
            match entry.one_of(&["level", "columns", "colors", "interval_ms", "stray_percent"])? {
                key @ "level" => it.level = number(key, entry)?,
                key @ "columns" => it.columns = Some(number(key, entry)?),
                key @ "colors" => it.colors = Some(number(key, entry)?),
                key @ "interval_ms" => it.interval_ms = Some(number(key, entry)?),
                key => it.stray_percent = Some(number(key, entry)?),
            }
        }
        let complaint = match levels.binary_search_by_key(&it.level, |other| other.level) {
            _ if it.level == 0 => "needs a line `level = N` to say which level it changes".to_owned(),
            _ if levels.len() == LevelOverride::MAX => format!("can change {} levels at most", LevelOverride::MAX),
            Ok(_) => format!("changes level {} twice", it.level),
            Err(place) => {
                levels.insert(place, it);
                continue;
            }
        };
        return Err(table.mistake(format!("[[{}]] {complaint}", list.path())));
    }
    Ok(levels)
}
