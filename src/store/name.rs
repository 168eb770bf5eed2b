use super::text;
use std::fmt;

const UNNAMED: &str = "Player";

/// A player's name: 1 to 16 characters of any script, none of them a control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 16;

    /// Drops control characters, outer spaces and what is past the limit. If nothing visible is left, the default.
    pub fn new(typed: &str) -> Name {
        let kept = typed.chars().filter(|&it| Name::allows(it)).skip_while(|&it| text::is_blank(it));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_shows_nothing_is_no_name() {
        for blank in ["\u{200b}\u{200b}", " \u{2060}\u{200d} ", "\u{3164}", "\u{2800}", "\u{ad}\u{fe0f}", "\u{3000}"] {
            assert_eq!(Name::new(blank), Name::default(), "{blank:?}");
        }
        assert_eq!(Name::new(&("\u{200b}".repeat(16) + "Ann")).as_str(), "Ann");
        for name in ["👩\u{200d}🚀", "Zoe\u{308}", "❤\u{fe0f}"] {
            assert_eq!(Name::new(name).as_str(), name);
        }
    }
}
