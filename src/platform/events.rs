//! SDL's mouse, touch, keyboard and window events, in the game's terms.

use super::keyboard::{chord, key};
use super::window::Display;
use crate::input::{Finger, Input, Stage};
use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::MouseButton;
use sdl2::sys;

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
        Event::TextEditing { ref text, .. } => {
            inputs.push(Input::CompositionCleared);
            return inputs.extend(text.chars().map(Input::Composing));
        }
        Event::Window { win_event: WindowEvent::Leave, .. } => Some(Input::PointerLeft),
        Event::Window { win_event: WindowEvent::FocusLost | WindowEvent::Minimized, .. } => Some(Input::FocusLost),
        Event::Window { win_event: WindowEvent::FocusGained, .. } => Some(Input::FocusGained),
        _ => None,
    };
    inputs.extend(input);
}

/// A Mac reports the fingers on its touchpad too, though they only move the mouse.
#[allow(unsafe_code)]
fn is_touchpad(device: i64) -> bool {
    use sys::SDL_TouchDeviceType::{SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE, SDL_TOUCH_DEVICE_INDIRECT_RELATIVE};
    // SAFETY: it only looks the number up, and answers "invalid" for one that it does not know.
    let kind = unsafe { sys::SDL_GetTouchDeviceType(device) };
    matches!(kind, SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE | SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
}
