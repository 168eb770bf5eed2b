//! No bindings may leave a player with a device that cannot pause, confirm or go back.

use super::actions::{Direction, ESSENTIAL, clash, works_for};
use crate::language::say;
use crate::settings::{Action, Bindings, Settings};
use std::fmt::Display;

/// Gives each essential action that has nothing that works one of its defaults again. Returns a warning
/// for each, and for any other action whose keys all do something else.
pub fn repair(settings: &mut Settings, defaults: &Settings) -> Vec<String> {
    // The stick always aims.
    let on_pad: Vec<Action> = ESSENTIAL.into_iter().filter(|&action| Direction::of(action).is_none()).collect();
    let keys = repair_one("keys", &mut settings.keys, &defaults.keys, &ESSENTIAL);
    [keys, repair_one("buttons", &mut settings.buttons, &defaults.buttons, &on_pad)].concat()
}

fn repair_one<T: Copy + PartialEq + Display>(
    table: &str,
    bindings: &mut Bindings<T>,
    defaults: &Bindings<T>,
    essential: &[Action],
) -> Vec<String> {
    let works = |bindings: &Bindings<T>, action| bindings[&action].iter().any(|&it| works_for(bindings, it, action));
    let key_of = |action: Action| format!("controls.{table}.{}", action.key());
    let mut warnings = Vec::new();
    // Taking a default back may strand another action, but never one that was repaired: defaults do not clash.
    for _ in essential {
        let Some(&action) = essential.iter().find(|&&action| !works(bindings, action)) else { break };
        let is_free = |it: &T| !bindings.iter().any(|(&other, bound)| clash(action, other) && bound.contains(it));
        let given = defaults[&action].iter().copied().find(is_free).unwrap_or(defaults[&action][0]);
        for (_, bound) in bindings.iter_mut().filter(|(other, _)| clash(action, **other)) {
            bound.retain(|&it| it != given);
        }
        bindings.entry(action).or_default().insert(0, given);
        warnings.push(say!("binding-restored", key = key_of(action), given));
    }
    for (&action, bound) in &*bindings {
        if let Some(first) = bound.first().filter(|_| !works(bindings, action)) {
            warnings.push(say!("binding-taken", key = key_of(action), first));
        }
    }
    warnings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rng;
    use crate::settings::Button;
    use crate::store::Config;

    #[test]
    fn any_bindings_are_repaired_once_and_for_all() {
        let (defaults, mut rng) = (Config::default().settings, Rng::new(7));
        for _ in 0..2000 {
            let mut settings = defaults.clone();
            for bound in settings.buttons.values_mut() {
                *bound = (0..rng.below(3)).map(|_| Button::ALL[rng.below(12) as usize]).collect();
            }
            repair(&mut settings, &defaults);
            let buttons = settings.buttons.clone();
            for action in [Action::Confirm, Action::Back, Action::Pause] {
                assert!(buttons[&action].iter().any(|&it| works_for(&buttons, it, action)), "{action:?} {buttons:?}");
            }
            repair(&mut settings, &defaults);
            assert_eq!(settings.buttons, buttons);
        }
    }
}
