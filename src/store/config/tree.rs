//! A TOML document in which names match loosely and every value knows where it was written.

use crate::store::text::{excerpt, folded, printable, suggestion};
use std::collections::btree_map::{BTreeMap, Entry};
use std::ops::RangeInclusive;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Something wrong, at a byte offset in the text.
#[derive(Debug)]
pub struct Mistake {
    pub offset: usize,
    pub message: String,
}

/// A key and its value.
pub struct Node<'a> {
    /// The tables it is in, like `arcade.difficulty.easy`.
    parent: String,
    name: String,
    offset: usize,
    written: &'a str,
    value: Value<'a>,
}

enum Value<'a> {
    /// By folded name.
    Table(BTreeMap<String, Node<'a>>),
    List(Vec<Node<'a>>),
    Text(String),
    Number(f64),
    Switch(bool),
    Date,
}

impl<'a> Node<'a> {
    pub fn parse(text: &'a str) -> Result<Node<'a>, Mistake> {
        let table = DeTable::parse(text).map_err(|error| syntax_mistake(text, &error))?;
        let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
        Node::new(text, String::new(), String::new(), 0, root)
    }

    fn new(text: &'a str, parent: String, name: String, at: usize, raw: Spanned<DeValue>) -> Result<Self, Mistake> {
        let written = text.get(raw.span()).unwrap_or_default();
        let mut node = Node { parent, name, offset: at, written, value: Value::Table(BTreeMap::new()) };
        node.value = match raw.into_inner() {
            DeValue::Table(table) => {
                let path = node.path();
                for (key, raw) in table {
                    let at = key.span().start;
                    node.adopt(Node::new(text, path.clone(), key.into_inner().into_owned(), at, raw)?)?;
                }
                return Ok(node);
            }
            DeValue::Array(items) => {
                let name = excerpt(&node.name);
                let item = |raw: Spanned<_>| Node::new(text, node.parent.clone(), name.clone(), raw.span().start, raw);
                Value::List(items.into_iter().map(item).collect::<Result<_, _>>()?)
            }
            DeValue::String(text) => Value::Text(text.into_owned()),
            DeValue::Integer(it) => {
                Value::Number(i64::from_str_radix(it.as_str(), it.radix()).map_or(f64::NAN, |it| it as f64))
            }
            DeValue::Float(it) => Value::Number(it.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(it) => Value::Switch(it),
            DeValue::Datetime(_) => Value::Date,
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
            _ => Err(Mistake { offset: child.offset, message: format!("{} is set twice", twin.path()) }),
        }
    }

    /// The key, as it was written.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The key with its tables, for messages.
    pub fn path(&self) -> String {
        if self.parent.is_empty() { excerpt(&self.name) } else { format!("{}.{}", self.parent, excerpt(&self.name)) }
    }

    pub fn mistake(&self, message: String) -> Mistake {
        Mistake { offset: self.offset, message }
    }

    /// The mistake of being anything but what is `wanted`.
    pub fn must_be(&self, wanted: &str) -> Mistake {
        let found = match self.value {
            Value::Table(_) => "a table".to_owned(),
            Value::List(_) => "a list".to_owned(),
            _ => excerpt(self.written),
        };
        self.mistake(format!("{} is {found}, but must be {wanted}", self.path()))
    }

    /// Which of `keys` this is.
    pub fn one_of(&self, keys: &[&'static str]) -> Result<&'static str, Mistake> {
        let exact = keys.iter().find(|key| **key == self.name);
        exact.or_else(|| keys.iter().find(|key| folded(key) == folded(&self.name))).copied().ok_or_else(|| {
            let kind = if matches!(self.value, Value::Table(_)) { "table" } else { "key" };
            let place = if self.parent.is_empty() { String::new() } else { format!(" in [{}]", self.parent) };
            self.mistake(format!("unknown {kind} `{}`{place}; {}", excerpt(&self.name), suggestion(&self.name, keys)))
        })
    }

    /// This table's entry for a key.
    pub fn get(&self, key: &str) -> Option<&Node<'a>> {
        if let Value::Table(entries) = &self.value { entries.get(&folded(key)) } else { None }
    }

    /// This table's entries, in the order they were written.
    pub fn entries(&self) -> Result<Vec<&Node<'a>>, Mistake> {
        let Value::Table(entries) = &self.value else {
            return Err(self.must_be(&format!("a table, written [{}]", self.path())));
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
        let wanted =
            || format!("a whole number from {least} to {most}{}", if may_be_grouped { ", with no dot" } else { "" });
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
            _ => self.written.to_owned(),
        };
        match word.as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            _ => Err(self.must_be("true or false")),
        }
    }

    /// Text in quotes, or a bare number, as the key `1` may be written.
    pub fn text(&self) -> Result<&str, Mistake> {
        match &self.value {
            Value::Text(text) => Ok(text),
            Value::Number(_) => Ok(self.written),
            _ => Err(self.must_be("text in quotes")),
        }
    }
}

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

/// Quotes the line, since the parser's own words do not name the key.
fn syntax_mistake(text: &str, error: &toml::de::Error) -> Mistake {
    let offset = error.span().map_or(0, |span| span.start).min(text.trim_end().len());
    let line_start = text.as_bytes()[..offset].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = text[line_start..].lines().next().unwrap_or_default().trim();
    let reason = match error.message() {
        "duplicate key" if line.starts_with('[') => "this table is already above; put its keys there".to_owned(),
        "duplicate key" => "this key is already set above".to_owned(),
        _ if line.contains(['“', '”', '‘', '’']) => "quotes must be straight, like \"this\"".to_owned(),
        reason => printable(reason),
    };
    Mistake { offset, message: format!("cannot read `{}`: {reason}", excerpt(line)) }
}
