//! One pack as it is written, before any search.

use crate::language::tr;
use crate::puzzles::{Chapter, Puzzle};
use crate::rules::{Board, Classic, ClassicRules, Command, Score};
use crate::store::Mistake;
use crate::store::boards::{ReadError, Text, TypedBoard};
use crate::store::document::{self, Node};
use crate::store::text::{is_blank, is_control};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

const MAX_PUZZLES: usize = 120;
const MAX_NAME_CHARS: usize = 24;
const MAX_TEXT_CHARS: usize = 100;

pub struct Pack {
    /// For messages.
    pub file: PathBuf,
    /// With no puzzles yet.
    pub chapter: Chapter,
    pub drafts: Vec<Draft>,
    /// What could not be read, and is left out.
    pub mistakes: Vec<Mistake>,
    /// Keys that mean nothing here, which do no harm.
    pub unknown_keys: Vec<Mistake>,
}

/// A puzzle whose board may not be clearable.
pub struct Draft {
    pub line: usize,
    /// With no par yet.
    pub puzzle: Puzzle,
    /// It may be wrong.
    pub stated_par: Option<Score>,
    /// What its `moves` make. They clear the board.
    pub shown_score: Option<Score>,
}

impl Pack {
    pub fn parse(text: &str, file: &Path, key: &str, is_own: bool) -> Pack {
        let text = document::mended(text);
        let headings: Vec<usize> =
            (1..).zip(text.lines()).filter(|it| it.1.trim().starts_with("[[")).map(|it| it.0).collect();
        let empty = || {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let name = stem.chars().filter(|&it| !is_control(it)).take(MAX_NAME_CHARS).collect();
            let chapter = Chapter { key: key.to_owned(), name, text: String::new(), is_own, puzzles: Vec::new() };
            Pack { file: file.to_owned(), chapter, drafts: Vec::new(), mistakes: Vec::new(), unknown_keys: Vec::new() }
        };
        let (pack, mut mistakes) = document::read(&text, &["puzzle", "puzzles"], |root| {
            let mut pack = empty();
            for entry in root.entries()? {
                match entry.one_of(&["name", "text", "puzzle", "puzzles"]) {
                    Ok("name") => pack.chapter.name = label(entry, MAX_NAME_CHARS)?.unwrap_or(pack.chapter.name),
                    Ok("text") => pack.chapter.text = label(entry, MAX_TEXT_CHARS)?.unwrap_or_default(),
                    Ok(_) => {
                        for table in entry.items() {
                            // A puzzle that is left out keeps its number, so that the IDs after it do not change.
                            let place = headings.partition_point(|&line| line <= table.line);
                            pack.add(table, place.max(pack.drafts.len() + 1))?;
                        }
                    }
                    // It may be a misspelled `[[puzzle]]`.
                    Err(unknown) if entry.items().iter().any(|item| item.get("board").is_some()) => {
                        return Err(unknown);
                    }
                    Err(unknown) => pack.ignore(unknown),
                }
            }
            Ok(pack)
        });
        let pack = pack.unwrap_or_else(empty);
        if pack.drafts.is_empty() && mistakes.is_empty() {
            mistakes.push(Mistake { line: 1, message: tr!("pack-empty") });
        }
        Pack { mistakes, ..pack }
    }

    fn ignore(&mut self, unknown: Mistake) {
        if self.unknown_keys.iter().all(|told| told.message != unknown.message) {
            self.unknown_keys.push(unknown);
        }
    }

