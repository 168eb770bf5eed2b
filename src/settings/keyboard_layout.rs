/// What the desktop's keyboard layout puts on the keys where a US keyboard has A to Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyboardLayout([char; 26]);

impl KeyboardLayout {
    /// `printed_at` is asked about each place, from `a` to `z`.
    pub fn new(printed_at: impl Fn(char) -> char) -> KeyboardLayout {
        KeyboardLayout(std::array::from_fn(|index| printed_at(char::from(b'a' + index as u8))))
    }

    pub fn printed_at(&self, place: char) -> char {
        ('a'..='z').zip(self.0).find(|&(at, _)| at == place).map_or(place, |(_, printed)| printed)
    }

    pub fn place_of(&self, printed: char) -> Option<char> {
        ('a'..='z').find(|&place| self.printed_at(place) == printed)
    }
}

impl Default for KeyboardLayout {
    fn default() -> KeyboardLayout {
        KeyboardLayout::new(|place| place)
    }
}
