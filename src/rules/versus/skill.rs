//! The computer rivals, by name and by place on the ladder. `bots/rival.rs` has how each plays.

use crate::language::tr;
use crate::rules::params::RuleValue;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A computer rival.
// A replay stores it by position: add new variants at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skill {
    Easy,
    Normal,
    Hard,
    Buzz,
    Moss,
    Hazel,
    Dash,
    Rex,
}

impl RuleValue for Skill {}

impl Skill {
    /// The ladder, from the weakest.
    pub const ALL: [Skill; 8] =
        [Skill::Easy, Skill::Buzz, Skill::Moss, Skill::Normal, Skill::Hazel, Skill::Dash, Skill::Hard, Skill::Rex];
    /// What the config and the command line call a rival with no skill to set.
    pub const HUMAN: &str = "human";
    pub const CHOICES: &str = "easy, normal, hard, human, pip, buzz, moss, bruno, hazel, dash, echo, rex";

    /// On the ladder, from 1.
    pub fn place(self) -> usize {
        1 + Skill::ALL.into_iter().take_while(|&skill| skill != self).count()
    }

    /// The one that beating this one opens.
    pub fn next(self) -> Option<Skill> {
        Skill::ALL.get(self.place()).copied()
    }

    pub fn name(self) -> &'static str {
        ["pip", "buzz", "moss", "bruno", "hazel", "dash", "echo", "rex"][self.place() - 1]
    }

    /// What its difficulty and its wins are stored under.
    pub fn key(self) -> &'static str {
        match self {
            Skill::Easy => "easy",
            Skill::Normal => "normal",
            Skill::Hard => "hard",
            _ => self.name(),
        }
    }

    /// That of a rival, who with None is a second player.
    pub fn key_of(rival: Option<Skill>) -> &'static str {
        rival.map_or(Skill::HUMAN, Skill::key)
    }

    /// By its key or its name, in any letter case, or by its place.
    pub fn named(name: &str) -> Option<Skill> {
        let is_called = |word: &str| word.eq_ignore_ascii_case(name.trim());
        Skill::ALL.into_iter().find(|it| [it.key(), it.name(), &it.place().to_string()].into_iter().any(is_called))
    }

    /// Likewise, or None for a second player.
    pub fn or_human(name: &str) -> Result<Option<Skill>, String> {
        match Skill::named(name) {
            None if !name.trim().eq_ignore_ascii_case(Skill::HUMAN) => {
                Err(tr!("the-choices", choices = Skill::CHOICES))
            }
            skill => Ok(skill),
        }
    }
}

pub(super) fn serialize<S: Serializer>(rival: &Option<Skill>, out: S) -> Result<S::Ok, S::Error> {
    if !out.is_human_readable() {
        return rival.map(|skill| skill as u8).serialize(out);
    }
    out.serialize_str(Skill::key_of(*rival))
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Skill>, D::Error> {
    if value.is_human_readable() {
        return Skill::or_human(&String::deserialize(value)?).map_err(de::Error::custom);
    }
    let skill = |byte| Skill::ALL.into_iter().find(|&it| it as u8 == byte).ok_or(de::Error::custom("no such rival"));
    Option::<u8>::deserialize(value)?.map(skill).transpose()
}