    fn add(&mut self, table: &Node, number: usize) -> Result<(), Mistake> {
        if number > MAX_PUZZLES {
            return Err(table.mistake(tr!("too-many-puzzles", most = MAX_PUZZLES)));
        }
        let (mut name, mut stated_par) = (None, None);
        for entry in table.entries()? {
            match entry.one_of(&["name", "par", "board", "moves"]) {
                Ok("name") => name = label(entry, MAX_NAME_CHARS)?,
                Ok("par") => stated_par = Some(entry.whole(0..=100_000_000)?),
                Ok(_) => {}
                // It may be a misspelled `board`.
                Err(unknown) if table.get("board").is_none() => return Err(unknown),
                Err(unknown) => self.ignore(unknown),
            }
        }
        let written = table.get("board").ok_or_else(|| table.mistake(tr!("puzzle-without-board")))?;
        let TypedBoard { mut board, by_alphabet: mut former_board, .. } = board(written)?;
        former_board.iter_mut().chain([&mut board]).for_each(|board| drop(board.close_columns()));
        let shown = |moves: &Node| score_of(moves, &board).ok_or_else(|| moves.mistake(tr!("moves-do-not-clear")));
        let shown_score = table.get("moves").map(shown).transpose()?;
        let (id, name) =
            (format!("{}-{number}", self.chapter.key), name.unwrap_or_else(|| tr!("unnamed-puzzle", number)));
        let puzzle = Puzzle { id, number, name, board, former_board, par: 0 };
        self.drafts.push(Draft { line: table.line, puzzle, stated_par, shown_score });
        Ok(())
    }
}

/// None unless the moves clear the board. They are a move list in quotes, or a list of pairs.
fn score_of(moves: &Node, board: &Board) -> Option<Score> {
    let mut game = Classic::new(ClassicRules::default(), board.clone());
    for typed in Text::new(Path::new(""), moves.text().unwrap_or(moves.written).as_bytes()).moves().ok()? {
        game.apply(Command::Click(typed.pos())).ok()?;
    }
    game.board().is_empty().then(|| game.score())
}

/// Text of several lines, or a list of rows.
fn board(node: &Node) -> Result<TypedBoard, Mistake> {
    let parts = node.items();
    let text = parts.iter().map(Node::text).collect::<Result<Vec<_>, _>>()?.join("\n");
    // Blank lines above it, so that a message which names another row gives its line in the pack.
    let above = parts.first().map_or(0, |first| first.line_of_row(1) - 1);
    let tolerant = || Text::new(Path::new("this"), ("\n".repeat(above) + &text).as_bytes()).board(None);
    let strict = Board::from_rows(&text.lines().collect::<Vec<_>>());
    match strict.map(TypedBoard::from).or_else(|_| tolerant()) {
        Ok(typed) if typed.board.is_empty() => Err(node.mistake(tr!("board-empty"))),
        Ok(read) => Ok(read),
        Err(ReadError::Line { line, message, .. }) => {
            let row = line.saturating_sub(above).max(1);
            Err(match parts {
                [whole] => Mistake { line: whole.line_of_row(row), message },
                rows => rows.get(row - 1).unwrap_or(node).mistake(message),
            })
        }
        Err(error) => Err(node.mistake(error.to_string())),
    }
}

/// None if it is blank.
fn label(node: &Node, most: usize) -> Result<Option<String>, Mistake> {
    let text = node.text()?.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.chars().count() > most || text.chars().any(is_control) {
        return Err(node.must_be(&tr!("wanted-label", most)));
    }
    Ok(Some(text).filter(|text| !text.chars().all(is_blank)))
}

macro_rules! packs {
    ($($key:literal),+) => { [$(($key, include_str!(concat!("../../../assets/puzzles/", $key, ".toml")))),+] };
}

/// In the order of play.
const PACKS: [(&str, &str); 11] =
    packs!["fall", "close", "picture", "order", "strand", "wait", "save", "meet", "break", "key", "master"];

/// They are read at the first call. Their pars are taken on trust, as the tests prove them.
pub fn shipped_chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<[Chapter; PACKS.len()]> = LazyLock::new(|| {
        PACKS.map(|(key, text)| {
            let pack = Pack::parse(text, Path::new(key), key, false);
            let puzzle = |draft: Draft| Some(Puzzle { par: draft.stated_par?, ..draft.puzzle });
            Chapter { puzzles: pack.drafts.into_iter().filter_map(puzzle).collect(), ..pack.chapter }
        })
    });
    &*CHAPTERS
}
