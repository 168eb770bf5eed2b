//! Values that are allowed but do not do what the player will expect.

use super::Config;
use super::rules::Difficulty;
use super::settings::BUILT_IN_THEMES;
use crate::game::Rules;
use crate::rules::ArcadeRules;
use crate::store::Paths;
use crate::store::text::{excerpt, shown, suggestion};

impl Config {
    /// One line for each value that has no effect.
    pub fn warnings(&self, paths: &Paths) -> Vec<String> {
        let mut warnings = Vec::new();
        for Difficulty { name, rules } in self.difficulties.values().flatten() {
            let found = match rules {
                Rules::Classic(_) => Vec::new(),
                Rules::Arcade(rules) => overruled(rules),
            };
            warnings.extend(found.iter().map(|it| format!("{} {name}: {it}", rules.mode().key())));
        }
        let theme = &self.settings.theme;
        if !BUILT_IN_THEMES.contains(&theme.as_str()) && !paths.themes_dir().join(theme).is_dir() {
            let (dir, hint) = (shown(&paths.themes_dir()), suggestion(theme, &BUILT_IN_THEMES));
            warnings
                .push(format!("look.theme: `{}` is neither built in nor a folder in {dir}; {hint}", excerpt(theme)));
        }
        warnings
    }
}

fn overruled(rules: &ArcadeRules) -> Vec<String> {
    let ArcadeRules { width, start_level, colors, max_colors, interval_ms, min_interval_ms, .. } = rules;
    let mut found = Vec::new();
    if interval_ms < min_interval_ms {
        found.push(format!("interval_ms = {interval_ms} has no effect under min_interval_ms = {min_interval_ms}"));
    }
    if colors > max_colors {
        found.push(format!("colors = {colors} has no effect over max_colors = {max_colors}"));
    }
    if rules.stray_percent > 0 && rules.stray_spared_columns >= *width {
        found.push(format!("stray_percent has no effect, as stray_spared_columns spares all {width} columns"));
    }
    for skipped in rules.levels.iter().filter(|it| it.level < *start_level) {
        found.push(format!("the changes to level {} have no effect before start_level = {start_level}", skipped.level));
    }
    found
}
