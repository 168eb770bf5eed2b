use super::text;
use std::fmt;

const UNNAMED: &str = "Player";

/// A player's name: 1 to 16 characters of any script, none of them a control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 16;

    /// Drops control characters, outer spaces and what is past the limit. If nothing is left, the default.
    pub fn new(typed: &str) -> Name {
        let kept = typed.chars().filter(|&it| Name::allows(it)).skip_while(|it| it.is_whitespace());
        match kept.take(Name::MAX_CHARS).collect::<String>().trim_end() {
            "" => Name::default(),
            name => Name(name.to_owned()),
        }
    }

    /// Whether a name may contain this character.
    pub fn allows(character: char) -> bool {
        !text::is_control(character)
    }

    pub fn is_default(&self) -> bool {
        self.0 == UNNAMED
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Name {
    fn default() -> Name {
        Name(UNNAMED.to_owned())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
