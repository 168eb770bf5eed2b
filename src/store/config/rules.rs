//! Each mode's table, with its difficulties and its changes to single levels.

use crate::language::tr;
use crate::rules::rush::RushRules;
use crate::rules::versus::VersusRules;
use crate::rules::{ArcadeRules, LevelOverride, Mode, Rules, allowed};
use crate::store::document::{Mistake, Node, Reader};
use crate::store::text::{excerpt, folded, is_blank, is_control};
use std::collections::BTreeSet;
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

/// The rules of `table`, with what it leaves out taken from `inherited`. The keys are the fields of the mode's struct.
fn read(mode: Mode, table: &Node, inherited: &[&Node], other_keys: &[&'static str]) -> Result<Rules, Mistake> {
    let reader = |ranges: fn(&str) -> _| Reader::new(table, ranges).inheriting(inherited).allowing(other_keys);
    let rules = match mode {
        Mode::Classic => Rules::Classic(reader(allowed).read()?),
        Mode::Arcade => {
            let mut rules: ArcadeRules = reader(allowed).read()?;
            // So that the order they are written in does not start a new score table.
            rules.levels.sort_by_key(|it| it.level);
            Rules::Arcade(rules)
        }
        Mode::Rush => {
            let mut rules: RushRules = reader(RushRules::allowed).read()?;
            rules.levels.sort_by_key(|it| it.level);
            Rules::Rush(rules)
        }
        Mode::Versus => Rules::Versus(reader(VersusRules::allowed).read()?),
    };
    table.get("levels").map_or(Ok(()), check_levels)?;
    Ok(rules)
}

/// A mode's difficulties in menu order, from its table in the built-in config and, if it has one, in the player's.
pub fn difficulties(mode: Mode, parents: &[&Node]) -> Result<Vec<Difficulty>, Mistake> {
    let (parent, defaults) = parents.split_last().expect("the built-in config has a table for each mode");
    if let Some(table) = parent.entries()?.into_iter().find(|entry| is_bare_difficulty(entry, parents[0])) {
        let (name, table_name) = (excerpt(table.name()), mode.key());
        let nearest = format!("[{table_name}.{DIFFICULTY}.{}]", excerpt(&Key::new(table.name()).display_repr()));
        let hint = tr!("did-you-mean", nearest);
        return Err(table.mistake(tr!("unknown-table-in", name, table = table_name, hint)));
    }
    let normal =
        Difficulty { name: Difficulty::NORMAL.to_owned(), rules: read(mode, parent, defaults, &[DIFFICULTY])? };
    // Each with the tables that have made it so far.
    let mut all = vec![(normal.clone(), parents.to_vec())];
    for list in parents.iter().filter_map(|parent| parent.get(DIFFICULTY)) {
        for table in list.entries()? {
            let name = table.name().trim();
            if name.chars().all(is_blank) || !Difficulty::is_label(name) {
                let (name, most) = (excerpt(name), Difficulty::MAX_NAME_CHARS);
                let complaint = tr!("difficulty-name", name, most);
                return Err(table.mistake(complaint));
            }
            let index = all.iter().position(|(known, _)| folded(&known.name) == folded(name)).unwrap_or(all.len());
            if index == MAX_DIFFICULTIES {
                return Err(table.mistake(tr!("too-many-difficulties", most = MAX_DIFFICULTIES)));
            }
            if index == all.len() {
                all.push((Difficulty { name: name.to_owned(), ..normal.clone() }, parents.to_vec()));
            }
            let (difficulty, tables) = &mut all[index];
            difficulty.rules = read(mode, table, tables, &[])?;
            tables.push(table);
        }
    }
    all.sort_by_key(|(difficulty, _)| difficulty.name != "easy");
    Ok(all.into_iter().map(|(difficulty, _)| difficulty).collect())
}

/// Whether this is a table like `[arcade.kid]`, which sets rules of its mode but lacks the word `difficulty`.
fn is_bare_difficulty(entry: &Node, defaults: &Node) -> bool {
    let sets_rules = |keys: Vec<&Node>| keys.iter().any(|key| defaults.get(key.name()).is_some());
    entry.one_of(&[DIFFICULTY, "levels", "level"]).is_err() && entry.entries().is_ok_and(sets_rules)
}

/// Each `[[MODE.levels]]` must name a level, and a different one.
fn check_levels(list: &Node) -> Result<(), Mistake> {
    let (mut changed, heading) = (BTreeSet::<u32>::new(), &format!("[[{}]]", list.path()));
    for table in list.items() {
        let complaint = match table.get("level").map(|it| it.whole(0..=u32::MAX)).transpose()? {
            None => tr!("level-unnamed", table = heading),
            _ if changed.len() == LevelOverride::MAX => {
                tr!("too-many-levels", table = heading, most = LevelOverride::MAX)
            }
            Some(level) if !changed.insert(level) => tr!("level-twice", table = heading, level),
            Some(_) => continue,
        };
        return Err(table.mistake(complaint));
    }
    Ok(())
}
