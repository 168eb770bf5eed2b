use super::pack::{Draft, Pack};
use crate::puzzles::{Chapter, Puzzle};
use std::path::Path;
use std::sync::LazyLock;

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
