//! SDL's keys, in the game's terms.

use crate::settings::{Chord, Key, KeyboardLayout, NamedKey};
use sdl2::keyboard::{Keycode, Mod, Scancode};

pub fn chord(key: Key, held: Mod) -> Chord {
    let ctrl = if cfg!(target_os = "macos") { Mod::LGUIMOD | Mod::RGUIMOD } else { Mod::LCTRLMOD | Mod::RCTRLMOD };
    let (alt, shift) = (Mod::LALTMOD | Mod::RALTMOD, Mod::LSHIFTMOD | Mod::RSHIFTMOD);
    Chord { key, ctrl: held.intersects(ctrl), alt: held.intersects(alt), shift: held.intersects(shift) }
}

pub fn key(keycode: Option<Keycode>, scancode: Option<Scancode>) -> Option<Key> {
    const LAST_LATIN: char = '\u{24f}';
    let named = keycode.and_then(|keycode| match keycode {
        Keycode::RETURN | Keycode::KP_ENTER => Some(NamedKey::Enter),
        Keycode::ESCAPE => Some(NamedKey::Escape),
        // The rest have the same names in SDL as in the config.
        other => {
            let name = other.name().replace("Keypad ", "Num");
            NamedKey::ALL.iter().copied().find(|key| key.key() == name)
        }
    });
    named.map(Key::Named).or_else(|| match keycode.and_then(|keycode| char::from_u32(keycode.into_i32() as u32)) {
        Some(printed) if printed.is_control() => None,
        Some(printed) if printed <= LAST_LATIN => Some(Key::Char(printed)),
        // On a Greek or Cyrillic layout, shortcuts go by the Latin letter on the same key.
        _ => scancode?.name().parse().ok().map(|letter: char| Key::Char(letter.to_ascii_lowercase())),
    })
}

/// The one in use now.
pub fn layout() -> KeyboardLayout {
    KeyboardLayout::new(|place| {
        let scancode = Scancode::from_i32(Scancode::A as i32 + (place as i32 - 'a' as i32));
        match key(scancode.and_then(Keycode::from_scancode), scancode) {
            Some(Key::Char(printed)) => printed,
            _ => place,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_work_on_other_layouts_and_on_the_numpad() {
        assert_eq!(key(Keycode::from_i32('я' as i32), Some(Scancode::Z)), Some(Key::Char('z')));
        assert_eq!(key(Some(Keycode::Z), Some(Scancode::Y)), Some(Key::Char('z')));
        assert_eq!(key(Some(Keycode::KP_ENTER), None), Some(Key::Named(NamedKey::Enter)));
        assert_eq!(key(Some(Keycode::KP_8), Some(Scancode::Kp8)), Some(Key::Named(NamedKey::Num8)));
        assert_eq!(key(Some(Keycode::LSHIFT), Some(Scancode::LShift)), None);
    }
}
