//! One language's messages and numbers, and which language is in use.

use super::shipped::{SHIPPED, Shipped};
use super::variable::{Variable, lazy};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression as Inline, Pattern, PatternElement, Variant, VariantKey};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::Cell;
use std::fmt::{self, Display, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

// Fluent takes a bare function to write numbers with, so this is how that learns the catalog's way.
thread_local!(static NUMBERS: Cell<Numbers> = const { Cell::new(Numbers::BARE) });

type Variables<'a> = &'a [(&'a str, &'a dyn Variable)];
type Writer<'a> = &'a mut dyn FnMut(&dyn Display) -> Option<()>;

/// Words are handed out with no lifetime, so a catalog is kept for the rest of the run.
pub struct Catalog {
    pub code: String,
    pub numbers: Numbers,
    /// The messages that are only words. They stay slices of their file, where a syntax tree would take 300 bytes each.
    plain: Mutex<FxHashMap<&'static str, &'static str>>,
    bundle: FluentBundle<FluentResource>,
    plurals: Option<PluralRules>,
}

impl Catalog {
    pub fn english() -> &'static Catalog {
        static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(SHIPPED[0].code, SHIPPED[0].files));
        &ENGLISH
    }

    /// A shipped language with a player's [proofread](super::proofread) messages over it. Asking again makes no other.
    pub fn of(code: &str, shipped: Option<&Shipped>, own: &str) -> &'static Catalog {
        static MADE: Mutex<Vec<(&str, &Catalog)>> = Mutex::new(Vec::new());
        if !own.is_empty() || code == SHIPPED[0].code {
            // It stands in for what a player's file lacks, and is not to be parsed on the main thread for that.
            let english = Catalog::english();
            if own.is_empty() {
                return english;
            }
        }
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = made.iter().find(|(text, catalog)| *text == own && catalog.code == code) {
            return known;
        }
        let own = &*own.to_owned().leak();
        let catalog =
            Box::leak(Box::new(Catalog::new(code, &[shipped.map_or(&[][..], |it| it.files), &[own]].concat())));
        made.push((own, catalog));
        catalog
    }

    /// A later message replaces an earlier one of its id.
    fn new(code: &str, files: &[&'static str]) -> Catalog {
        let (mut plain, mut rest) = (FxHashMap::default(), FxHashMap::<&str, Entry>::default());
        for entry in files.iter().flat_map(|file| entries(file)) {
            match entry.plain() {
                Some(words) => _ = (plain.insert(entry.id, words), rest.remove(entry.id)),
                None => _ = (rest.insert(entry.id, entry), plain.remove(entry.id)),
            }
        }
        let mut source: String = rest.values().flat_map(|entry| [entry.source, "\n"]).collect();
        // Fluent must also have the plain messages that others quote.
        let placed = rest.values().flat_map(|entry| entry.source.split('{').skip(1));
        let quoted: FxHashSet<_> =
            placed.filter_map(|inside| plain.get_key_value(inside.split('}').next()?.trim())).collect();
        source.extend(quoted.into_iter().flat_map(|(id, words)| [id, " = ", words, "\n"]));
        source.shrink_to_fit();

        // Plurals go by the language alone.
        let language = code.split('-').next().and_then(|language| language.parse().ok());
        let mut bundle = FluentBundle::new_concurrent(vec![language.unwrap_or_default()]);
        let plurals = PluralRules::create(bundle.locales[0].clone(), PluralRuleType::CARDINAL).ok();
        // Lines are laid out from left to right, so a name needs no marks around it.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| {
            let (FluentValue::Number(number), mut written) = (value, String::new()) else { return None };
            NUMBERS.get().write(&mut written, number.value as i64).ok().map(|()| written)
        }));
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
        let mut catalog =
            Catalog { code: code.to_owned(), numbers: Numbers::BARE, plain: Mutex::new(plain), bundle, plurals };
        let separated_from = catalog.words("thousands-from").parse().unwrap_or_default();
        catalog.numbers = Numbers { separator: catalog.words("thousands-separator"), separated_from };
        catalog
    }

    /// A message that takes no variables.
    pub fn words(&self, id: &str) -> &'static str {
        let known = self.plain().get(id).copied();
        known.unwrap_or_else(|| {
            let words = self.format(id, &FluentArgs::new()).leak();
            self.plain().insert(id.to_owned().leak(), words);
            words
        })
    }

    /// In English, if this catalog cannot say it.
    pub fn format(&self, id: &str, variables: &FluentArgs) -> String {
        let own = self.try_format(id, variables, self.numbers);
        let text = own.or_else(|| Catalog::english().try_format(id, variables, self.numbers));
        debug_assert!(text.is_some(), "the catalog cannot say {id} with {variables:?}");
        text.unwrap_or_else(|| id.to_owned())
    }

    pub(super) fn try_format(&self, id: &str, variables: &FluentArgs, numbers: Numbers) -> Option<String> {
        let Some(message) = self.bundle.get_message(id) else { return self.plain().get(id).map(|&it| it.to_owned()) };
        let mut errors = Vec::new();
        NUMBERS.set(numbers);
        let text = self.bundle.format_pattern(message.value()?, Some(variables), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// Hands `write` a message piece by piece. None if it has more than words, variables, plurals and plain messages.
    pub(super) fn parts(&self, id: &str, variables: Variables, write: Writer) -> Option<()> {
        self.parts_of(self.bundle.get_message(id)?.value()?, variables, write)
    }

    fn parts_of(&self, pattern: &Pattern<&str>, variables: Variables, write: Writer) -> Option<()> {
        let variable = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1);
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => write(value),
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(Inline::VariableReference { id }) => match variable(id.name)?.number() {
                    Some(number) => write(&lazy(|f| self.numbers.write(f, number))),
                    None => write(&variable(id.name)?),
                },
                Expression::Inline(Inline::MessageReference { id, attribute: None }) => {
                    let words = self.plain().get(id.name).copied();
                    write(&words?)
                }
                Expression::Select { selector: Inline::VariableReference { id }, variants } => {
                    self.parts_of(&self.variant(variants, variable(id.name)?.number()?)?.value, variables, write)
                }
                _ => None,
            },
        })
    }

    fn variant<'a>(&self, variants: &'a [Variant<&'a str>], number: i64) -> Option<&'a Variant<&'a str>> {
        let plural = match self.plurals.as_ref()?.select(number).ok()? {
            PluralCategory::ZERO => "zero",
            PluralCategory::ONE => "one",
            PluralCategory::TWO => "two",
            PluralCategory::FEW => "few",
            PluralCategory::MANY => "many",
            PluralCategory::OTHER => "other",
        };
        let fits = |variant: &&Variant<&str>| match &variant.key {
            VariantKey::Identifier { name } => *name == plural,
            VariantKey::NumberLiteral { value } => value.parse() == Ok(number),
        };
        variants.iter().find(fits).or(variants.iter().find(|variant| variant.default))
    }

    fn plain(&self) -> MutexGuard<'_, FxHashMap<&'static str, &'static str>> {
        self.plain.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    /// Between the thousands.
    pub separator: &'static str,
    /// A smaller number has no separator.
    pub separated_from: u64,
}

