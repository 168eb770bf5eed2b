//! TOML as people write it: names match loosely, numbers may be quoted, and a mistake costs only its own line.
//!
//! [`read`] hands over the document as a [`Node`], to be walked or to be read into a struct that derives `Deserialize`.

mod reader;
mod slips;
mod tree;

pub use reader::Reader;
pub use slips::{Mistake, mended};
pub use tree::Node;

use super::text::shown;
use crate::language::tr;
use slips::Statement;
use std::path::Path;

/// The text is read again after each mistake, up to this many bytes in all.
const MOST_REREAD: usize = 16 << 20;

/// A mistake, with its line counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub line: usize,
    pub message: String,
}

impl Fault {
    pub fn in_file(&self, path: &Path) -> String {
        tr!("at-line", file = shown(path), line = self.line, message = self.message)
    }
}

/// Makes something of the valid parts of a document, and lists its mistakes in order. Each key with a mistake is left
/// out, and so is each table whose heading has one. If nothing can be made, there is at least one mistake.
///
/// `tables` are the names of the top tables, to tell a heading behind a `#` from other comments.
pub fn read<T>(text: &str, tables: &[&str], make: impl Fn(&Node) -> Result<T, Mistake>) -> (Option<T>, Vec<Fault>) {
    if text.contains('\0') {
        return (None, vec![Fault { line: 1, message: tr!("not-utf-8") }]);
    }
    let mut text = mended(text);
    let (statements, slips) = slips::statements(&text, tables);
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let (mut faults, mut cuts) = (Vec::new(), Vec::new());
    let mut leave_out = |text: &mut String, Mistake { offset, message }| {
        let offset: usize = Option::unwrap_or(offset, 0);
        let index = statements.partition_point(|it| it.span.end < offset).min(statements.len().saturating_sub(1));
        let Some(Statement { span, is_heading }) = statements.get(index) else { return };
        let keys = statements[index + 1..].iter().take_while(|it| *is_heading && !it.is_heading);
        let cut = span.start..keys.last().map_or(span.end, |last| last.span.end);
        // An item of a list goes with a key that it needs, and that key's mistake has been told.
        if !(text[cut.clone()].starts_with("[[") && cuts.iter().any(|start| cut.contains(start))) {
            faults.push(Fault { line: 1 + line_ends.partition_point(|&end| end < offset), message });
        }
        cuts.push(cut.start);
        // Spaces, so that all else stays on its line and at its offset.
        let spaces: String = text[cut.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        text.replace_range(cut, &spaces);
    };
    slips.into_iter().for_each(|slip| leave_out(&mut text, slip));
    let tries = (MOST_REREAD / text.len().max(1)).clamp(1, statements.len() + 1);
    let made = (0..tries).find_map(|_| {
        let made = match Node::parse(&text) {
            Ok(root) => make(&root),
            // Only `make` knows what a key wants, so it gets the chance to refuse a value like `2 seconds`.
            Err(syntax) => Err(Node::parse_with_junk(&text).and_then(|root| make(&root)).err().unwrap_or(syntax)),
        };
        made.map_err(|mistake| leave_out(&mut text, mistake)).ok()
    });
    faults.sort();
    faults.dedup();
    (made, faults)
}
