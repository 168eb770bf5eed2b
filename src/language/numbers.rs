//! How a language writes a number.

use std::fmt::{self, Write};

#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    /// Between the thousands.
    pub separator: &'static str,
    /// A smaller number has no separator.
    pub separated_from: u64,
}

impl Numbers {
    pub const BARE: Numbers = Numbers { separator: "", separated_from: 0 };

    pub fn write(self, out: &mut impl Write, value: i64) -> fmt::Result {
        out.write_str(if value < 0 { "−" } else { "" })?;
        match value.unsigned_abs() {
            small if small < self.separated_from => write!(out, "{small}"),
            large => self.write_in_threes(out, large),
        }
    }

    fn write_in_threes(self, out: &mut impl Write, value: u64) -> fmt::Result {
        if value < 1000 {
            return write!(out, "{value}");
        }
        self.write_in_threes(out, value / 1000)?;
        write!(out, "{}{:03}", self.separator, value % 1000)
    }
}
