//! Checks a file against the English, so that what would go wrong in play is told at once, with its line.

use super::catalog::{Entry, entries};
use super::message::message;
use super::shipped::SHIPPED;
use super::variable::Shown;
use fluent_syntax::ast;
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;
use std::fmt;
use std::fmt::Display;

/// The parser recurses at each bracket.
const MOST_BRACKETS: usize = 100;
/// Fluent's plural rules panic on a longer number.
const MOST_DIGITS: usize = 9;
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Syntax,
    Encoding,
    /// A message, term, variable, function or plural form that there is none of.
    Unknown(String),
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.kind {
            Kind::Syntax => message!("language-syntax", line = Shown(self.line)).fmt(f),
            Kind::Encoding => message!("language-encoding", line = Shown(self.line)).fmt(f),
            Kind::Unknown(name) => message!("language-unknown-name", line = Shown(self.line), name).fmt(f),
        }
    }
}

/// What one message uses.
#[derive(Debug, Default)]
pub struct Uses<'a> {
    pub variables: BTreeSet<&'a str>,
    /// Other messages, and terms with their `-`.
    pub quoted: Vec<String>,
    /// For each choice by a variable, those of its keys that are words.
    pub choices: Vec<Vec<&'a str>>,
    unsupported: Option<String>,
}

impl<'a> Uses<'a> {
    pub fn of(entry: Entry<'a>) -> Result<Uses<'a>, Fault> {
        let syntax = |at: usize| {
            let lines_down = entry.source.bytes().take(at).filter(|&byte| byte == b'\n').count();
            Fault { line: entry.line + lines_down, kind: Kind::Syntax }
        };
        if entry.source.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Fault { line: entry.line, kind: Kind::Encoding });
        }
        if entry.source.matches(['{', '(']).count() > MOST_BRACKETS {
            return Err(syntax(0));
        }
        let parsed = fluent_syntax::parser::parse_runtime(entry.source)
            .map_err(|(_, errors)| syntax(errors.first().map_or(0, |error| error.pos.start)))?;
        let (value, attributes) = match &parsed.body[..] {
            [ast::Entry::Message(ast::Message { value: Some(value), attributes, .. })]
            | [ast::Entry::Term(ast::Term { value, attributes, .. })] => (value, attributes),
            _ => return Err(syntax(0)),
        };
        let mut uses = Uses::default();
        attributes.iter().map(|it| &it.value).chain([value]).for_each(|pattern| uses.add_pattern(pattern));
        Ok(uses)
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                let words = variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::Identifier { name } => Some(name),
                    VariantKey::NumberLiteral { .. } => None,
                });
                if matches!(selector, InlineExpression::VariableReference { .. }) {
                    self.choices.push(words.collect());
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
            InlineExpression::MessageReference { id, .. } => self.quoted.push(id.name.to_owned()),
            InlineExpression::TermReference { id, arguments, .. } => {
                self.quoted.push(format!("-{}", id.name));
                arguments.iter().flat_map(|it| &it.named).for_each(|argument| self.add_inline(&argument.value));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::FunctionReference { id, .. } => self.unsupported = Some(format!("{}()", id.name)),
            InlineExpression::NumberLiteral { value } if value.len() > MOST_DIGITS => {
                self.unsupported = Some((*value).to_owned());
            }
            InlineExpression::NumberLiteral { .. } | InlineExpression::StringLiteral { .. } => {}
        }
    }
}

/// The messages that can be used, and what is wrong with the others.
pub fn proofread(file: &str) -> (String, Vec<Fault>) {
    let english: FxHashMap<_, _> = SHIPPED[0].files.iter().flat_map(|it| entries(it)).map(|it| (it.id, it)).collect();
    let terms: FxHashSet<_> = entries(file).map(|it| it.id).filter(|id| id.starts_with('-')).collect();
    let (mut sound, mut faults) = (String::new(), Vec::new());
    for entry in entries(file) {
        let checked = Uses::of(entry).and_then(|uses| {
            let unknown = |name| Err(Fault { line: entry.line, kind: Kind::Unknown(name) });
            let is_known = |id: &str| english.contains_key(id) || terms.contains(id);
            let mut names = [entry.id].into_iter().chain(uses.quoted.iter().map(String::as_str));
            if let Some(name) = names.find(|id| !is_known(id)).map(str::to_owned).or(uses.unsupported) {
                return unknown(name);
            }
            // A term's variables are its own.
            let Some(Ok(original)) = english.get(entry.id).map(|&it| Uses::of(it)) else { return Ok(()) };
            let is_key = |key: &&str| PLURALS.contains(key) || original.choices.iter().any(|keys| keys.contains(key));
            let variable = uses.variables.difference(&original.variables).next().map(|name| format!("${name}"));
            let key = uses.choices.iter().flatten().find(|key| !is_key(key)).map(|key| format!("[{key}]"));
            variable.or(key).map_or(Ok(()), unknown)
        });
        match checked {
            Ok(()) => sound.extend([entry.source, "\n"]),
            Err(fault) => faults.push(fault),
        }
    }
    (sound, faults)
}
