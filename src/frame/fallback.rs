//! Which font draws each character: the built-in one, the language's, or one that is found for it.

use super::typeface::{Typeface, Weight};
use crate::host::Fonts;
use crate::jobs::{JobRunner, Pending, lock};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Mutex;
use std::task::Poll;

/// With none, there is only the built-in font.
pub type FontSource = Option<&'static dyn Fonts>;

/// The font of a language whose letters are not built in.
#[derive(Clone, Copy, PartialEq)]
pub struct ScriptFont {
    pub(super) regular: &'static Typeface,
    pub(super) bold: &'static Typeface,
}

pub struct NoFont;

pub fn is_built_in(text: &str) -> bool {
    text.chars().all(|character| Weight::Bold.built_in().has(character))
}

impl ScriptFont {
    /// One that has nearly all the letters of `sample`. None if the built-in font has.
    pub fn find(source: FontSource, language: &str, sample: &str) -> Result<Option<ScriptFont>, NoFont> {
        let letters: FxHashSet<char> = sample.chars().filter(|it| !it.is_ascii() && it.is_alphabetic()).collect();
        let lacking: Vec<char> = letters.into_iter().filter(|&it| !Weight::Regular.built_in().has(it)).collect();
        if lacking.is_empty() {
            return Ok(None);
        }
        let in_weight = |weight| find_typeface(source, language, weight, &lacking).ok_or(NoFont);
        Ok(Some(ScriptFont { regular: in_weight(Weight::Regular)?, bold: in_weight(Weight::Bold)? }))
    }
}

fn find_typeface(source: FontSource, language: &str, weight: Weight, wanted: &[char]) -> Option<&'static Typeface> {
    /// The address of its file, its index there and its weight.
    type Key = (usize, u32, Weight);
    static OPENED: Mutex<Vec<(Key, &Typeface)>> = Mutex::new(Vec::new());
    let (file, index) = source?.find(language, weight.number(), wanted)?;
    let (key, mut opened) = ((file.as_ptr().addr(), index, weight), lock(&OPENED));
    if let Some(&(_, known)) = opened.iter().find(|known| known.0 == key) {
        return Some(known);
    }
    let typeface = Box::leak(Box::new(Typeface::new(file, index, Some(weight))?));
    opened.push((key, typeface));
    Some(typeface)
}

type Wanted = (char, Weight);
type Found = Vec<(Wanted, Option<&'static Typeface>)>;

#[derive(Default)]
pub(super) struct Fallback {
    pub source: FontSource,
    pub language: String,
    pub script_font: Option<ScriptFont>,
    found: FxHashMap<Wanted, Option<&'static Typeface>>,
    wanted: Vec<Wanted>,
    search: Option<Pending<Found>>,
}

impl Fallback {
    pub fn new(source: FontSource, language: String, script_font: Option<ScriptFont>) -> Fallback {
        Fallback { source, language, script_font, ..Fallback::default() }
    }

    /// Ready with none if no font has it.
    pub fn typeface(&mut self, character: char, weight: Weight) -> Poll<Option<&'static Typeface>> {
        // The shaper makes up any kind of space.
        if character.is_whitespace() {
            return Poll::Ready(Some(weight.built_in()));
        }
        let script = self.script_font.map(|font| if weight == Weight::Bold { font.bold } else { font.regular });
        let found = self.found.iter().filter(|(wanted, _)| wanted.1 == weight).filter_map(|(_, &font)| font);
        let known = [weight.built_in()].into_iter().chain(script).chain(found).find(|font| font.has(character));
        if known.is_some() || self.source.is_none() || self.found.contains_key(&(character, weight)) {
            return Poll::Ready(known);
        }
        if !self.wanted.contains(&(character, weight)) {
            self.wanted.push((character, weight));
        }
        Poll::Pending
    }

    /// Starts to look for the characters that were pending, unless a search is under way.
    pub fn search(&mut self, jobs: &JobRunner) {
        if self.search.is_none() && !self.wanted.is_empty() {
            let (source, language, wanted) = (self.source, self.language.clone(), std::mem::take(&mut self.wanted));
            let find = move |(character, weight)| {
                ((character, weight), find_typeface(source, &language, weight, &[character]))
            };
            self.search = Some(Pending::spawn("fonts", jobs, move || wanted.into_iter().map(find).collect()));
        }
    }

    /// Returns whether a search has ended, so that text is to be shaped again.
    pub fn collect(&mut self) -> bool {
        let Some(found) = self.search.as_ref().and_then(Pending::poll) else { return false };
        self.found.extend(found);
        self.wanted.clear();
        self.search = None;
        true
    }
}