impl Numbers {
    pub const BARE: Numbers = Numbers { separator: "", separated_from: 0 };

    pub fn write(self, out: &mut impl Write, value: i64) -> fmt::Result {
        out.write_str(if value < 0 { "−" } else { "" })?;
        match value.unsigned_abs() {
            small if small < self.separated_from => write!(out, "{small}"),
            large => self.write_in_threes(out, large),
        }
    }

    fn write_in_threes(self, out: &mut impl Write, value: u64) -> fmt::Result {
        if value < 1000 {
            return write!(out, "{value}");
        }
        self.write_in_threes(out, value / 1000)?;
        write!(out, "{}{:03}", self.separator, value % 1000)
    }
}

// Each thread has its own, so that tests can run side by side, and the command line stays English.
thread_local!(static IN_USE: Cell<Option<&'static Catalog>> = const { Cell::new(None) });

pub fn activate(catalog: &'static Catalog) {
    IN_USE.set(Some(catalog));
}

pub fn catalog() -> &'static Catalog {
    IN_USE.get().unwrap_or_else(Catalog::english)
}

/// A thread's language, to hand to another that works for it and may have an error to word.
#[derive(Clone, Copy)]
pub struct Inherited(Option<&'static Catalog>);

impl Inherited {
    pub fn from_this_thread() -> Inherited {
        Inherited(IN_USE.get())
    }

    pub fn adopt(self) {
        IN_USE.set(self.0);
    }
}

/// Work for a new thread, which is to use this one's language.
pub fn in_this_language(work: impl FnOnce() + Send) -> impl FnOnce() + Send {
    let language = Inherited::from_this_thread();
    move || {
        language.adopt();
        work();
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    /// From 1.
    pub line: usize,
    pub id: &'a str,
    /// All of it, id included.
    pub source: &'a str,
}

impl<'a> Entry<'a> {
    /// Its words, if it is one line of nothing else. Most are.
    pub fn plain(self) -> Option<&'a str> {
        let (_, words) = self.source.split_once('=')?;
        let is_plain = !self.id.starts_with('-') && !words.contains(['{', '}', '\n']);
        Some(words.trim_matches(' ')).filter(|words| is_plain && !words.is_empty())
    }
}

/// Cuts a Fluent file into its messages, without parsing them.
pub fn entries(file: &str) -> impl Iterator<Item = Entry<'_>> {
    let goes_on = |line: &&str| line.starts_with([' ', '\t', '\n', '{', '}', '[', '*']);
    let (mut lines, mut end) = (file.split_inclusive('\n').zip(1..).peekable(), 0);
    let parts = std::iter::from_fn(move || {
        let ((first, line), start) = (lines.next()?, end);
        end += first.len();
        // Whatever follows a comment is no part of it.
        while let Some((more, _)) = lines.next_if(|(next, _)| goes_on(next) && !first.starts_with('#')) {
            end += more.len();
        }
        let id = first.split('=').next().unwrap_or_default().trim();
        Some(Entry { line, id, source: file[start..end].trim_end_matches([' ', '\t', '\n']) })
    });
    parts.filter(|entry| !entry.source.is_empty() && !entry.source.starts_with('#'))
}

/// What a file calls its language.
pub fn name_in(file: &str) -> Option<&str> {
    entries(file).filter(|entry| entry.id == "language-name").last()?.plain()
}
