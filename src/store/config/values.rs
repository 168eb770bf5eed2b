//! Rule values by their keys in the config, whatever the mode. A switch counts as 0 or 1.

use crate::rules::rush::RushRules;
use crate::rules::versus::VersusRules;
use crate::rules::{Mode, Rules, allowed};
use toml::{Table, Value};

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
