//! TOML as people write it: names match loosely, numbers may be quoted, and a mistake names its line and its key.
//!
//! [`read`] hands over the document as a [`Node`], to be walked or to be read into a struct that derives `Deserialize`.

mod reader;
mod slips;
mod tree;

pub use reader::Reader;
pub use slips::mended;
pub use tree::{Mistake, Node};

use super::text::shown;
use crate::language::say;
use std::path::Path;

/// Makes something of a document. The error is one line that starts with `path` and the line number.
pub fn read<T>(text: &str, path: &Path, make: impl Fn(&Node) -> Result<T, Mistake>) -> Result<T, String> {
    let text = mended(text);
    let made = match Node::parse(&text) {
        Ok(root) => make(&root),
        // Only `make` knows what a key wants, so it gets the chance to refuse a value like `2 seconds`.
        Err(bad_syntax) => Err(Node::parse_with_junk(&text).and_then(|root| make(&root).err()).unwrap_or(bad_syntax)),
    };
    made.map_err(|Mistake { offset, message }| {
        let line = 1 + text.bytes().take(offset.unwrap_or(0)).filter(|&byte| byte == b'\n').count();
        say!("at-line", file = shown(path), line, message)
    })
}
