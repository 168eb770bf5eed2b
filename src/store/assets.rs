//! A player's own themes and language files. These calls wait for the disk, so they are not for the main thread.

use super::text::{decode, is_control, natural_order};
use super::{BUILT_IN_THEMES, Paths, StoreError, StorePath};
use crate::language::{Code, SHIPPED, name_in, nearest};
use std::path::PathBuf;

const MAX_THEME_FILE_BYTES: u64 = 64 << 20;

/// The built-in themes, then the player's.
pub fn theme_names(themes_dir: &StorePath) -> Vec<String> {
    let is_built_in = |name: &str| BUILT_IN_THEMES.contains(&name.to_lowercase().as_str());
    let folders = entries(themes_dir).filter(|(name, path)| path.is_folder() && !is_built_in(name));
    let mut own: Vec<String> = folders.map(|(name, _)| name).filter(|name| !name.contains(is_control)).collect();
    own.sort_by(|one, other| natural_order(one, other));
    BUILT_IN_THEMES.into_iter().map(str::to_owned).chain(own).collect()
}

pub struct ThemeFolder(StorePath);

impl ThemeFolder {
    pub fn find(themes_dir: &StorePath, name: &str) -> Option<ThemeFolder> {
        entry_in_any_case(themes_dir, name).filter(|folder| folder.is_folder()).map(ThemeFolder)
    }

    /// None if there is no such file.
    pub fn read(&self, name: &str) -> Option<Result<Vec<u8>, StoreError>> {
        entry_in_any_case(&self.0, name).map(|path| path.read(MAX_THEME_FILE_BYTES))
    }
}

fn entries(folder: &StorePath) -> impl Iterator<Item = (String, StorePath)> {
    folder.list().into_iter().filter_map(|path| Some((path.file_name()?.to_str()?.to_owned(), path)))
}

/// A theme made on Windows may say `1.PNG`.
fn entry_in_any_case(folder: &StorePath, wanted: &str) -> Option<StorePath> {
    entries(folder).find(|(name, _)| name.to_lowercase() == wanted.to_lowercase()).map(|(_, path)| path)
}

const MAX_LANGUAGE_BYTES: u64 = 512 << 10;
const MAX_NAME_CHARS: usize = 30;

/// A language that can be chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct OfferedLanguage {
    pub code: Code,
    /// In the language itself.
    pub name: String,
    /// The player's file, which adds it or mends it.
    pub file: Option<StorePath>,
}

impl OfferedLanguage {
    /// The shipped languages and then the player's; and the files whose names are no language's code.
    pub fn all(paths: &Paths) -> (Vec<OfferedLanguage>, Vec<PathBuf>) {
        let shipped = SHIPPED.iter().filter_map(|it| Some((it.code.parse().ok()?, it.name.to_owned())));
        let mut all: Vec<_> = shipped.map(|(code, name)| OfferedLanguage { code, name, file: None }).collect();
        let mut misnamed = Vec::new();
        for file in paths.languages_dir().list() {
            let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            // Notepad adds its own ending, and editors and macOS leave hidden files.
            let stem = name.trim_end_matches(".txt").strip_suffix(".ftl").filter(|stem| !stem.starts_with('.'));
            let Some(stem) = stem else { continue };
            let Some(code) = stem.parse::<Code>().ok().filter(|_| !stem.contains('.')) else {
                misnamed.push(file.to_path_buf());
                continue;
            };
            if let Some(known) = all.iter_mut().find(|known| known.code == code) {
                known.file.get_or_insert(file);
                continue;
            }
            let mut own = OfferedLanguage { name: code.to_string(), code, file: Some(file) };
            if let Some(name) = own.read().ok().as_deref().and_then(name_in) {
                own.name = name.chars().take(MAX_NAME_CHARS).collect();
            }
            all.push(own);
        }
        (all, misnamed)
    }

    /// For the command line.
    pub fn check(code: &Code, paths: &Paths) -> Result<(), String> {
        let (all, _) = OfferedLanguage::all(paths);
        let codes: Vec<_> = all.iter().map(|it| it.code.as_str()).collect();
        let unknown = || format!("there is no language `{code}`; the choices are {}", codes.join(", "));
        nearest(code, codes.iter().copied()).map(drop).ok_or_else(unknown)
    }

    /// The text of the player's file, which is empty if there is none.
    pub fn read(&self) -> Result<String, StoreError> {
        let Some(file) = &self.file else { return Ok(String::new()) };
        let (text, _) = decode(&file.read(MAX_LANGUAGE_BYTES)?);
        // Fluent takes no tab for a space, but editors indent with them.
        Ok(text.replace('\t', "    ").replace(|it| it != '\n' && is_control(it), ""))
    }
}
