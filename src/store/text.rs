//! Text as people save and type it, and as it is safe to print.

use crate::language::say;
use std::path::Path;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// How a text file was saved, so that it can be written back the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    charset: Charset,
    byte_order_mark: bool,
    line_end: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Charset {
    Utf8,
    Utf16Le,
    Utf16Be,
    /// Some one-byte code page. Read as Latin-1, every byte survives being written back.
    Legacy,
}

/// Reads UTF-8, UTF-16 or a legacy code page, into text whose lines end in `\n`.
pub fn decode(bytes: &[u8]) -> (String, Encoding) {
    let (charset, byte_order_mark, body) = match bytes {
        [0xff, 0xfe, body @ ..] => (Charset::Utf16Le, true, body),
        [0xfe, 0xff, body @ ..] => (Charset::Utf16Be, true, body),
        [0xef, 0xbb, 0xbf, body @ ..] => (Charset::Utf8, true, body),
        [1..=127, 0, ..] => (Charset::Utf16Le, false, bytes),
        [0, 1..=127, ..] => (Charset::Utf16Be, false, bytes),
        _ => (Charset::Utf8, false, bytes),
    };
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = body.as_chunks();
        let units = pairs.iter().copied().map(unit).chain(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER as u16));
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    };
    let (text, charset) = match (charset, str::from_utf8(body)) {
        (Charset::Utf16Le, _) => (utf16(u16::from_le_bytes), charset),
        (Charset::Utf16Be, _) => (utf16(u16::from_be_bytes), charset),
        (_, Ok(text)) => (text.to_owned(), charset),
        (_, Err(_)) => (body.iter().copied().map(char::from).collect(), Charset::Legacy),
    };
    let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    // CR CR LF is what a CRLF file becomes when a Windows program copies it as text.
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    (text, Encoding { charset, byte_order_mark, line_end })
}

impl Encoding {
    pub fn is_unicode(self) -> bool {
        self.charset != Charset::Legacy
    }

    /// The inverse of [`decode`]. Text new to a legacy file must be ASCII.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let mark = if self.byte_order_mark { BYTE_ORDER_MARK.to_string() } else { String::new() };
        let text = text.replace('\n', self.line_end);
        match self.charset {
            Charset::Utf8 => (mark + &text).into_bytes(),
            Charset::Utf16Le => (mark + &text).encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Charset::Utf16Be => (mark + &text).encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Charset::Legacy => mark.bytes().chain(text.chars().map(|it| u8::try_from(it).unwrap_or(b'?'))).collect(),
        }
    }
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
        Some(nearest) if likeness(nearest) >= 0.75 => say!("did-you-mean", nearest),
        _ => say!("the-choices", choices = known.join(", ")),
    }
}
