//! Links: a page's address, and a fragment that names a game. docs/formats.md lists them.

mod code;
#[cfg(test)]
mod tests;

pub use code::LinkError;

use super::{Config, Difficulty, SavedGame, shipped_chapters};
use crate::rules::{Board, GameNumber, Mode};
use code::MOST_CHARS;
use jiff::civil::Date;
use percent_encoding::percent_decode_str;

/// Of a message that a link is looked for in.
const MOST_PASTED_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// With no date, today's.
    Daily(Option<Date>),
    Game(Difficulty, GameNumber),
    Puzzle(Board),
    /// A game with its own score as the one to beat. It has no moves if that is unconfirmed.
    Challenge(Box<SavedGame>),
}

impl Link {
    /// The link in a message. A challenge comes first, since the words around it may have hashtags.
    pub fn find(message: &str) -> Result<Link, LinkError> {
        if message.len() > MOST_PASTED_BYTES {
            return Err(LinkError::TooLong);
        }
        let message = percent_decode_str(message).decode_utf8_lossy();
        let fragments = || message.split('#').skip(1);
        match fragments().find_map(|it| it.strip_prefix("c/")) {
            Some(code) => code::read(code).map(|game| Link::Challenge(Box::new(game))),
            None => {
                let longest_first = |it: &&str| std::cmp::Reverse(path_in(it).len());
                let ours = fragments().filter(|it| is_ours(&path_in(it))).min_by_key(longest_first);
                Link::of_path(ours.ok_or(LinkError::NoLink)?)
            }
        }
    }

    /// For a friend to beat this game. Without its moves, if they do not fit.
    pub fn to(game: &SavedGame, address: &str) -> Result<String, LinkError> {
        if !Mode::SCORED.contains(&game.mode()) {
            return Err(LinkError::NoScore);
        }
        let links = [true, false].into_iter().map(|has_moves| format!("{address}#c/{}", code::write(game, has_moves)));
        links.into_iter().find(|link| link.chars().count() <= MOST_CHARS).ok_or(LinkError::TooLong)
    }

    fn of_path(fragment: &str) -> Result<Link, LinkError> {
        let path = path_in(fragment);
        // As in 1,234, where the first digits alone would be another game.
        let rest = fragment.get(path.len()..).unwrap_or_default();
        let goes_on =
            rest.strip_prefix([',', '.', '\'']).is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()));
        let game = |mode: &str, difficulty: &str, number: &str| {
            let mode = Mode::ALL.into_iter().find(|it| it.key() == mode)?;
            Some(Link::Game(Config::default().difficulty(mode, difficulty)?.clone(), GameNumber(number.parse().ok()?)))
        };
        let puzzle = |id| {
            let mut all = shipped_chapters().iter().flat_map(|chapter| &chapter.puzzles);
            all.find(|puzzle| puzzle.id == id).map(|puzzle| Link::Puzzle(puzzle.board.clone()))
        };
        let link = match path.split('/').collect::<Vec<_>>()[..] {
            _ if goes_on => None,
            ["c"] | ["c", ""] | [_, ""] => return Err(LinkError::Damaged),
            ["daily"] => Some(Link::Daily(None)),
            ["daily", day] | ["daily", day, ""] => {
                day.parse().ok().filter(|_| day.len() == "2026-03-14".len()).map(|day| Link::Daily(Some(day)))
            }
            ["puzzle", id] | ["puzzle", id, ""] => puzzle(id),
            [mode, number] | [mode, number, ""] => game(mode, Difficulty::NORMAL, number),
            [mode, difficulty, number] | [mode, difficulty, number, ""] => game(mode, difficulty, number),
            _ => None,
        };
        link.ok_or_else(|| LinkError::Unknown(format!("#{path}")))
    }
}

/// A fragment up to the first character that cannot be part of it.
fn path_in(fragment: &str) -> String {
    let path = fragment.split(|it: char| !it.is_ascii_alphanumeric() && !"/-_".contains(it)).next().unwrap_or_default();
    path.trim_end_matches(['-', '_']).to_ascii_lowercase()
}

fn is_ours(path: &str) -> bool {
    let first = path.split('/').next().unwrap_or_default();
    ["c", "daily", "puzzle"].into_iter().chain(Mode::ALL.map(Mode::key)).any(|it| it == first)
}
