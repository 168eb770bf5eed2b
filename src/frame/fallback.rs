//! Which font draws each character: the built-in one, the language's, or one that is found for it.

use super::system_fonts::{self, FontSource, ScriptFont};
use super::typeface::{Typeface, Weight};
use crate::threads::{Pending, Waker};
use rustc_hash::FxHashMap;
use std::task::Poll;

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
        if known.is_some() || self.source == FontSource::None || self.found.contains_key(&(character, weight)) {
            return Poll::Ready(known);
        }
        if !self.wanted.contains(&(character, weight)) {
            self.wanted.push((character, weight));
        }
        Poll::Pending
    }

    /// Starts to look for the characters that were pending, unless a search is under way.
    pub fn search(&mut self, wake: &Waker) {
        if self.search.is_none() && !self.wanted.is_empty() {
            let (source, language, wanted) =
                (self.source.clone(), self.language.clone(), std::mem::take(&mut self.wanted));
            let find = move |(character, weight)| {
                ((character, weight), system_fonts::find(&source, &language, weight, &[character]))
            };
            self.search = Some(Pending::spawn("fonts", wake, move || wanted.into_iter().map(find).collect()));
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
