//! A player's packs. Every board in them is searched, so this is not for the main thread.

use super::pack::{Draft, Pack};
use crate::language::say;
use crate::puzzles::{Chapter, Grade};
use crate::rules::{Board, Score};
use crate::store::error::Verb;
use crate::store::text::{decode, shown};
use crate::store::{Paths, StoreError, disk, name_of, read_argument, read_limited};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const MAX_BYTES: u64 = 1 << 20;
const MAX_PACKS: usize = 50;

/// The packs in the data folder.
#[derive(Clone, Debug, Default)]
pub struct OwnPacks {
    /// In the order of their file names.
    pub chapters: Vec<Chapter>,
    /// One line each, with the file and the line.
    pub problems: Vec<String>,
    grades: HashMap<Board, Grade>,
}

/// One pack, searched.
pub struct Checked {
    /// Without the puzzles that are left out, and with wrong pars put right.
    pub chapter: Chapter,
    /// For each puzzle of `chapter`.
    pub grades: Vec<Grade>,
    pub problems: Vec<String>,
}

impl OwnPacks {
    /// Reads the folder afresh. Boards that it already has are not searched again.
    pub fn reloaded(self, paths: &Paths) -> OwnPacks {
        let mut own = OwnPacks { grades: self.grades, ..OwnPacks::default() };
        let mut files = pack_files(&paths.puzzles_dir()).unwrap_or_else(|error| {
            own.problems.extend((!error.is_not_found()).then(|| error.to_string()));
            Vec::new()
        });
        if let Some(extra) = files.get(MAX_PACKS) {
            own.problems.push(say!("too-many-packs", most = MAX_PACKS, path = shown(extra)));
            files.truncate(MAX_PACKS);
        }
        for file in files {
            // A notice has little room, and the folder is known.
            let name = Path::new(file.file_name().unwrap_or_default());
            let mut key = key_of(name);
            while own.chapters.iter().any(|chapter| chapter.key == key) {
                key.push('_');
            }
            let bytes = read_limited(&file, MAX_BYTES).map_err(|error| error.to_string());
            match bytes.and_then(|bytes| check(&bytes, name, key, &mut own.grades)) {
                Ok(Checked { chapter, problems, .. }) => {
                    own.problems.extend(problems);
                    own.chapters.extend(Some(chapter).filter(|chapter| !chapter.puzzles.is_empty()));
                }
                Err(problem) => own.problems.push(problem),
            }
        }
        own
    }
}

/// Checks a file named on the command line. The error is why none of it can be used.
pub fn check_pack(argument: &Path) -> Result<Checked, String> {
    let bytes = read_argument(argument, MAX_BYTES).map_err(|error| error.to_string())?;
    check(&bytes, name_of(argument), key_of(name_of(argument)), &mut HashMap::new())
}

/// Copies a pack in among the player's own, unless it is there already. Returns its name and its first puzzle that can
/// be played. No file is replaced.
pub fn install_pack(bytes: &[u8], name: &Path, paths: &Paths) -> Result<(String, Board), String> {
    let Pack { chapter, drafts } = Pack::parse(&decode(bytes).0, name, key_of(name), true)?;
    let playable = drafts.into_iter().find(|draft| settle_par(draft, Grade::of(&draft.board)).0.is_some());
    let first = playable.ok_or_else(|| say!("nothing-playable", file = shown(name)))?;
    let dir = paths.puzzles_dir();
    let files = pack_files(&dir).unwrap_or_default();
    if !files.iter().any(|file| read_limited(file, MAX_BYTES).is_ok_and(|there| there == bytes)) {
        if files.len() >= MAX_PACKS {
            return Err(say!("packs-full", path = shown(&dir), most = MAX_PACKS));
        }
        // A leading dot would hide it.
        let stem = name.file_stem().unwrap_or_default().to_string_lossy();
        let stem = Some(stem.trim_start_matches('.')).filter(|stem| !stem.is_empty()).unwrap_or("pack");
        for copy in 1.. {
            let file = if copy == 1 { format!("{stem}.toml") } else { format!("{stem}-{copy}.toml") };
            if disk::create(&dir.join(file), bytes).map_err(|error| error.to_string())? {
                break;
            }
        }
    }
    Ok((chapter.name, first.board))
}

fn pack_files(dir: &Path) -> Result<Vec<PathBuf>, StoreError> {
    // Editors and macOS leave hidden files beside the real ones.
    let is_pack = |name: String| name.to_lowercase().ends_with(".toml") && !name.starts_with('.');
    let files = std::fs::read_dir(dir).map_err(StoreError::io(Verb::Read, dir))?.flatten();
    let mut files: Vec<_> =
        files.filter(|it| is_pack(it.file_name().to_string_lossy().into())).map(|it| it.path()).collect();
    files.sort();
    Ok(files)
}

/// `My Pack.toml` is `my-my-pack`.
fn key_of(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = stem.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    [Chapter::OWN_KEYS].into_iter().chain(words).collect::<Vec<_>>().join("-")
}

fn check(bytes: &[u8], path: &Path, key: String, known: &mut HashMap<Board, Grade>) -> Result<Checked, String> {
    let Pack { mut chapter, drafts } = Pack::parse(&decode(bytes).0, path, key, true)?;
    let (mut grades, mut problems) = (Vec::new(), Vec::new());
    for draft in &drafts {
        let grade = *known.entry(draft.board.clone()).or_insert_with(|| Grade::of(&draft.board));
        let (par, problem) = settle_par(draft, grade);
        let twin = chapter.puzzles.iter().find(|it| it.board == draft.board);
        let repeat = twin.map(|twin| say!("same-board-as", name = twin.name));
        if let (Some(par), None) = (par, twin) {
            chapter.puzzles.push(draft.with_par(par, &chapter.key));
            grades.push(grade);
        }
        let placed = |problem| {
            say!("at-line", file = shown(path), line = draft.line, message = format!("`{}`: {problem}", draft.name))
        };
        problems.extend(draft.doubts.iter().cloned().chain(repeat.or(problem)).map(placed));
    }
    Ok(Checked { chapter, grades, problems })
}

/// The par to play by, if the puzzle can be played, and what is wrong with it.
fn settle_par(draft: &Draft, grade: Grade) -> (Option<Score>, Option<String>) {
    match (grade, draft.par) {
        (Grade::Impossible, _) => (None, Some(say!("not-clearable"))),
        (Grade::Unknown, None) => (None, Some(say!("no-line-found"))),
        (Grade::Exact(par, _), Some(stated)) if stated != par => (Some(par), Some(say!("par-is", par, stated))),
        (Grade::BestKnown(par), Some(stated)) if stated < par => {
            (Some(par), Some(say!("par-is-at-least", par, stated)))
        }
        (_, Some(par)) | (Grade::Exact(par, _) | Grade::BestKnown(par), None) => (Some(par), None),
    }
}
