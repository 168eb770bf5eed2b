//! Language codes, and which language answers to one.

use std::fmt::{self, Display};
use std::str::FromStr;

/// Like `de` or `pt-BR`. It is read in any letter case, and as systems write it too: `pt_BR.UTF-8`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A reader of Traditional Chinese has not asked for Simplified.
    fn kind(&self) -> (&str, bool) {
        let has = |parts: &[&str]| self.0.split('-').any(|part| parts.contains(&part));
        let language = self.0.split('-').next().unwrap_or_default();
        (language, language == "zh" && has(&["Hant", "TW", "HK", "MO"]) && !has(&["Hans"]))
    }
}

impl FromStr for Code {
    type Err = ();

    fn from_str(text: &str) -> Result<Code, ()> {
        let text = text.trim().split(['.', '@']).next().unwrap_or_default().to_ascii_lowercase();
        // The locale that programs have by default is English.
        let mut parts = if matches!(&*text, "c" | "posix") { "en" } else { &text }.split(['-', '_']);
        let is_language = |part: &&str| matches!(part.len(), 2 | 3) && part.bytes().all(|it| it.is_ascii_alphabetic());
        let mut code = parts.next().filter(is_language).ok_or(())?.to_owned();
        for part in parts {
            if !(2..=8).contains(&part.len()) || !part.bytes().all(|it| it.is_ascii_alphanumeric()) {
                return Err(());
            }
            let capitals = match part.len() {
                2 => 2,
                4 => 1,
                _ => 0,
            };
            code.extend(["-", &part[..capitals].to_ascii_uppercase(), &part[capitals..]]);
        }
        Ok(Code(code))
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Where in `codes` that very one is; or else its language with no region; or else its language with another.
pub fn nearest<'a>(wanted: &Code, codes: impl IntoIterator<Item = &'a str>) -> Option<usize> {
    let parsed = codes.into_iter().enumerate().filter_map(|(index, code)| Some((index, code.parse::<Code>().ok()?)));
    let alike = parsed.filter(|(_, code)| code.kind() == wanted.kind());
    alike.min_by_key(|(_, code)| (code != wanted, code.0.contains('-'))).map(|(index, _)| index)
}
