//! Turning the values that a mode has dials for. The config has the rest.

use crate::rules::Rules;
use crate::store::{rule_value, with_rule_value};
use crate::ui::modes::{self, Dial, Measure};

/// A dial's key, the key of a limit that would overrule it, and which of the two values the limit must take.
type Limit = (&'static str, &'static str, fn(u32, u32) -> u32);
const LIMITS: [Limit; 2] = [("colors", "max_colors", u32::max), ("interval_ms", "min_interval_ms", u32::min)];

impl Dial {
    /// The next round value up or down, whether or not the rules allow it.
    pub fn turned(&self, value: u32, step: i8) -> u32 {
        let stride = |from: u32| 10u32.pow(from.max(10).ilog10() - 1).max(self.least_step);
        let step = if self.measure == Measure::PairPoints { -step } else { step };
        match value.checked_sub(1) {
            _ if self.measure == Measure::Switch => u32::from(value == 0),
            _ if step > 0 => (value - value % stride(value)).saturating_add(stride(value)),
            Some(under) => under - under % stride(under),
            None => 0,
        }
    }
}

pub fn values_of(rules: &Rules) -> Vec<u32> {
    modes::info(rules.mode()).dials.iter().map(|dial| rule_value(rules, dial.key).unwrap_or_default()).collect()
}

/// `base` with its dials at `values`, or as near as is allowed. A limit gives way to a dial that is turned past it.
pub fn rules_with(base: &Rules, values: &[u32]) -> Rules {
    let turned = modes::info(base.mode())
        .dials
        .iter()
        .zip(values)
        .filter(|&(dial, &value)| rule_value(base, dial.key) != Some(value));
    turned.fold(base.clone(), |rules, (dial, &value)| {
        let rules = with_rule_value(&rules, dial.key, value).unwrap_or(rules);
        let limit = LIMITS.iter().find(|(key, ..)| *key == dial.key);
        let give_way =
            |&(_, limit, wider): &Limit| with_rule_value(&rules, limit, wider(rule_value(&rules, limit)?, value));
        limit.and_then(give_way).unwrap_or(rules)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Mode;
    use crate::store::Config;
    use crate::ui::modes::info::ROW_INTERVAL;

    #[test]
    fn every_dial_moves_its_key_and_stops_at_valid_rules() {
        for mode in Mode::ALL {
            let base = Config::default().difficulties(mode)[0].rules.clone();
            for (index, dial) in modes::info(mode).dials.iter().enumerate() {
                let ends = [0, u32::MAX].map(|end| {
                    let mut values = values_of(&base);
                    values[index] = end;
                    let rules = rules_with(&base, &values);
                    assert_eq!(rules.validate(), Ok(()));
                    values_of(&rules)[index]
                });
                assert!(ends[0] < ends[1], "{mode:?} {}", dial.key);
            }
        }
    }

    #[test]
    fn steps_grow_with_the_value_and_come_back_the_same_way() {
        for [low, high] in [[50, 100], [950, 1000], [1000, 1100], [9900, 10_000], [10_000, 11_000]] {
            assert_eq!([ROW_INTERVAL.turned(high, -1), ROW_INTERVAL.turned(low, 1)], [low, high]);
        }
        assert_eq!([-1, 1].map(|step| ROW_INTERVAL.turned(1234, step)), [1200, 1300]);
    }
}
