use super::bindings::{repair, works_for};
use crate::rules::Rng;
use crate::settings::{Action, Button};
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
