//! What must hold for any bytes at all. The targets in `fuzz/` and the tests' seeded fuzzer both call these.

use super::boards::Text;
use super::format::{Stored, frame, open, seal, unseal};
use super::text::{decode, is_control};
use super::{Config, Progress, SavedGame, Scores, config};
use crate::rules::Mode;
use crate::settings::Action;
use std::fmt::Debug;
use std::num::NonZeroUsize;
use std::path::Path;

/// A board that is read reads back as itself.
pub fn boards(bytes: &[u8]) {
    let text = Text::new(path(), bytes);
    for pick in [None, NonZeroUsize::new(2)] {
        let Some(typed) = or_refused(text.board(pick)) else { continue };
        let sized = format!("{}x{}\n{}", typed.board.width(), typed.board.height(), typed.board);
        let again = Text::new(path(), sized.as_bytes()).board(None);
        assert_eq!(again.unwrap().board, typed.board);
        typed.doubts.iter().for_each(|doubt| assert_one_plain_line(doubt));
    }
    or_refused(text.moves());
}

/// A config that is read is playable, and settings can be saved into it with no other change.
pub fn config(bytes: &[u8]) {
    let text = decode(bytes).0;
    let Some(old) = or_refused(Config::parse(&text, path())) else { return };
    assert!(Mode::ALL.iter().flat_map(|&mode| old.difficulties(mode)).all(|it| it.rules.validate().is_ok()), "{text}");
    let mut new = old.clone();
    new.settings.volume = (old.settings.volume + 1) % 100;
    new.settings.keys.insert(Action::Hint, Vec::new());
    let edited = config::edit(&text, &old.settings, &new.settings, path()).expect(&text);
    assert_eq!(Config::parse(&edited, path()), Ok(new), "{text}");
}

/// A binary file that opens writes back to the same value. Its length and checksum are made right first.
pub fn formats(bytes: &[u8]) {
    format::<SavedGame>(bytes);
    format::<Scores>(bytes);
    format::<Progress>(bytes);
}

fn format<T: Stored + PartialEq + Debug>(bytes: &[u8]) {
    or_refused(unseal::<T>(bytes, path()));
    if let Some([v0, v1, _, _, _, _, payload @ .., _, _, _, _]) = bytes.strip_prefix(&T::MAGIC)
        && let Some(value) = or_refused(open::<T>(&frame(T::MAGIC, u16::from_le_bytes([*v0, *v1]), payload), path()))
    {
        assert_eq!(unseal::<T>(&seal(&value, path()).unwrap(), path()).unwrap(), value);
    }
}

fn path() -> &'static Path {
    Path::new("file")
}

fn or_refused<T>(result: Result<T, impl ToString>) -> Option<T> {
    result.inspect_err(|error| assert_one_plain_line(&error.to_string())).ok()
}

/// Whatever the input was, its error must be fit to print.
pub(crate) fn assert_one_plain_line(message: &str) {
    assert!((1..4000).contains(&message.len()) && !message.chars().any(is_control), "{message:?}");
}
