//! A player's themes on disk. These calls wait for the disk, so they are not for the main thread.

use super::text::{is_control, natural_order};
use super::{BUILT_IN_THEMES, StoreError, StorePath};

const MAX_FILE_BYTES: u64 = 64 << 20;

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
        entry_in_any_case(&self.0, name).map(|path| path.read(MAX_FILE_BYTES))
    }
}

fn entries(folder: &StorePath) -> impl Iterator<Item = (String, StorePath)> {
    folder.list().into_iter().filter_map(|path| Some((path.file_name()?.to_str()?.to_owned(), path)))
}

/// A theme made on Windows may say `1.PNG`.
fn entry_in_any_case(folder: &StorePath, wanted: &str) -> Option<StorePath> {
    entries(folder).find(|(name, _)| name.to_lowercase() == wanted.to_lowercase()).map(|(_, path)| path)
}
