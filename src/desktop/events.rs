//! SDL's mouse, touch, keyboard and window events, in the game's terms.

use super::window::Display;
use crate::frame::Point;
use crate::input::{Finger, Input, Stage};
use crate::settings::{Chord, Key, KeyboardLayout, NamedKey};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;
use sdl2::sys;

/// This much of a composition fits beside a name.
const COMPOSED_CHARS: usize = 28;

pub fn translate(event: &Event, display: &Display, inputs: &mut Vec<Input>) {
    let touch = |device, finger, stage, x, y| {
        (!is_touchpad(device)).then(|| Input::Touch(Finger(finger), stage, display.pixel_at_share(x, y)))
    };
    let input = match *event {
        Event::MouseMotion { x, y, .. } => Some(Input::PointerMove(display.pixel_at(x, y))),
        Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
            Some(Input::LeftDown(display.pixel_at(x, y)))
        }
        Event::MouseButtonUp { mouse_btn: MouseButton::Left, .. } => Some(Input::LeftUp),
        Event::MouseButtonDown { mouse_btn: MouseButton::Right, .. } => Some(Input::RightDown),
        Event::MouseWheel { y: away @ (..=-1 | 1..), .. } => Some(Input::Wheel(-away.clamp(-20, 20) as i8)),
        Event::FingerDown { touch_id, finger_id, x, y, .. } => touch(touch_id, finger_id, Stage::Down, x, y),
        Event::FingerMotion { touch_id, finger_id, x, y, .. } => touch(touch_id, finger_id, Stage::Move, x, y),
        Event::FingerUp { touch_id, finger_id, x, y, .. } => touch(touch_id, finger_id, Stage::Up, x, y),
        Event::KeyDown { keycode, scancode, keymod, repeat, .. } => key(keycode, scancode)
            .map(|key| if repeat { Input::KeyRepeat(key) } else { Input::KeyDown(chord(key, keymod)) }),
        Event::KeyUp { keycode, scancode, .. } => key(keycode, scancode).map(Input::KeyUp),
        Event::TextInput { ref text, .. } => return inputs.extend(text.chars().map(Input::Text)),
        Event::TextEditing { ref text, start, .. } => {
            let length = text.chars().count();
            let end = usize::try_from(start).map_or(length, |caret| length.min(caret + COMPOSED_CHARS / 2));
            let shown = text.chars().skip(end.saturating_sub(COMPOSED_CHARS)).take(COMPOSED_CHARS);
            inputs.push(Input::CompositionCleared);
            return inputs.extend(shown.map(Input::Composing));
        }
        Event::Window { win_event: WindowEvent::Leave, .. } => Some(Input::PointerLeft),
        Event::Window { win_event: WindowEvent::FocusLost | WindowEvent::Minimized, .. } => Some(Input::FocusLost),
        Event::Window { win_event: WindowEvent::FocusGained, .. } => Some(Input::FocusGained),
        _ => None,
    };
    inputs.extend(input);
}

/// Some systems report a pen both as the mouse and as a finger. Whichever presses first is followed.
#[derive(Default)]
pub struct Pen {
    is_finger: bool,
    pressed_at: Option<Point>,
    /// In SDL's milliseconds.
    lifted: Option<u32>,
}

impl Pen {
    /// In pixels.
    const SAME_SPOT: i32 = 16;
    const SAME_TIME: u32 = 150;

    pub fn is_duplicate(&mut self, input: Input, millis: u32) -> bool {
        let is_finger = matches!(input, Input::Touch(..));
        match input {
            Input::LeftDown(at) | Input::Touch(_, Stage::Down, at) => {
                if is_finger != self.is_finger
                    && self.pressed_at.is_some_and(|first| first.distance(at) <= Pen::SAME_SPOT)
                    && self.lifted.is_none_or(|lifted| millis.wrapping_sub(lifted) <= Pen::SAME_TIME)
                {
                    return true;
                }
                *self = Pen { is_finger, pressed_at: Some(at), lifted: None };
            }
            Input::LeftUp | Input::Touch(_, Stage::Up, _) if is_finger == self.is_finger => self.lifted = Some(millis),
            _ => {}
        }
        false
    }
}

/// A Mac reports the fingers on its touchpad too, though they only move the mouse.
#[allow(unsafe_code)]
fn is_touchpad(device: i64) -> bool {
    use sys::SDL_TouchDeviceType::{SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE, SDL_TOUCH_DEVICE_INDIRECT_RELATIVE};
    // SAFETY: it only looks the number up, and answers "invalid" for one that it does not know.
    let kind = unsafe { sys::SDL_GetTouchDeviceType(device) };
    matches!(kind, SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE | SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
}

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
