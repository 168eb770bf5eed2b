//! SDL's mouse, touch, keyboard and window events, in the game's terms.

use super::keyboard::{chord, key};
use super::window::Display;
use crate::input::{Finger, Input, Stage};
use crate::threads::Waker;
use anyhow::{Result, anyhow};
use sdl2::event::{Event, EventType, WindowEvent};
use sdl2::mouse::MouseButton;
use sdl2::sys::{self, SDL_Event};
use std::ffi::{c_char, c_int, c_void};
use std::sync::Arc;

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

/// Ends the main loop's wait, from any thread.
pub fn waker(sdl: &sdl2::Sdl) -> Result<Waker> {
    let sender = sdl.event().map_err(|error| anyhow!(error))?.event_sender();
    Ok(Arc::new(move || {
        let nothing = std::ptr::null_mut();
        let event = Event::User {
            timestamp: 0,
            window_id: 0,
            type_: EventType::User as u32,
            code: 0,
            data1: nothing,
            data2: nothing,
        };
        // If the queue is full, the loop is about to wake anyway.
        let _ = sender.push_event(event);
    }))
}

fn is_utf8(text: [c_char; 32]) -> bool {
    let bytes: [u8; 32] = bytemuck::cast(text);
    bytes.split(|&byte| byte == 0).next().is_some_and(|text| str::from_utf8(text).is_ok())
}

/// The sdl2 crate panics on a gamepad button it has no name for, and on text that is not UTF-8.
#[allow(unsafe_code)]
pub fn drop_unreadable_events() {
    unsafe extern "C" fn is_readable(_: *mut c_void, event: *mut SDL_Event) -> c_int {
        const LAST_NAMED_BUTTON: u8 = sys::SDL_GameControllerButton::SDL_CONTROLLER_BUTTON_TOUCHPAD as u8;
        // SAFETY: SDL passes a valid event, and its type says which member of the union was written.
        let readable = unsafe {
            match (*event).type_ {
                kind if kind == EventType::ControllerButtonDown as u32
                    || kind == EventType::ControllerButtonUp as u32 =>
                {
                    (*event).cbutton.button <= LAST_NAMED_BUTTON
                }
                kind if kind == EventType::TextInput as u32 => is_utf8((*event).text.text),
                kind if kind == EventType::TextEditing as u32 => is_utf8((*event).edit.text),
                _ => true,
            }
        };
        readable.into()
    }
    // SAFETY: the filter keeps no state and cannot panic, so any thread may call it at any time.
    unsafe { sys::SDL_SetEventFilter(Some(is_readable), std::ptr::null_mut()) }
}
