//! The window's language: which it is, its words, and the font that shows them.

use super::System;
use crate::frame::{self, ScriptFont};
use crate::jobs::{JobRunner, Pending};
use crate::language::{self, Catalog, Code, Fault, SHIPPED, nearest, proofread};
use crate::store::{OfferedLanguage, Paths, StoreError};
use std::path::PathBuf;

#[derive(Debug)]
pub enum LanguageTrouble {
    NotOffered(Code),
    NoFont(Code),
    Misnamed(PathBuf),
    NotRead(StoreError),
    /// The first in the file, and how many there are.
    Faults(PathBuf, Fault, usize),
}

struct Loaded {
    catalog: &'static Catalog,
    font: Option<ScriptFont>,
    offered: Vec<OfferedLanguage>,
    troubles: Vec<LanguageTrouble>,
}

pub struct Locale {
    paths: Paths,
    system: System,
    /// None for the system's.
    wanted: Option<Code>,
    loaded: Loaded,
    loading: Option<Pending<Loaded>>,
    /// The troubles that the player has heard of, since a file that is read again need not have changed.
    told: String,
}

impl Locale {
    /// Blocks on the disk, and on the search for a font.
    pub fn load(paths: Paths, system: System, wanted: Option<Code>) -> Locale {
        let loaded = load(&paths, &system, wanted.as_ref());
        let locale = Locale { paths, system, wanted, loaded, loading: None, told: String::new() };
        locale.activate();
        locale
    }

    /// Makes it this thread's language.
    pub fn activate(&self) {
        language::activate(self.loaded.catalog);
        frame::use_fonts(self.system.fonts, &self.loaded.catalog.code, self.loaded.font);
    }

    pub fn offered(&self) -> &[OfferedLanguage] {
        &self.loaded.offered
    }

    /// Which of those on offer answers to a code.
    pub fn place_of(&self, code: &Code) -> Option<usize> {
        let exact = self.offered().iter().position(|it| it.code == *code);
        exact.or_else(|| nearest(code, self.offered().iter().map(|it| it.code.as_str())))
    }

    /// What a language calls itself. None if that cannot be shown, for want of a font or until one is found.
    pub fn name_of(&self, code: &Code) -> Option<&str> {
        let language = &self.offered()[self.place_of(code)?];
        let is_spoken = language.code.as_str() == self.loaded.catalog.code;
        Some(&*language.name).filter(|name| is_spoken || frame::is_built_in(name))
    }

    #[cfg(any(test, feature = "devtools"))]
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// The player may have edited their file.
    pub fn reload(&mut self, jobs: &JobRunner) {
        let (paths, system, wanted) = (self.paths.clone(), self.system.clone(), self.wanted.clone());
        self.loading = Some(Pending::spawn("language", jobs, move || load(&paths, &system, wanted.as_ref())));
    }

    /// Follows the setting. Returns whether the words have just changed.
    pub fn follow(&mut self, wanted: Option<&Code>, jobs: &JobRunner) -> bool {
        if self.wanted.as_ref() != wanted {
            self.wanted = wanted.cloned();
            self.reload(jobs);
        }
        let before = self.loaded.catalog;
        if let Some(loaded) = self.loading.as_ref().and_then(Pending::poll) {
            (self.loaded, self.loading) = (loaded, None);
            if self.loaded.troubles.is_empty() {
                self.told.clear();
            }
        }
        self.activate();
        !std::ptr::eq(before, self.loaded.catalog)
    }

    pub fn take_troubles(&mut self) -> Vec<LanguageTrouble> {
        let troubles = std::mem::take(&mut self.loaded.troubles);
        let is_news = !troubles.is_empty() && std::mem::replace(&mut self.told, format!("{troubles:?}")) != self.told;
        if is_news { troubles } else { Vec::new() }
    }
}

fn load(paths: &Paths, system: &System, wanted: Option<&Code>) -> Loaded {
    let (offered, misnamed) = OfferedLanguage::all(paths);
    let mut troubles: Vec<_> = misnamed.into_iter().map(LanguageTrouble::Misnamed).collect();
    let find = |code| nearest(code, offered.iter().map(|it| it.code.as_str()));
    troubles.extend(wanted.filter(|code| find(code).is_none()).cloned().map(LanguageTrouble::NotOffered));
    let is_new = |&(at, code): &(usize, &Code)| !system.languages[..at].iter().any(|it| code.is_implied_by(it));
    let preferred = system.languages.iter().enumerate().filter(is_new).map(|(_, code)| code);
    let chosen = &offered[wanted.into_iter().chain(preferred).find_map(find).unwrap_or(0)];

    let file = chosen.read().map_err(|error| troubles.push(LanguageTrouble::NotRead(error))).unwrap_or_default();
    let (own, faults) = if file.is_empty() { Default::default() } else { proofread(&file) };
    if let Some((path, first)) = chosen.file.clone().zip(faults.first().cloned()) {
        troubles.push(LanguageTrouble::Faults(path.to_path_buf(), first, faults.len()));
    }
    let code = chosen.code.as_str();
    let shipped = nearest(&chosen.code, SHIPPED.iter().map(|it| it.code)).map(|index| &SHIPPED[index]);
    let Some(shipped) = shipped.map_or(Some(None), |it| (system.catalog)(it).map(Some)) else {
        return Loaded { catalog: Catalog::english(), font: None, offered, troubles };
    };
    let sample = shipped.map_or(&*own, |it| it.files[0]);
    let (catalog, font) = match ScriptFont::find(system.fonts, code, sample) {
        Ok(font) => (Catalog::of(code, shipped, &own), font),
        Err(frame::NoFont) => {
            troubles.push(LanguageTrouble::NoFont(chosen.code.clone()));
            (Catalog::english(), None)
        }
    };
    Loaded { catalog, font, offered, troubles }
}
