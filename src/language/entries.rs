//! Cuts a Fluent file into its messages, without parsing them.

#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    /// From 1.
    pub line: usize,
    pub id: &'a str,
    /// All of it, id included.
    pub source: &'a str,
}

impl<'a> Entry<'a> {
    /// Its words, if it is one line of nothing else. Most are.
    pub fn plain(self) -> Option<&'a str> {
        let (_, words) = self.source.split_once('=')?;
        let is_plain = !self.id.starts_with('-') && !words.contains(['{', '}', '\n']);
        Some(words.trim_matches(' ')).filter(|words| is_plain && !words.is_empty())
    }
}

pub fn entries(file: &str) -> impl Iterator<Item = Entry<'_>> {
    let goes_on = |line: &&str| line.starts_with([' ', '\t', '\n', '{', '}', '[', '*']);
    let (mut lines, mut end) = (file.split_inclusive('\n').zip(1..).peekable(), 0);
    let parts = std::iter::from_fn(move || {
        let ((first, line), start) = (lines.next()?, end);
        end += first.len();
        // Whatever follows a comment is no part of it.
        while let Some((more, _)) = lines.next_if(|(next, _)| goes_on(next) && !first.starts_with('#')) {
            end += more.len();
        }
        let id = first.split('=').next().unwrap_or_default().trim();
        Some(Entry { line, id, source: file[start..end].trim_end_matches([' ', '\t', '\n']) })
    });
    parts.filter(|entry| !entry.source.is_empty() && !entry.source.starts_with('#'))
}

/// What a file calls its language.
pub fn name_in(file: &str) -> Option<&str> {
    entries(file).filter(|entry| entry.id == "language-name").last()?.plain()
}
