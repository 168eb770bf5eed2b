//! Puzzle packs: the shipped ones, and a player's own in `puzzles/` in the data folder. Those are read at once, and
//! searched a few boards at a time. Neither is for the main thread.

mod pack;
#[cfg(test)]
mod tests;

pub use pack::shipped_chapters;

use crate::language::tr;
use crate::puzzles::{Chapter, Grade, Puzzle, Standing};
use crate::rules::{Board, Score};
use crate::store::text::{decode, is_control, natural_order, shown};
use crate::store::{Mistake, Paths, Progress, StoreError, StorePath};
use pack::{Draft, Pack};
use std::collections::HashMap;
use std::path::Path;

const MAX_BYTES: u64 = 1 << 20;
const MAX_PACKS: usize = 50;
/// At 4 bytes each, they fit in any file name.
const MAX_STEM_CHARS: usize = 60;
const MAX_GRADES_BYTES: u64 = 32 << 20;
/// Small boards are searched together up to this many blocks, so that each does not cost a write.
const BLOCKS_AT_ONCE: u32 = 90;

#[derive(Default)]
pub struct OwnPacks {
    /// In the order of their file names, without the puzzles that are left out, and with wrong pars put right.
    pub chapters: Vec<Chapter>,
    /// One line each, with the file and the line.
    pub problems: Vec<String>,
    /// Likewise, for what does no harm.
    pub notices: Vec<String>,
    packs: Vec<Pack>,
    unreadable: Vec<String>,
    grades: HashMap<Board, Grade>,
    /// Where `grades` is kept from one run to the next.
    grades_file: Option<StorePath>,
}

impl OwnPacks {
    /// Reads the data folder afresh, and searches nothing.
    pub fn reloaded(self, paths: &Paths) -> OwnPacks {
        let grades_file = paths.data.join("pars.json");
        let kept = grades_file.read(MAX_GRADES_BYTES).unwrap_or_default();
        let mut own = OwnPacks { grades: self.grades, grades_file: Some(grades_file), ..OwnPacks::default() };
        own.grades.extend(serde_json::from_slice::<Vec<(Board, Grade)>>(&kept).unwrap_or_default());
        let mut files = pack_files(&paths.puzzles_dir()).unwrap_or_else(|error| {
            own.unreadable.extend((!error.is_not_found()).then(|| error.to_string()));
            Vec::new()
        });
        if let Some(extra) = files.get(MAX_PACKS) {
            own.unreadable.push(tr!("too-many-packs", most = MAX_PACKS, path = shown(extra)));
            files.truncate(MAX_PACKS);
        }
        for file in files {
            // A notice has little room, and the folder is known.
            let name = Path::new(file.file_name().unwrap_or_default());
            let mut key = key_of(name);
            while own.packs.iter().any(|pack| pack.chapter.key == key) {
                key.push('_');
            }
            match file.read(MAX_BYTES) {
                Ok(bytes) => own.packs.push(Pack::parse(&decode(&bytes).0, name, &key, true)),
                Err(error) => own.unreadable.push(error.to_string()),
            }
        }
        own.settled()
    }

    /// Just the pack that is named on the command line.
    pub fn of_argument(name: &StorePath) -> Result<OwnPacks, StoreError> {
        let text = decode(&name.read(MAX_BYTES)?).0;
        Ok(OwnPacks { packs: vec![Pack::parse(&text, name, &key_of(name), true)], ..OwnPacks::default() }.settled())
    }

    /// One board or a few that have no par yet: `wanted` first, and then the smallest.
    pub fn next_to_search(&self, wanted: Option<&Board>) -> Vec<Board> {
        let puzzles = self.chapters.iter().flat_map(|chapter| &chapter.puzzles);
        let mut boards: Vec<&Board> = puzzles.filter(|it| !it.has_par()).map(|it| &it.board).collect();
        boards.sort_by_cached_key(|board| (Some(*board) != wanted, board.block_count()));
        let mut blocks = 0;
        let fits = |(index, board): &(usize, &Board)| {
            blocks += board.block_count();
            *index == 0 || blocks <= BLOCKS_AT_ONCE
        };
        boards.into_iter().enumerate().take_while(fits).map(|(_, board)| board.clone()).collect()
    }

    /// Searches those here and now.
    pub fn searched_further(self, wanted: Option<&Board>) -> OwnPacks {
        let grades = self.next_to_search(wanted).iter().map(|it| (it.clone(), Grade::of(it))).collect();
        self.with_grades(grades)
    }

    pub fn with_grades(mut self, grades: Vec<(Board, Grade)>) -> OwnPacks {
        self.grades.extend(grades);
        if let (Some(file), Ok(json)) = (&self.grades_file, serde_json::to_vec(&Vec::from_iter(&self.grades))) {
            // It only saves time, so a disk that refuses it loses nothing.
            file.write(&json).ok();
        }
        self.settled()
    }

    pub fn grade(&self, board: &Board) -> Option<Grade> {
        self.grades.get(board).copied()
    }

