//! Language codes, and which language answers to one.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use std::fmt::{self, Display};
use std::str::FromStr;
use unic_langid::LanguageIdentifier;

/// Like `de` or `pt-BR`. It is read in any letter case, and as systems write it too: `pt_BR.UTF-8`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// With the script that it is written in, so that Traditional Chinese does not match Simplified.
    fn locale(&self) -> LanguageIdentifier {
        // The name of a player's file may end in a part that is no region or script.
        let parsed = self.0.parse().or_else(|_| self.0.split('-').next().unwrap_or_default().parse());
        let mut locale: LanguageIdentifier = parsed.unwrap_or_default();
        let mut likely = locale.clone();
        likely.maximize();
        locale.script = likely.script;
        locale
    }

    /// Systems follow `zh-TW` with a bare `zh`. That asks for nothing new, though alone it would mean Simplified Chinese.
    pub fn is_implied_by(&self, earlier: &Code) -> bool {
        earlier.0.split('-').next() == Some(&self.0)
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

/// Where in `codes` that very one is, or else the best match for it.
pub fn nearest<'a>(wanted: &Code, codes: impl IntoIterator<Item = &'a str>) -> Option<usize> {
    let codes: Vec<Code> = codes.into_iter().map(|code| Code(code.to_owned())).collect();
    codes.iter().position(|code| code == wanted).or_else(|| {
        let locales: Vec<_> = codes.iter().map(Code::locale).collect();
        let best = *negotiate_languages(&[wanted.locale()], &locales, None, NegotiationStrategy::Lookup).first()?;
        locales.iter().position(|locale| locale == best)
    })
}
