//! Values that are allowed but do not do what the player will expect.

use super::Config;
use super::rules::{Difficulty, rule_value};
use super::settings::BUILT_IN_THEMES;
use crate::rules::Rules;
use crate::rules::rush::{Charge, RushRules};
use crate::rules::versus::VersusRules;
use crate::store::text::{excerpt, shown, suggestion};
use crate::store::{OfferedLanguage, Paths, ThemeFolder};

impl Config {
    /// One line for each value that has no effect.
    pub fn warnings(&self, paths: &Paths) -> Vec<String> {
        let mut warnings = Vec::new();
        for Difficulty { name, rules } in self.difficulties.values().flatten() {
            warnings.extend(overruled(rules).iter().map(|it| format!("{} {name}: {it}", rules.mode().key())));
        }
        let theme = &self.settings.theme;
        if !BUILT_IN_THEMES.contains(&theme.as_str()) && ThemeFolder::find(&paths.themes_dir(), theme).is_none() {
            let (dir, hint) = (shown(&paths.themes_dir()), suggestion(theme, &BUILT_IN_THEMES));
            warnings
                .push(format!("look.theme: `{}` is neither built in nor a folder in {dir}; {hint}", excerpt(theme)));
        }
        let [left, right] = &self.settings.half_keys;
        for (action, keys) in right {
            let taken = keys.iter().filter(|key| left.values().any(|bound| bound.contains(key)));
            let path = format!("controls.right_keys.{}", action.key());
            warnings.extend(taken.map(|key| format!("{path}: {key} has no effect, as left_keys has it too")));
        }
        let unknown = self.settings.language.as_ref().and_then(|code| OfferedLanguage::check(code, paths).err());
        warnings.extend(unknown.map(|why| format!("look.language: {why}")));
        warnings.extend_from_slice(&self.notices);
        warnings
    }
}

fn overruled(rules: &Rules) -> Vec<String> {
    let mut found = Vec::new();
    let pair = |key, limit| rule_value(rules, key).zip(rule_value(rules, limit));
    if let Some((millis, least)) = pair("interval_ms", "min_interval_ms").filter(|(millis, least)| millis < least) {
        found.push(format!("interval_ms = {millis} has no effect under min_interval_ms = {least}"));
    }
    if let Some((colors, most)) = pair("colors", "max_colors").filter(|(colors, most)| colors > most) {
        found.push(format!("colors = {colors} has no effect over max_colors = {most}"));
    }
    let (start, levels) = match rules {
        Rules::Arcade(it) => {
            if it.stray_percent > 0 && it.stray_spared_columns >= it.width {
                found.push(format!(
                    "stray_percent has no effect, as stray_spared_columns spares all {} columns",
                    it.width
                ));
            }
            (it.start_level, it.levels.iter().map(|it| it.level).collect())
        }
        Rules::Rush(it) => (it.start_level, it.levels.iter().map(|it| it.level).collect()),
        _ => (1, Vec::new()),
    };
    if let Rules::Rush(RushRules { charges, .. }) | Rules::Versus(VersusRules { charges, .. }) = rules {
        for charge in Charge::ALL {
            let (key, size) = (charge.key(), charges.size_for(charge));
            let stronger = charges.charge_for(size).filter(|&earned| earned != charge).map(Charge::key);
            found.extend(stronger.map(|it| format!("{key}_size = {size} has no effect, as such a pop earns a {it}")));
        }
    }
    let skipped = levels.into_iter().filter(|&level| level < start);
    found.extend(
        skipped.map(|level| format!("the changes to level {level} have no effect before start_level = {start}")),
    );
    found
}
