//! How code names a message. Its words are looked up when it is written, in the language then in use.

use super::catalog::catalog;
use super::variable::Variable;
use fluent_bundle::FluentValue;
use std::fmt::{self, Display};

/// Words that take no variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Its id in the catalog.
    Id(&'static str),
    /// Signs that are the same in every language.
    Verbatim(&'static str),
}

impl Message {
    pub fn as_str(self) -> &'static str {
        match self {
            Message::Id(id) => catalog().words(id),
            Message::Verbatim(signs) => signs,
        }
    }
}

impl From<&'static str> for Message {
    fn from(signs: &'static str) -> Message {
        Message::Verbatim(signs)
    }
}

impl AsRef<str> for Message {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Variable for Message {}

/// Fluent's own formatter allocates, so it is left only the messages that need more than variables and plurals.
pub fn write_message(f: &mut fmt::Formatter, id: &'static str, variables: &[(&str, &dyn Variable)]) -> fmt::Result {
    if catalog().parts(id, variables, &mut |_| Some(())).is_some() {
        return catalog().parts(id, variables, &mut |part| write!(f, "{part}").ok()).ok_or(fmt::Error);
    }
    let value = |it: &dyn Variable| it.number().map_or_else(|| it.to_string().into(), FluentValue::from);
    f.write_str(&catalog().format(id, &variables.iter().map(|&(name, it)| (name, value(it))).collect()))
}

/// `message!("id", count, name = value)` displays that message, with those as `$count` and `$name`.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)+) => {{
        let ($($name,)+) = ($($crate::language::tr!(@value $name $($value)?),)+);
        $crate::language::lazy(move |f| $crate::language::write_message(f, $id, &[$((stringify!($name), &$name)),+]))
    }};
}

/// `blocks(count: u32) = "blocks";` makes a function that passes `$count` to that message.
macro_rules! messages {
    ($($(#[$note:meta])* $name:ident($($variable:ident: $kind:ty),+) = $id:literal;)*) => {$(
        $(#[$note])*
        pub fn $name($($variable: $kind),+) -> impl std::fmt::Display {
            $crate::language::message!($id $(, $variable)+)
        }
    )*};
}

/// Like [`message!`], for an error: it is worded at once, and its numbers are written as they would be typed.
macro_rules! tr {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal) => { $crate::language::Message::Id($id).to_string() };
    ($id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::language::message!($id $(, $name = $crate::language::tr!(@value $name $($value)?).to_string())+).to_string()
    };
}

pub(crate) use message;
pub(crate) use messages;
pub(crate) use tr;

/// The system, libraries and the public modules word their errors in English. Other languages say less, in their own words.
pub fn in_english_or(error: impl Display, translated: String) -> String {
    if catalog().code.split('-').next() == Some("en") { error.to_string() } else { translated }
}
