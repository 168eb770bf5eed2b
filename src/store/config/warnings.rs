//! Values that are allowed but do not do what the player will expect.

use super::Config;
use super::rules::Difficulty;
use super::settings::BUILT_IN_THEMES;
use crate::rules::rush::{Charge, RushRules};
use crate::rules::{ArcadeRules, Rules};
use crate::store::text::{excerpt, shown, suggestion};
use crate::store::{OfferedLanguage, Paths, ThemeFolder};

impl Config {
    /// One line for each value that has no effect.
    pub fn warnings(&self, paths: &Paths) -> Vec<String> {
        let mut warnings = Vec::new();
        for Difficulty { name, rules } in self.difficulties.values().flatten() {
            let found = match rules {
                Rules::Classic(_) | Rules::Climb(_) => Vec::new(),
                Rules::Arcade(rules) => overruled_in_arcade(rules),
                Rules::Rush(rules) => overruled_in_rush(rules),
                Rules::Versus(rules) => overruled_in_rush(&rules.field(0)),
            };
            warnings.extend(found.iter().map(|it| format!("{} {name}: {it}", rules.mode().key())));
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

fn overruled_in_arcade(rules: &ArcadeRules) -> Vec<String> {
    let mut found = past_limits([rules.interval_ms, rules.min_interval_ms], [rules.colors, rules.max_colors]);
    if rules.stray_percent > 0 && rules.stray_spared_columns >= rules.width {
        found.push(format!("stray_percent has no effect, as stray_spared_columns spares all {} columns", rules.width));
    }
    found.extend(rules.levels.iter().filter_map(|it| skipped(it.level, rules.start_level)));
    found
}

fn overruled_in_rush(rules: &RushRules) -> Vec<String> {
    let mut found = past_limits([rules.interval_ms, rules.min_interval_ms], [rules.colors, rules.max_colors]);
    for charge in Charge::ALL {
        let size = rules.size_for(charge);
        if let Some(stronger) = rules.charge_for(size).filter(|&earned| earned != charge) {
            found.push(format!(
                "{}_size = {size} has no effect, as such a pop earns a {}",
                charge.key(),
                stronger.key()
            ));
        }
    }
    found.extend(rules.levels.iter().filter_map(|it| skipped(it.level, rules.start_level)));
    found
}

fn past_limits([interval_ms, min_interval_ms]: [u32; 2], [colors, max_colors]: [u8; 2]) -> Vec<String> {
    let mut found = Vec::new();
    if interval_ms < min_interval_ms {
        found.push(format!("interval_ms = {interval_ms} has no effect under min_interval_ms = {min_interval_ms}"));
    }
    if colors > max_colors {
        found.push(format!("colors = {colors} has no effect over max_colors = {max_colors}"));
    }
    found
}

fn skipped(level: u32, start_level: u32) -> Option<String> {
    (level < start_level)
        .then(|| format!("the changes to level {level} have no effect before start_level = {start_level}"))
}
