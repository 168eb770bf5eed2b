//! The lines of a board or a move list, without what people and programs put around them.

/// What is wrong with a text, and on which line, counted from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub line: usize,
    pub message: String,
}

/// A line with something on it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// Up to any comment.
    pub text: &'a str,
    pub with_comment: &'a str,
}

impl Line<'_> {
    pub fn mistake(self, message: impl Into<String>) -> Mistake {
        Mistake { line: self.number, message: message.into() }
    }
}

/// Leaves out comments and blank lines, a spreadsheet's empty rows and `sep=` line, and a forum post's code fences.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    // Old DOS tools end a file with Ctrl+Z.
    let lines = (1..).zip(text.trim_end_matches('\u{1a}').lines());
    lines.map(|(number, line)| Line { number, text: without_comment(line), with_comment: line }).filter(|line| {
        let is_blank = line.text.chars().all(|it| it.is_whitespace() || ",;\"".contains(it));
        !(is_blank || line.text.starts_with("sep=") || line.text.starts_with("```"))
    })
}

/// A spreadsheet's error, like `#N/A`, is a bad cell. Taken for a comment, it would drop its row in silence.
fn without_comment(line: &str) -> &str {
    const ERRORS: [&str; 7] = ["N/A", "DIV/0!", "VALUE!", "REF!", "NAME?", "NUM!", "NULL!"];
    match line.split_once('#') {
        Some((before, after)) if !ERRORS.iter().any(|error| after.starts_with(error)) => before,
        _ => line,
    }
}

/// The number in `3`, or in the `3.0` that a spreadsheet makes of it.
pub fn whole_number(text: &str) -> Option<u32> {
    let (digits, fraction) = text.split_once('.').unwrap_or((text, "0"));
    digits.parse().ok().filter(|_| !fraction.is_empty() && fraction.bytes().all(|digit| digit == b'0'))
}
