//! Text that is not quite TOML: what can be mended, and what to say about the rest.

use crate::language::tr;
use crate::store::Mistake;
use crate::store::text::{excerpt, folded};
use std::ops::Range;
use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::{Token, TokenKind as Kind};

/// Where each line of a text starts, in bytes.
pub struct LineStarts(Vec<usize>);

impl LineStarts {
    pub fn of(text: &str) -> LineStarts {
        LineStarts([0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect())
    }

    /// From 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset)
    }
}

/// A table's heading, or a key with its value, which may take several lines.
pub struct Statement {
    pub span: Range<usize>,
    pub last_line: usize,
    pub is_heading: bool,
}

/// Cuts a text into statements, and finds the mistakes that each has by itself.
pub fn statements(text: &str, tables: &[&str]) -> (Vec<Statement>, Vec<Mistake>) {
    let is_space = |token: &Token| matches!(token.kind(), Kind::Whitespace | Kind::Comment | Kind::Eof);
    let tokens: Vec<Token> = Source::new(text).lex().filter(|token| !is_space(token)).collect();
    let (mut all, mut mistakes) = (Vec::<Statement>::new(), Vec::new());
    let (lines, mut brackets, mut braces) = (LineStarts::of(text), 0, 0);
    for line in tokens.split(|token| token.kind() == Kind::Newline).filter(|line| !line.is_empty()) {
        let count = |kind| line.iter().filter(|token| token.kind() == kind).count() as i32;
        let span = line[0].span().start()..line[line.len() - 1].span().end();
        let last_line = lines.line_at(span.end.saturating_sub(1));
        let is_heading = line[0].kind() == Kind::LeftSquareBracket;
        let names_table = is_heading && text[span.clone()].trim_start_matches('[').starts_with(char::is_alphabetic);
        let names_key = braces <= 0 && line[0].kind() == Kind::Atom && count(Kind::Equals) > 0;
        match all.last_mut() {
            // A list that is never closed ends at the next key or heading.
            Some(open) if (brackets > 0 || braces > 0) && !(open.is_heading || names_table || names_key) => {
                (open.span.end, open.last_line) = (span.end, last_line)
            }
            _ => {
                all.push(Statement { span, last_line, is_heading });
                (brackets, braces) = (0, 0);
            }
        }
        brackets += count(Kind::LeftSquareBracket) - count(Kind::RightSquareBracket);
        braces += count(Kind::LeftCurlyBracket) - count(Kind::RightCurlyBracket);
        let is_garbled = |token: &&Token| text[token.span().start()..token.span().end()].contains('\u{fffd}');
        let garbled = |token: &Token| Mistake { line: lines.line_at(token.span().start()), message: tr!("not-utf-8") };
        mistakes.extend(line.iter().find(is_garbled).map(garbled));
    }
    let (mut hidden, mut end) = (None, 0);
    for Statement { span, is_heading, .. } in &all {
        hidden = hidden_heading(&text[end.min(span.start)..span.start], hidden, tables).filter(|_| !is_heading);
        let written = &text[span.clone()];
        if let Some(heading) = hidden {
            let message = tr!("heading-is-comment", text = excerpt(written), heading = excerpt(heading));
            mistakes.push(Mistake { line: lines.line_at(span.start), message });
        } else if let (Err(_), Err(error)) = (DeTable::parse(written), DeTable::parse(&without_junk(written))) {
            let Mistake { line, message } = explain(written, &error);
            mistakes.push(Mistake { line: lines.line_at(span.start) + line - 1, message });
        }
        end = text[span.end..].find('\n').map_or(text.len(), |rest| span.end + rest + 1);
    }
    (all, mistakes)
}

/// The heading behind a `#` that holds after these comments. It holds up to the end of the paragraph under it.
fn hidden_heading<'a>(comments: &'a str, mut hidden: Option<&'a str>, tables: &[&str]) -> Option<&'a str> {
    let mut has_paragraph = true;
    for line in comments.split_inclusive('\n') {
        let bare = line.trim().trim_start_matches(['#', ' ', '\t']);
        let table = bare.trim_start_matches('[').split(['.', ']']).next().map(folded);
        if bare.starts_with('[') && bare.ends_with(']') && table.is_some_and(|it| tables.contains(&it.as_str())) {
            (hidden, has_paragraph) = (Some(line.trim()), false);
        } else if !line.trim().is_empty() {
            has_paragraph = true;
        } else if has_paragraph && line.ends_with('\n') {
            hidden = None;
        }
    }
    hidden
}

/// Mends slips that TOML forbids but that have one meaning: `True`, and the no-break spaces and code fences that
/// come with text copied from a web page. Strings, comments and line numbers stay as they are.
pub fn mended(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let (bare, rest) = line.split_at(line.find(['#', '"', '\'']).unwrap_or(line.len()));
        mended.extend(line.starts_with("```").then_some('#'));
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

/// Whether a value without quotes is none that TOML has, like `2 seconds`. `080` has a fix of its own.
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

/// Quotes the line and gives the likely fix, since the parser's own words do neither.
pub fn explain(text: &str, error: &toml::de::Error) -> Mistake {
    let offset = error.span().map_or(0, |span| span.start).min(text.trim_end().len());
    let number = LineStarts::of(text).line_at(offset);
    let line = text.lines().nth(number - 1).unwrap_or_default().trim();
    let works = |fixed: &String| fixed != line && DeTable::parse(fixed).is_ok();
    let reason = match error.message() {
        "duplicate key" if line.starts_with('[') => tr!("table-twice"),
        "duplicate key" => tr!("key-twice"),
        _ if line.contains(['“', '”', '‘', '’']) => tr!("curly-quotes"),
        _ => match (with_names_quoted(line).filter(works), fixes(line).into_iter().find(works)) {
            (Some(fixed), _) => tr!("name-needs-quotes", fixed = excerpt(&fixed)),
            (None, Some(fixed)) => tr!("did-you-mean", nearest = excerpt(&fixed)),
            (None, None) => tr!("not-toml"),
        },
    };
    Mistake { line: number, message: tr!("unreadable-line", text = excerpt(line), reason) }
}

/// With quotes around each name of a table or key that has a space or an accent.
fn with_names_quoted(line: &str) -> Option<String> {
    let names = line[..line.find([']', '='])?].trim_start_matches('[').trim();
    let quoted = |name: &str| match name.contains(|it: char| it == ' ' || !it.is_ascii()) && !name.starts_with('"') {
        true => format!("\"{name}\""),
        false => name.to_owned(),
    };
    let fixed = names.split('.').map(str::trim).map(quoted).collect::<Vec<_>>().join(".");
    names.starts_with(char::is_alphanumeric).then(|| line.replacen(names, &fixed, 1))
}

/// What the line may have been meant to be, the likeliest first.
fn fixes(line: &str) -> Vec<String> {
    let mut fixes = ["]", "]]", "\"", "'", "\"]", " }"].map(|end| format!("{line}{end}")).to_vec();
    fixes.extend([line.replacen(':', " =", 1), line.replacen(' ', " = ", 1), line.replace('\\', "\\\\")]);
    fixes.extend([line.replacen(';', "#", 1), line.replacen("//", "#", 1), line.replace("\" \"", "\", \"")]);
    if let Some((key, value)) = line.split_once('=').filter(|(_, value)| !value.is_empty()) {
        fixes.push(format!("{key}= {}", value.trim().trim_start_matches('0')));
        fixes.extend(is_junk(value.trim()).then(|| format!("{key}= \"{}\"", value.trim())));
    }
    fixes
}
