//! What a player can choose that is not a rule: the window, sound, look and controls.

use crate::language::Code;
use std::collections::BTreeMap;

/// A window's size in the desktop's units, which on a HiDPI display are not pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowSize {
    pub width: u32,
    pub height: u32,
}

impl WindowSize {
    pub const MIN: WindowSize = WindowSize { width: 640, height: 480 };
    pub const MAX: WindowSize = WindowSize { width: 7680, height: 7680 };
}

/// Declares the struct, so that no field can be left out of [`Settings::adopt_changes`].
macro_rules! settings {
    ($($(#[$doc:meta])* pub $field:ident: $kind:ty,)+) => {
        /// Its `Default` is blank. The game's defaults are in `config.toml`.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct Settings { $($(#[$doc])* pub $field: $kind),+ }

        impl Settings {
            /// Takes on what differs between `old` and `new`, and keeps the rest, which the command line may have set.
            pub fn adopt_changes(&mut self, old: &Settings, new: &Settings) {
                $(if new.$field != old.$field { self.$field.clone_from(&new.$field); })+
            }
        }
    };
}

settings! {
    pub fullscreen: bool,
    pub maximized: bool,
    pub window: WindowSize,
    /// Counted from 1.
    pub monitor: u32,
    /// Percent.
    pub volume: u8,
    pub mute: bool,
    /// Percent, of `volume`.
    pub music: u8,
    /// A built-in theme, or a folder in `themes/`.
    pub theme: String,
    /// None for the system's.
    pub language: Option<Code>,
    pub grid: bool,
    pub reduced_motion: bool,
    /// Whether Classic shows if the board can still be cleared.
    pub clearable_indicator: bool,
    pub rumble: bool,
    /// Whether Arcade sends by itself when there is nothing to pop.
    pub auto_send: bool,
    /// Of the page that links lead to. With none, the one that the game was built with.
    pub address: String,
    pub keys: Bindings<Chord>,
    pub buttons: Bindings<Button>,
    /// For the left and the right player of Versus, when they share the keyboard.
    pub half_keys: [Bindings<Chord>; 2],
    /// What `keys` would be with no config. It is never stored.
    pub default_keys: Bindings<Chord>,
    /// Chosen on the desktop, and so never stored.
    pub layout: KeyboardLayout,
}

impl Settings {
    /// What goes before the `#` of a link.
    pub fn page_address(&self) -> &str {
        if self.address.is_empty() { option_env!("POPFALL_ADDRESS").unwrap_or_default() } else { &self.address }
    }

    pub fn is_high_contrast(&self) -> bool {
        self.theme == "contrast"
    }
}

/// The keys or buttons of each action. Actions that are never offered together may share one.
pub type Bindings<T> = BTreeMap<Action, Vec<T>>;

/// Declares an enum whose variants have names in `config.toml`.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $key:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($variant),+ }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant),+];

            /// Its name in `config.toml`.
            pub fn key(self) -> &'static str {
                match self { $($name::$variant => $key),+ }
            }
        }
    };
}

pub(crate) use named;

named! {
    /// What a key or button can be bound to.
    Action {
        Up = "up", Down = "down", Left = "left", Right = "right",
        NextGroup = "next_group", PreviousGroup = "previous_group",
        Confirm = "confirm", TakeBack = "take_back", Redo = "redo", Restart = "restart", Send = "send", Hint = "hint",
        Pause = "pause", Back = "back", Fullscreen = "fullscreen", Mute = "mute", Grid = "grid",
    }
}

impl Action {
    /// Those that each player of a match has to themselves.
    pub const OF_A_SIDE: [Action; 8] = {
        use Action::*;
        [Up, Down, Left, Right, NextGroup, PreviousGroup, Confirm, Send]
    };
}

named! {
    /// A gamepad button, by its place on an Xbox pad. The triggers count as buttons.
    Button {
        A = "A", B = "B", X = "X", Y = "Y",
        LeftShoulder = "LB", RightShoulder = "RB", LeftTrigger = "LT", RightTrigger = "RT",
        LeftStick = "LS", RightStick = "RS", Start = "Start", Select = "Select",
        Up = "Up", Down = "Down", Left = "Left", Right = "Right",
    }
}

named! {
    /// A key that goes by a name, and not by a character.
    NamedKey {
        Up = "Up", Down = "Down", Left = "Left", Right = "Right",
        Space = "Space", Enter = "Enter", Escape = "Esc", Tab = "Tab", Backspace = "Backspace",
        Insert = "Insert", Delete = "Delete", Home = "Home", End = "End", PageUp = "PageUp", PageDown = "PageDown",
        F1 = "F1", F2 = "F2", F3 = "F3", F4 = "F4", F5 = "F5", F6 = "F6",
        F7 = "F7", F8 = "F8", F9 = "F9", F10 = "F10", F11 = "F11", F12 = "F12",
        Num0 = "Num0", Num1 = "Num1", Num2 = "Num2", Num3 = "Num3", Num4 = "Num4",
        Num5 = "Num5", Num6 = "Num6", Num7 = "Num7", Num8 = "Num8", Num9 = "Num9",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Named(NamedKey),
    /// The character on the key, in lower case.
    Char(char),
    /// The key where a US keyboard has this letter, from `a` to `z`. It is written like `KeyW`.
    Place(char),
}

impl NamedKey {
    pub fn is_on_numpad(self) -> bool {
        (NamedKey::Num0..=NamedKey::Num9).contains(&self)
    }
}

impl std::fmt::Display for Button {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.key())
    }
}

/// A key with its modifiers, written like `Ctrl+Shift+Z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chord {
    pub key: Key,
    /// Cmd on macOS.
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Chord {
    pub const fn plain(key: Key) -> Chord {
        Chord { key, ctrl: false, alt: false, shift: false }
    }
}

impl std::fmt::Display for Chord {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let ctrl = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
        for (held, name) in [(self.ctrl, ctrl), (self.alt, "Alt+"), (self.shift, "Shift+")] {
            if held {
                f.write_str(name)?;
            }
        }
        match self.key {
            Key::Named(key) => f.write_str(key.key()),
            // Only ASCII is raised: ß would become two letters, and not read back.
            Key::Char(letter) => write!(f, "{}", letter.to_ascii_uppercase()),
            Key::Place(letter) => write!(f, "Key{}", letter.to_ascii_uppercase()),
        }
    }
}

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
