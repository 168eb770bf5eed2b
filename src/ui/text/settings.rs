//! Settings and controls.

use super::common::{BACK, lazy, name};
use crate::settings::Action;
use std::fmt::Display;

pub const FULLSCREEN: &str = "Fullscreen";
pub const SOUND: &str = "Sound";
pub const VOLUME: &str = "Volume";
pub const THEME: &str = "Theme";
pub const GRID: &str = "Grid";
pub const REDUCED_MOTION: &str = "Reduced motion";
pub const RUMBLE: &str = "Rumble";
pub const INDICATOR: &str = "Show if the board can be cleared (counts as aid)";
pub const CONTROLS: &str = "Controls";
pub const KEYBOARD: &str = "KEYBOARD";
pub const GAMEPAD: &str = "PAD";
pub const PRESS_NOW: &str = "Press";
pub const PICK_A_BINDING: &str = "Choose a key or button to change it.";
pub const DEFAULTS: &str = "Restore defaults";
pub const SOUND_ON: &str = "Sound on";
pub const SOUND_OFF: &str = "Sound off";

pub fn action(action: Action) -> &'static str {
    match action {
        Action::Up => "Up",
        Action::Down => "Down",
        Action::Left => "Left",
        Action::Right => "Right",
        Action::NextGroup => "Next group",
        Action::PreviousGroup => "Previous group",
        Action::Confirm => "Pop, confirm",
        Action::TakeBack => "Take back",
        Action::Redo => "Redo",
        Action::Restart => "Restart",
        Action::Send => "Send",
        Action::Hint => "Hint",
        Action::Pause => "Pause",
        Action::Back => BACK,
        Action::Fullscreen => FULLSCREEN,
        Action::Mute => "Mute",
        Action::Grid => GRID,
    }
}

pub fn theme(theme: &str) -> impl Display {
    name(if theme == "contrast" { "high contrast" } else { theme })
}

pub fn awaiting_binding(for_action: Action, is_key: bool) -> impl Display {
    lazy(move |f| {
        write!(f, "Press a {} for “{}”, or wait to cancel.", if is_key { "key" } else { "button" }, action(for_action))
    })
}

pub fn binding_needed(holder: Action) -> String {
    format!("The game needs that for “{}”. Give “{0}” another one first.", action(holder))
}
