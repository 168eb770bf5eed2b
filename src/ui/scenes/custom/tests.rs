use super::*;
use crate::store::Config;
use crate::ui::modes::info::ROW_INTERVAL;

#[test]
fn every_dial_moves_its_key_and_stops_at_valid_rules() {
    for mode in Mode::ALL {
        let base = Config::default().difficulties(mode)[0].rules.clone();
        for (index, dial) in modes::info(mode).dials.iter().enumerate() {
            let ends = [0, u32::MAX].map(|end| {
                let rules = rules_with(&base, dial.key, end, &base);
                assert_eq!(rules.validate(), Ok(()));
                values_of(&rules)[index]
            });
            assert!(ends[0] < ends[1], "{mode:?} {}", dial.key);
        }
    }
}

#[test]
fn no_level_has_more_than_the_most_colors() {
    for base in [Mode::Arcade, Mode::Rush].map(Mode::default_rules) {
        assert!(modes::info(base.mode()).dials.iter().any(|dial| dial.key == "max_colors"));
        let colors = |rules: &Rules| {
            [1, 999].map(|level| match rules {
                Rules::Arcade(rules) => rules.level(level).colors,
                Rules::Rush(rules) => rules.level(level).colors,
                Rules::Classic(_) | Rules::Versus(_) | Rules::Climb(_) => 0,
            })
        };
        let gentle = rules_with(&base, "max_colors", 2, &base);
        assert_eq!((colors(&gentle), rule_value(&gentle, "colors")), ([2, 2], Some(2)));
        assert_eq!(colors(&rules_with(&gentle, "max_colors", 3, &base)), [2, 3]);
        assert_eq!(colors(&rules_with(&gentle, "colors", 3, &base)), [3, 3]);
    }
}

#[test]
fn steps_grow_with_the_value_and_come_back_the_same_way() {
    for [low, high] in [[50, 100], [950, 1000], [1000, 1100], [9900, 10_000], [10_000, 11_000]] {
        assert_eq!([ROW_INTERVAL.turned(high, -1), ROW_INTERVAL.turned(low, 1)], [low, high]);
    }
    assert_eq!([-1, 1].map(|step| ROW_INTERVAL.turned(1234, step)), [1200, 1300]);
}
