//! How rules are written in a binary format, which has no names for fields, so that a released mode can gain a rule.

use super::climb::ClimbRules;
use super::rush::RushRules;
use super::versus::VersusRules;
use super::{ArcadeRules, ClassicRules, Rules};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Stored by position: add new cases at the end.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
enum Stored {
    Classic(ClassicRules),
    Arcade(ArcadeRules),
    Rush(RushRules),
    Versus(VersusRules),
    RushWithAdded(RushRules, Vec<u32>),
    VersusWithAdded(VersusRules, Vec<u32>),
    Climb(ClimbRules),
}

/// The rules that a mode gained after its release, oldest first. With 0, each plays as the mode did without it.
fn added_to(rules: &mut Rules) -> Vec<&mut u32> {
    match rules {
        Rules::Rush(rules) => vec![&mut rules.opening_charges],
        Rules::Versus(rules) => vec![&mut rules.stone_size],
        _ => Vec::new(),
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut rules = self.clone();
        let added: Vec<u32> = added_to(&mut rules).into_iter().map(|value| *value).collect();
        let has_added = !out.is_human_readable() && added.iter().any(|&value| value > 0);
        let stored = match rules {
            Rules::Classic(rules) => Stored::Classic(rules),
            Rules::Arcade(rules) => Stored::Arcade(rules),
            Rules::Rush(rules) if has_added => Stored::RushWithAdded(rules, added),
            Rules::Rush(rules) => Stored::Rush(rules),
            Rules::Versus(rules) if has_added => Stored::VersusWithAdded(rules, added),
            Rules::Versus(rules) => Stored::Versus(rules),
            Rules::Climb(rules) => Stored::Climb(rules),
        };
        stored.serialize(out)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Rules, D::Error> {
        let (mut rules, added) = match Stored::deserialize(input)? {
            Stored::Classic(rules) => (Rules::Classic(rules), Vec::new()),
            Stored::Arcade(rules) => (Rules::Arcade(rules), Vec::new()),
            Stored::Rush(rules) => (Rules::Rush(rules), Vec::new()),
            Stored::Versus(rules) => (Rules::Versus(rules), Vec::new()),
            Stored::RushWithAdded(rules, added) => (Rules::Rush(rules), added),
            Stored::VersusWithAdded(rules, added) => (Rules::Versus(rules), added),
            Stored::Climb(rules) => (Rules::Climb(rules), Vec::new()),
        };
        let mut fields = added_to(&mut rules).into_iter();
        for value in added {
            *fields.next().ok_or_else(|| de::Error::custom("an unknown rule"))? = value;
        }
        Ok(rules)
    }
}

/// For `#[serde(with)]` on a field of [`added_to`]. It takes no bytes in its struct, which stays as it was released.
pub(super) mod added {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(value: &u32, out: S) -> Result<S::Ok, S::Error> {
        if out.is_human_readable() { out.serialize_u32(*value) } else { out.serialize_unit() }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<u32, D::Error> {
        if input.is_human_readable() { u32::deserialize(input) } else { <()>::deserialize(input).map(|()| 0) }
    }
}
