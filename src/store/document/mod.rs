//! TOML as people write it: names match loosely, numbers may be quoted, and a mistake costs only its own line.
//!
//! [`read`] hands over the document as a [`Node`], in which every value knows where it was written.

mod slips;

pub use slips::mended;

use crate::language::tr;
use crate::store::Mistake;
use crate::store::text::{excerpt, folded, printable, suggestion};
use slips::{LineStarts, Statement};
use std::collections::btree_map::{BTreeMap, Entry};
use std::ops::RangeInclusive;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The text is read again after each mistake, up to this many bytes in all.
const MOST_REREAD: usize = 16 << 20;

/// Makes something of the valid parts of a document, and lists its mistakes in order. Each key with a mistake is left
/// out, and so is each table whose heading has one. If nothing can be made, there is at least one mistake.
///
/// `tables` are the names of the top tables, to tell a heading behind a `#` from other comments.
pub fn read<T>(text: &str, tables: &[&str], make: impl Fn(&Node) -> Result<T, Mistake>) -> (Option<T>, Vec<Mistake>) {
    if text.contains('\0') {
        return (None, vec![Mistake { line: 1, message: tr!("not-utf-8") }]);
    }
    let mut text = mended(text);
    let (statements, slips) = slips::statements(&text, tables);
    let (mut mistakes, mut cuts) = (Vec::new(), Vec::new());
    let mut leave_out = |text: &mut String, mistake: Mistake| {
        let index =
            statements.partition_point(|it| it.last_line < mistake.line).min(statements.len().saturating_sub(1));
        let Some(Statement { span, is_heading, .. }) = statements.get(index) else { return };
        let keys = statements[index + 1..].iter().take_while(|it| *is_heading && !it.is_heading);
        let cut = span.start..keys.last().map_or(span.end, |last| last.span.end);
        // An item of a list goes with a key that it needs, and that key's mistake has been told.
        if !(text[cut.clone()].starts_with("[[") && cuts.iter().any(|start| cut.contains(start))) {
            mistakes.push(mistake);
        }
        cuts.push(cut.start);
        // Spaces, so that all else stays on its line and at its offset.
        let spaces: String = text[cut.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        text.replace_range(cut, &spaces);
    };
    slips.into_iter().for_each(|slip| leave_out(&mut text, slip));
    let tries = (MOST_REREAD / text.len().max(1)).clamp(1, statements.len() + 1);
    let made = (0..tries).find_map(|_| {
        let made = match Node::parse(&text) {
            Ok(root) => make(&root),
            // Only `make` knows what a key wants, so it gets the chance to refuse a value like `2 seconds`.
            Err(syntax) => Err(Node::parse_with_junk(&text).and_then(|root| make(&root)).err().unwrap_or(syntax)),
        };
        made.map_err(|mistake| leave_out(&mut text, mistake)).ok()
    });
    mistakes.sort();
    mistakes.dedup();
    (made, mistakes)
}

/// A key and its value.
pub struct Node<'a> {
    /// The tables it is in, like `arcade.difficulty.easy`.
    parent: String,
    /// The key, as it was written.
    pub name: String,
    /// Where it starts in the document, in bytes.
    pub offset: usize,
    pub line: usize,
    /// The value, as it was written.
    pub written: &'a str,
    value: Value<'a>,
}

type Source<'a, 'b> = (&'a str, &'b LineStarts);

