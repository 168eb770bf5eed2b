//! One language's messages.

use super::numbers::Numbers;
use super::shipped::ENGLISH;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::sync::{LazyLock, Mutex, PoisonError};

pub struct Catalog {
    bundle: FluentBundle<FluentResource>,
    /// Messages without variables that are more than one piece of text, put together once.
    joined: Mutex<FxHashMap<&'static str, &'static str>>,
}

impl Catalog {
    pub fn english() -> &'static Catalog {
        static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
            let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| {
                let fluent_bundle::FluentValue::Number(number) = value else { return None };
                let mut written = String::new();
                Catalog::english().numbers().write(&mut written, number.value as i64).ok().map(|()| written)
            }));
            for &source in ENGLISH {
                let resource = FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| errors);
                bundle.add_resource(resource.expect("the English catalog is valid")).expect("no id is there twice");
            }
            Catalog { bundle, joined: Mutex::default() }
        });
        &CATALOG
    }

    pub fn numbers(&'static self) -> Numbers {
        let separated_from = self.plain("thousands-from").parse().unwrap_or_default();
        Numbers { separator: self.plain("thousands-separator"), separated_from }
    }

    /// A message that takes no variables.
    pub fn plain(&'static self, id: &'static str) -> &'static str {
        let mut joined = self.joined.lock().unwrap_or_else(PoisonError::into_inner);
        joined.get(id).copied().unwrap_or_else(|| match self.format(id, None) {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => joined.entry(id).or_insert(text.leak()),
        })
    }

    pub fn format(&'static self, id: &'static str, variables: Option<&FluentArgs>) -> Cow<'static, str> {
        let (pattern, mut errors) = (self.bundle.get_message(id).and_then(|message| message.value()), Vec::new());
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, variables, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "the catalog cannot say {id}: {errors:?}");
        text.unwrap_or(id.into())
    }
}
