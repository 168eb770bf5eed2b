use std::num::NonZeroU8;

/// A block's color, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(NonZeroU8);

impl Color {
    /// The highest color number.
    pub const MAX: u8 = 10;

    /// Every color, in order.
    pub(crate) const ALL: [Color; Color::MAX as usize] = {
        let mut all = [Color(NonZeroU8::MIN); Color::MAX as usize];
        let mut index = 0;
        while index < all.len() {
            all[index] = Color(NonZeroU8::MIN.saturating_add(index as u8));
            index += 1;
        }
        all
    };

    /// The color with this number, if it is 1 to 10.
    pub fn new(number: u8) -> Option<Color> {
        NonZeroU8::new(number).filter(|_| number <= Color::MAX).map(Color)
    }

    /// 1 to 10.
    pub fn number(self) -> u8 {
        self.0.get()
    }

    /// 0 to 9, for tables.
    pub(crate) fn index(self) -> usize {
        usize::from(self.number() - 1)
    }

    /// `1` to `9` or `A`, as in board text.
    pub fn symbol(self) -> char {
        char::from(b"123456789A"[self.index()])
    }
}
