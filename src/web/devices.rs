//! The browser's keys and gamepads, in the game's terms.

use crate::input::{Input, Make, Pad, stick};
use crate::settings::{Action, Button, Chord, Key, KeyboardLayout, NamedKey};
use serde::Deserialize;

/// The fields of a `KeyboardEvent`.
#[derive(Deserialize)]
pub struct KeyEvent {
    key: String,
    code: String,
    ctrl: bool,
    alt: bool,
    shift: bool,
    repeat: bool,
    down: bool,
}

impl KeyEvent {
    pub fn input(&self) -> Option<Input> {
        let key = self.key()?;
        Some(match (self.down, self.repeat) {
            (false, _) => Input::KeyUp(key),
            (true, true) => Input::KeyRepeat(key),
            (true, false) => Input::KeyDown(Chord { key, ctrl: self.ctrl, alt: self.alt, shift: self.shift }),
        })
    }

    /// A browser does not tell its layout, so it is learned from the keys that are pressed.
    pub fn correct(&self, layout: KeyboardLayout) -> KeyboardLayout {
        let Some((place, Key::Char(printed))) = self.place().zip(self.key()) else { return layout };
        KeyboardLayout::new(|at| match layout.printed_at(at) {
            _ if at == place => printed,
            guess if guess == printed => layout.printed_at(place),
            guess => guess,
        })
    }

    fn place(&self) -> Option<char> {
        self.code.strip_prefix("Key")?.to_lowercase().parse().ok()
    }

    fn key(&self) -> Option<Key> {
        const LAST_LATIN: char = '\u{24f}';
        let numpad =
            self.code.strip_prefix("Numpad").filter(|digit| digit.len() == 1).map(|digit| format!("Num{digit}"));
        let name = match numpad.as_deref().unwrap_or(&self.key) {
            " " => "Space",
            "Escape" => "Esc",
            other => other.trim_start_matches("Arrow"),
        };
        let named = NamedKey::ALL.iter().find(|key| key.key() == name).map(|&key| Key::Named(key));
        // On a Greek or Cyrillic layout, shortcuts go by the Latin letter on the same key.
        let printed = self.key.to_lowercase().parse().ok().filter(|&printed| printed <= LAST_LATIN);
        named.or(printed.or(self.place()).map(Key::Char))
    }
}

/// In the order of the standard mapping.
const BUTTONS: [Button; 16] = {
    use Button::*;
    [
        A,
        B,
        X,
        Y,
        LeftShoulder,
        RightShoulder,
        LeftTrigger,
        RightTrigger,
        Select,
        Start,
        LeftStick,
        RightStick,
        Up,
        Down,
        Left,
        Right,
    ]
};

/// A gamepad as it is now.
#[derive(Deserialize)]
pub struct PadState {
    index: u32,
    name: String,
    /// A bit for each that is pressed.
    buttons: u32,
    stick: [f32; 2],
}

#[derive(Default)]
pub struct Pads {
    known: Vec<(Pad, u32, Option<Action>)>,
    pub last_used: Option<Pad>,
}

impl Pads {
    /// What has changed since the last call.
    pub fn follow(&mut self, states: &[PadState]) -> Vec<Input> {
        let (mut inputs, mut before) = (Vec::new(), std::mem::take(&mut self.known));
        for state in states {
            let pad =
                Pad { id: state.index, make: make(&state.name), identity: crc32fast::hash(state.name.as_bytes()) };
            let (_, pressed, leaned) = before.extract_if(.., |known| known.0 == pad).next().unwrap_or((pad, 0, None));
            for (bit, button) in
                BUTTONS.into_iter().enumerate().filter(|(bit, _)| (pressed ^ state.buttons) >> bit & 1 == 1)
            {
                let input = if pressed >> bit & 1 == 0 { Input::ButtonDown } else { Input::ButtonUp };
                inputs.push(input(pad, button));
                self.last_used = Some(pad);
            }
            let leans = stick::direction(state.stick[0], state.stick[1], leaned);
            inputs.extend((leans != leaned).then_some(Input::Stick(pad, leans)));
            self.known.push((pad, state.buttons, leans));
        }
        let removed =
            |pad| if self.last_used == Some(pad) { Input::PadRemoved(pad) } else { Input::OtherPadRemoved(pad) };
        inputs.extend(before.into_iter().map(|(pad, ..)| removed(pad)));
        inputs
    }
}

/// Browsers put the maker's USB id in a pad's name.
fn make(name: &str) -> Make {
    match name {
        _ if name.contains("054c") => Make::PlayStation,
        _ if name.contains("057e") => Make::Nintendo,
        _ => Make::Xbox,
    }
}
