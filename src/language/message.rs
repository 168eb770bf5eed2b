//! How code names a message. Its words are looked up when it is written, in the language then in use.

use super::catalog::catalog;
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

/// What can stand in a message. A number is written as the language does, and can choose a plural.
pub trait Variable: Display {
    fn number(&self) -> Option<i64> {
        None
    }
}

macro_rules! numeric {
    ($($integer:ty),*) => {$(
        impl Variable for $integer {
            fn number(&self) -> Option<i64> {
                Some(i128::try_from(*self).unwrap_or(i128::MAX).min(i64::MAX.into()) as i64)
            }
        }
    )*};
}
numeric!(i8, u8, u16, i32, u32, i64, u64, usize);

impl Variable for str {}
impl Variable for String {}
impl Variable for Message {}
impl<T: Display> Variable for Shown<T> {}
impl<T: Variable + ?Sized> Variable for &T {
    fn number(&self) -> Option<i64> {
        T::number(self)
    }
}

/// Anything else as a variable, just as it is displayed.
pub struct Shown<T>(pub T);

impl<T: Display> Display for Shown<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Text that is worked out only when it is written, so that building a frame allocates nothing.
pub fn lazy(write: impl Fn(&mut fmt::Formatter) -> fmt::Result) -> impl Display {
    struct Lazy<F>(F);
    impl<F: Fn(&mut fmt::Formatter) -> fmt::Result> Display for Lazy<F> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            self.0(f)
        }
    }
    Lazy(write)
}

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