enum Value<'a> {
    /// By folded name.
    Table(BTreeMap<String, Node<'a>>),
    List(Vec<Node<'a>>),
    Text(String),
    Number(f64),
    Switch(bool),
    /// A date, or junk like `2 seconds`. No key takes one.
    Other,
}

impl<'a> Node<'a> {
    pub fn parse(text: &'a str) -> Result<Node<'a>, Mistake> {
        Node::parse_as(text, text)
    }

    /// Parses a text that has values like `2 seconds`.
    fn parse_with_junk(text: &'a str) -> Result<Node<'a>, Mistake> {
        Node::parse_as(text, &slips::without_junk(text))
    }

    /// `toml` has everything at the same offset as `text` does.
    fn parse_as(text: &'a str, toml: &str) -> Result<Node<'a>, Mistake> {
        let table = DeTable::parse(toml).map_err(|error| slips::explain(text, &error))?;
        let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
        Node::new((text, &LineStarts::of(text)), String::new(), String::new(), 0, root)
    }

    fn new(
        source @ (text, lines): Source<'a, '_>,
        parent: String,
        name: String,
        at: usize,
        raw: Spanned<DeValue>,
    ) -> Result<Self, Mistake> {
        let written = text.get(raw.span()).unwrap_or_default();
        let mut node =
            Node { parent, name, offset: at, line: lines.line_at(at), written, value: Value::Table(BTreeMap::new()) };
        node.value = match raw.into_inner() {
            DeValue::Table(table) => {
                let path = node.path();
                for (key, raw) in table {
                    let at = key.span().start;
                    node.adopt(Node::new(source, path.clone(), key.into_inner().into_owned(), at, raw)?)?;
                }
                return Ok(node);
            }
            DeValue::Array(items) => {
                let name = excerpt(&node.name);
                let item =
                    |raw: Spanned<_>| Node::new(source, node.parent.clone(), name.clone(), raw.span().start, raw);
                Value::List(items.into_iter().map(item).collect::<Result<_, _>>()?)
            }
            DeValue::String(text) => Value::Text(text.into_owned()),
            DeValue::Integer(_) if slips::is_junk(written) => Value::Other,
            DeValue::Integer(it) => {
                Value::Number(i64::from_str_radix(it.as_str(), it.radix()).map_or(f64::NAN, |it| it as f64))
            }
            DeValue::Float(it) => Value::Number(it.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(it) => Value::Switch(it),
            DeValue::Datetime(_) => Value::Other,
        };
        Ok(node)
    }

    /// Adds an entry to this table. Two spellings of one table are joined; two of one key are a mistake.
    fn adopt(&mut self, mut child: Node<'a>) -> Result<(), Mistake> {
        let Value::Table(entries) = &mut self.value else { return Ok(()) };
        let twin = match entries.entry(folded(&child.name)) {
            Entry::Occupied(twin) => twin.into_mut(),
            Entry::Vacant(place) => {
                place.insert(child);
                return Ok(());
            }
        };
        if child.offset < twin.offset {
            std::mem::swap(twin, &mut child);
        }
        match (&mut twin.value, child.value) {
            (Value::Table(_), Value::Table(more)) => more.into_values().try_for_each(|it| twin.adopt(it)),
            (Value::List(items), Value::List(more)) if child.written.starts_with("[[") => {
                items.extend(more);
                Ok(())
            }
            _ => Err(Mistake { line: child.line, message: tr!("set-twice", key = twin.path()) }),
        }
    }

    /// The key with its tables, for messages.
    pub fn path(&self) -> String {
        if self.parent.is_empty() { excerpt(&self.name) } else { format!("{}.{}", self.parent, excerpt(&self.name)) }
    }

    /// The line of the document that holds a line of its text, counted from 1.
    pub fn line_of_row(&self, row: usize) -> usize {
        let starts_below = self.written.trim_start_matches(['"', '\'']).starts_with('\n');
        self.line + (row - usize::from(!starts_below)).min(self.written.matches('\n').count())
    }

    pub fn mistake(&self, message: String) -> Mistake {
        Mistake { line: self.line, message }
    }

    /// The mistake of a value that whoever takes it has refused.
    pub fn refused(&self, why: &str) -> Mistake {
        self.mistake(format!("{}: {}", self.path(), printable(why)))
    }

    /// The mistake of being anything but what is `wanted`.
    pub fn must_be(&self, wanted: &str) -> Mistake {
        let found = match self.value {
            Value::Table(_) => tr!("found-table"),
            Value::List(_) => tr!("found-list"),
            _ => excerpt(self.written),
        };
        self.mistake(tr!("must-be", key = self.path(), found, wanted))
    }

    /// Which of `keys` this is.
    pub fn one_of<'k>(&self, keys: &[&'k str]) -> Result<&'k str, Mistake> {
        Ok(keys[self.index_in(keys)?])
    }

    pub fn index_in(&self, keys: &[&str]) -> Result<usize, Mistake> {
        let exact = keys.iter().position(|key| *key == self.name);
        exact.or_else(|| keys.iter().position(|key| folded(key) == folded(&self.name))).ok_or_else(|| {
            let (name, table, hint) = (excerpt(&self.name), &self.parent, suggestion(&self.name, keys));
            self.mistake(match (&self.value, table.is_empty()) {
                (Value::Table(_), true) => tr!("unknown-table", name, hint),
                (Value::Table(_), false) => tr!("unknown-table-in", name, table, hint),
                (_, true) => tr!("unknown-key", name, hint),
                (_, false) => tr!("unknown-key-in", name, table, hint),
            })
        })
    }

    /// This table's entry for a key.
    pub fn get(&self, key: &str) -> Option<&Node<'a>> {
        if let Value::Table(entries) = &self.value { entries.get(&folded(key)) } else { None }
    }

    /// This table's entries, in the order they were written.
    pub fn entries(&self) -> Result<Vec<&Node<'a>>, Mistake> {
        let Value::Table(entries) = &self.value else {
            return Err(self.must_be(&tr!("wanted-table", table = self.path())));
        };
        let mut entries: Vec<_> = entries.values().collect();
        entries.sort_by_key(|entry| entry.offset);
        Ok(entries)
    }

    /// This list's items. A lone value counts as a list of one.
    pub fn items(&self) -> &[Node<'a>] {
        if let Value::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }

    /// `2500`, `2500.0` or `"2500"`.
    pub fn whole<T: TryFrom<u32>>(&self, allowed: RangeInclusive<u32>) -> Result<T, Mistake> {
        let number = match &self.value {
            Value::Number(number) => Some(*number),
            Value::Text(text) => text.trim().parse().ok(),
            _ => None,
        };
        // Where dots part the thousands, 4.000 is not 4.
        let may_be_grouped = self.written.trim_matches(['"', '\'', ' ']).ends_with(".000");
        let (least, most) = allowed.into_inner();
        let wanted = || {
            let wanted = match self.name.to_lowercase().replace('-', "_").ends_with("_ms") {
                true => tr!("wanted-milliseconds", least, most),
                false => tr!("wanted-number", least, most),
            };
            if may_be_grouped { tr!("wanted-no-dot", wanted) } else { wanted }
        };
        number
            .filter(|it| it.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(it))
            .filter(|it| !(may_be_grouped && (1.0..1000.0).contains(it) && it * 1000.0 <= f64::from(most)))
            .and_then(|it| T::try_from(it as u32).ok())
            .ok_or_else(|| self.must_be(&wanted()))
    }

    pub fn switch(&self) -> Result<bool, Mistake> {
        let word = match &self.value {
            Value::Switch(on) => return Ok(*on),
            Value::Text(word) => folded(word),
            Value::Number(_) => self.written.to_owned(),
            _ => String::new(),
        };
        match word.as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            _ => Err(self.must_be(&tr!("wanted-switch"))),
        }
    }

    /// Text in quotes, or a bare number, as the key `1` may be written.
    pub fn text(&self) -> Result<&str, Mistake> {
        match &self.value {
            Value::Text(text) => Ok(text),
            Value::Number(_) => Ok(self.written),
            _ => Err(self.must_be(&tr!("wanted-text"))),
        }
    }
}