    /// Fills in the public fields, from the packs and the grades so far.
    fn settled(mut self) -> OwnPacks {
        (self.chapters, self.problems, self.notices) = (Vec::new(), self.unreadable.clone(), Vec::new());
        for pack in &self.packs {
            let (mut chapter, mut mistakes) = (pack.chapter.clone(), pack.mistakes.clone());
            for draft @ Draft { line, puzzle, .. } in &pack.drafts {
                let (par, problem) = match chapter.puzzles.iter().find(|it| it.board == puzzle.board) {
                    Some(twin) => (None, Some(tr!("same-board-as", name = twin.name))),
                    None => self.grade(&puzzle.board).map_or((Some(0), None), |grade| settle_par(draft, grade)),
                };
                chapter.puzzles.extend(par.map(|par| Puzzle { par, ..puzzle.clone() }));
                mistakes.extend(problem.map(|it| Mistake { line: *line, message: format!("`{}`: {it}", puzzle.name) }));
            }
            mistakes.sort();
            self.problems.extend(mistakes.iter().map(|it| it.in_file(&pack.file)));
            self.notices.extend(pack.unknown_keys.iter().map(|it| it.in_file(&pack.file)));
            self.chapters.extend(Some(chapter).filter(|chapter| !chapter.puzzles.is_empty()));
        }
        self
    }
}

/// Copies a pack in among the player's own, unless it is there already. Returns its name and its first puzzle that can
/// be played. No file is replaced.
pub fn install_pack(bytes: &[u8], name: &Path, paths: &Paths) -> Result<(String, Board), String> {
    let pack = Pack::parse(&decode(bytes).0, name, "", true);
    let is_playable = |draft: &Draft| settle_par(draft, Grade::of(&draft.puzzle.board)).0.is_some();
    let first = pack.drafts.into_iter().find(is_playable).ok_or_else(|| match pack.mistakes.first() {
        Some(mistake) => mistake.in_file(name),
        None => tr!("nothing-playable", file = shown(name)),
    })?;
    add_pack(bytes, name, paths).map_err(|error| error.to_string())?;
    Ok((pack.chapter.name, first.puzzle.board))
}

/// The same with no look inside. Returns whether it is new.
pub fn add_pack(bytes: &[u8], name: &Path, paths: &Paths) -> Result<bool, StoreError> {
    let dir = paths.puzzles_dir();
    let files = pack_files(&dir).unwrap_or_default();
    if files.iter().any(|file| file.read(MAX_BYTES).is_ok_and(|there| there == bytes)) {
        return Ok(false);
    } else if files.len() >= MAX_PACKS {
        return Err(StoreError::PacksFull(dir.to_path_buf(), MAX_PACKS));
    }
    // A leading dot would hide it, and the name may come from another system.
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.trim_start_matches('.').chars().filter(|&it| !is_control(it) && !r#"<>:"/\|?*"#.contains(it));
    let stem: String = stem.take(MAX_STEM_CHARS).collect();
    dir.add(if stem.is_empty() { "pack" } else { &stem }, "toml", bytes).map(|_| true)
}

/// The name and the bytes of each of the player's own.
pub fn read_packs(paths: &Paths) -> Result<Vec<(String, Vec<u8>)>, StoreError> {
    let read =
        |file: &StorePath| Ok((file.file_name().unwrap_or_default().to_string_lossy().into(), file.read(MAX_BYTES)?));
    pack_files(&paths.puzzles_dir()).unwrap_or_default().iter().take(MAX_PACKS).map(read).collect()
}

fn pack_files(dir: &StorePath) -> Result<Vec<StorePath>, StoreError> {
    // Editors and macOS leave hidden files beside the real ones.
    let is_pack = |name: String| name.to_lowercase().ends_with(".toml") && !name.starts_with('.');
    let mut files = dir.try_list()?;
    files.retain(|file| is_pack(file.file_name().unwrap_or_default().to_string_lossy().into()));
    files.sort_by(|one, other| {
        natural_order(&one.with_extension("").to_string_lossy(), &other.with_extension("").to_string_lossy())
    });
    Ok(files)
}

/// `My Pack.toml` is `my-my-pack`.
fn key_of(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = stem.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    [Chapter::OWN_KEYS].into_iter().chain(words).collect::<Vec<_>>().join("-")
}

/// The par to play by, if the puzzle can be played, and what is wrong with it. Some known line always makes that par.
fn settle_par(draft: &Draft, grade: Grade) -> (Option<Score>, Option<String>) {
    let par = match (grade, draft.shown_score) {
        (Grade::Impossible, _) => return (None, Some(tr!("not-clearable"))),
        (Grade::Unknown, None) => return (None, Some(tr!("no-line-found"))),
        (Grade::Exact(par, _), _) | (Grade::Unknown, Some(par)) => par,
        (Grade::BestKnown(found), shown) => found.max(shown.unwrap_or(0)),
    };
    let problem = draft.stated_par.filter(|&stated| stated != par).map(|stated| match grade {
        Grade::Exact(..) => tr!("par-is", par, stated),
        _ if stated < par => tr!("par-is-at-least", par, stated),
        _ => tr!("par-not-found", par, stated),
    });
    (Some(par), problem)
}

impl Progress {
    /// On the shipped puzzles.
    pub fn stars(&self) -> usize {
        let earned = |board: &Board| self.puzzle(board).map_or(0, |result| result.stars);
        Standing { chapters: shipped_chapters(), earned }.total().0
    }
}
