//! Values that the player changed, but left behind their `#`.

use super::rules::DIFFICULTY;
use super::{Config, MAX_BYTES};
use crate::store::text::{decode, excerpt, folded};
use crate::store::{Paths, disk};
use toml::Value;

/// Defaults that an earlier release wrote into players' files, and that have changed since.
const FORMER_DEFAULTS: &str = r#"
[controls.keys]
up = ["Up", "W"]
down = ["Down", "S"]
left = ["Left", "A"]
right = ["Right", "D"]
"#;

/// A `key = value`, behind a `#` or not.
struct Line<'a> {
    number: usize,
    /// These two are folded.
    table: String,
    key: String,
    value: Option<Value>,
    written: &'a str,
    is_comment: bool,
    is_header_comment: bool,
}

/// One warning for each.
pub fn dormant_values(paths: &Paths) -> Vec<String> {
    let text = decode(&disk::read_limited(paths.config_file(), MAX_BYTES).unwrap_or_default()).0;
    let shipped: Vec<Line> = lines(Config::BUILT_IN).chain(lines(FORMER_DEFAULTS)).collect();
    let (comments, set): (Vec<Line>, Vec<Line>) = lines(&text).partition(|line| line.is_comment);
    let is_dormant = |line: &&Line| {
        let defaults = |table: &str| shipped.iter().filter(|it| it.table == table && it.key == line.key).collect();
        let mut defaults: Vec<&Line> = match line.table.split_once(&format!(".{DIFFICULTY}.")) {
            // A whole difficulty behind a `#` was put there on purpose.
            Some((mode, _)) if !line.is_header_comment => {
                Some(defaults(&line.table)).filter(|own: &Vec<_>| !own.is_empty()).unwrap_or_else(|| defaults(mode))
            }
            _ => defaults(&line.table),
        };
        let is_set = || set.iter().any(|it| it.table == line.table && it.key == line.key);
        !defaults.is_empty() && defaults.drain(..).all(|default| default.value != line.value) && !is_set()
    };
    let warning = |line: &Line| {
        format!("line {}: `{}` has no effect behind its #; remove the # to use it", line.number, excerpt(line.written))
    };
    comments.iter().filter(is_dormant).map(warning).collect()
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    // A header behind a `#` holds only for the comments right under it.
    let (mut table, mut commented_table) = (String::new(), None);
    (1..).zip(text.lines()).filter_map(move |(number, line)| {
        let is_comment = line.trim_start().starts_with('#');
        let written = line.trim_start_matches(|it: char| it == '#' || it.is_whitespace()).trim_end();
        if !is_comment {
            commented_table = None;
        }
        if let Some((header, _)) = written.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            let header = folded(&header.replace(['[', '"', '\''], ""));
            if is_comment {
                commented_table = Some(header)
            } else {
                table = header
            }
            return None;
        }
        let (key, value) = written.split_once('=')?;
        let parsed = format!("value = {}", value.trim().to_lowercase()).parse::<toml::Table>().ok();
        Some(Line {
            number,
            table: commented_table.as_ref().unwrap_or(&table).clone(),
            key: folded(key.trim()),
            value: parsed.and_then(|mut parsed| parsed.remove("value")),
            written,
            is_comment,
            is_header_comment: commented_table.is_some(),
        })
    })
}
