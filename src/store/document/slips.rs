//! Text that is not quite TOML: what can be mended, and what to say about the rest.

use crate::language::{in_english_or, say};
use crate::store::text::{excerpt, printable};
use toml::de::DeValue;

/// Mends two slips that TOML forbids but that have one meaning: `True`, and the no-break spaces that
/// come with text copied from a web page. Strings, comments and line numbers stay as they are.
pub fn mended(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let (bare, rest) = line.split_at(line.find(['#', '"', '\'']).unwrap_or(line.len()));
        let start = mended.len();
        mended.extend(bare.chars().map(|it| if it == '\u{a0}' { ' ' } else { it }));
        if let Some((key, value)) = mended[start..].split_once('=')
            && ["true", "false"].iter().any(|word| value.trim().eq_ignore_ascii_case(word))
        {
            let value_start = start + key.len();
            mended[value_start..].make_ascii_lowercase();
        }
        mended.push_str(rest);
    }
    mended
}

/// Whether a value without quotes is none that TOML has, like `2 seconds`. Of `080` the parser says it better.
pub fn is_junk(value: &str) -> bool {
    !value.starts_with(['[', '{', '"', '\'', '“', '‘'])
        && !value.bytes().all(|it| it.is_ascii_digit())
        && DeValue::parse(value).is_err()
}

/// `text` with a number of the same length in place of each junk value.
pub fn without_junk(text: &str) -> String {
    let mut cleaned = text.to_owned();
    for (equals, _) in text.match_indices('=') {
        let rest = text[equals + 1..].trim_start_matches([' ', '\t']);
        let mut value = &rest[..rest.find(['\n', '#', '=', '"', '\'']).unwrap_or(rest.len())];
        if rest[value.len()..].starts_with('=') || value.contains('}') {
            // In an inline table.
            value = value.split([',', '}']).next().unwrap_or(value);
        }
        let (start, value) = (text.len() - rest.len(), value.trim_end());
        if is_junk(value) {
            cleaned.replace_range(start..start + value.len(), &"1".repeat(value.len()));
        }
    }
    cleaned
}

/// Where the error is, and a message that quotes the line, since the parser's own words do not name the key.
pub fn explain(text: &str, error: &toml::de::Error) -> (usize, String) {
    let offset = error.span().map_or(0, |span| span.start).min(text.trim_end().len());
    let line_start = text.as_bytes()[..offset].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = text[line_start..].lines().next().unwrap_or_default().trim();
    let reason = match error.message() {
        "duplicate key" if line.starts_with('[') => say!("table-twice"),
        "duplicate key" => say!("key-twice"),
        _ if line.contains(['“', '”', '‘', '’']) => say!("curly-quotes"),
        reason => in_english_or(printable(reason), say!("not-toml")),
    };
    (offset, say!("unreadable-line", text = excerpt(line), reason))
}
