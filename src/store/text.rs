//! Text as people save and type it, and as it is safe to print.

use crate::language::tr;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt;
use std::path::Path;
use unicode_width::UnicodeWidthChar;

const BYTE_ORDER_MARK: char = '\u{feff}';
const UTF_8: &[u8] = b"\xef\xbb\xbf";
const UTF_16LE: &[u8] = b"\xff\xfe";
const UTF_16BE: &[u8] = b"\xfe\xff";

/// How a text file was saved, so that it can be written back the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    /// Its byte order mark, or nothing.
    mark: &'static [u8],
    line_end: &'static str,
}

/// Reads UTF-8, or UTF-16 with its mark, into text whose lines end in `\n`. Any other bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> (String, Encoding) {
    let mark = [UTF_8, UTF_16LE, UTF_16BE].into_iter().find(|mark| bytes.starts_with(mark)).unwrap_or_default();
    let body = &bytes[mark.len()..];
    // A half of a unit at the end reads as a lone surrogate.
    let units = |read: fn([u8; 2]) -> u16| Vec::from_iter(body.chunks(2).map(|it| it.try_into().map_or(0xd800, read)));
    let text = match mark {
        UTF_16LE => String::from_utf16_lossy(&units(u16::from_le_bytes)).into(),
        UTF_16BE => String::from_utf16_lossy(&units(u16::from_be_bytes)).into(),
        _ => String::from_utf8_lossy(body),
    };
    let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    // CR CR LF is what a CRLF file becomes when a Windows program copies it as text.
    (text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"), Encoding { mark, line_end })
}

impl Encoding {
    /// The inverse of [`decode`], for text with no U+FFFD.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = text.replace('\n', self.line_end);
        let body = match self.mark {
            UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into_bytes(),
        };
        [self.mark, &body].concat()
    }
}

/// Whether a character shows nothing by itself, as a space of any width does. U+2800 is Braille's.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || character.width() == Some(0) || character == '\u{2800}'
}

/// As a file manager sorts names: 2 before 10, and apple before Zoo.
pub fn natural_order(one: &str, other: &str) -> Ordering {
    alphanumeric_sort::compare_str(one.to_lowercase(), other.to_lowercase()).then_with(|| one.cmp(other))
}

/// Whether a character steers a terminal, breaks the line or turns the text after it around.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | BYTE_ORDER_MARK)
}

/// `text` with its control characters spelled out, like `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if is_control(character) { safe.extend(character.escape_default()) } else { safe.push(character) }
    }
    safe
}

/// A path, for a message.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The start of something a player wrote, for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// What is left of a name once letter case, word separators and British spelling are ignored.
pub fn folded(name: &str) -> String {
    let mut name = name.to_lowercase();
    name.retain(|it| !matches!(it, '_' | '-' | ' '));
    if name.contains("colour") { name.replace("colour", "color") } else { name }
}

/// The end of a message about an unknown name: the nearest real one, or else all of them.
pub fn suggestion(typed: &str, known: &[&str]) -> String {
    let typed = folded(&excerpt(typed));
    let likeness = |name: &str| strsim::jaro_winkler(&typed, &folded(name));
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) >= 0.75 => tr!("did-you-mean", nearest),
        _ => tr!("the-choices", choices = known.join(", ")),
    }
}

const UNNAMED: &str = "Player";

/// A player's name: 1 to 16 characters of any script, none of them a control character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 16;

    /// Drops control characters, outer spaces and what is past the limit. If nothing visible is left, the default.
    pub fn new(typed: &str) -> Name {
        let kept = typed.chars().filter(|&it| Name::allows(it)).skip_while(|&it| is_blank(it));
        match kept.take(Name::MAX_CHARS).collect::<String>().trim_end() {
            "" => Name::default(),
            name => Name(name.to_owned()),
        }
    }

    /// Whether a name may contain this character.
    pub fn allows(character: char) -> bool {
        !is_control(character)
    }

    pub fn is_default(&self) -> bool {
        self.0 == UNNAMED
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Name {
        Name::new(&typed)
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
