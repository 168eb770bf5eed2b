//! Settings and controls.

use super::common::{BACK, name};
use crate::language::Message::{self, Id};
use crate::language::{lazy, message, messages};
use crate::settings::Action;
use std::fmt::Display;

messages! {
    GENERAL_SETTINGS = "general-settings";
    BOARD_SETTINGS = "board-settings";
    MORE_SETTINGS = "more-settings";
    FULLSCREEN = "fullscreen";
    SOUND = "sound";
    VOLUME = "volume";
    MUSIC = "music";
    THEME = "theme";
    GRID = "grid";
    REDUCED_MOTION = "reduced-motion";
    RUMBLE = "rumble";
    INDICATOR = "indicator";
    CONTROLS = "controls";
    KEYBOARD = "keyboard";
    GAMEPAD = "gamepad";
    PRESS_NOW = "press-now";
    PICK_A_BINDING = "pick-a-binding";
    DEFAULTS = "defaults";
    SOUND_ON = "sound-on";
    SOUND_OFF = "sound-off";
}

pub fn action(action: Action) -> Message {
    match action {
        Action::Up => Id("action-up"),
        Action::Down => Id("action-down"),
        Action::Left => Id("action-left"),
        Action::Right => Id("action-right"),
        Action::NextGroup => Id("action-next-group"),
        Action::PreviousGroup => Id("action-previous-group"),
        Action::Confirm => Id("action-confirm"),
        Action::TakeBack => Id("action-take-back"),
        Action::Redo => Id("action-redo"),
        Action::Restart => Id("action-restart"),
        Action::Send => Id("action-send"),
        Action::Hint => Id("action-hint"),
        Action::Pause => Id("action-pause"),
        Action::Back => BACK,
        Action::Fullscreen => FULLSCREEN,
        Action::Mute => Id("action-mute"),
        Action::Grid => GRID,
    }
}

pub fn theme(theme: &str) -> impl Display {
    lazy(move |f| match theme {
        "glossy" => Id("theme-glossy").fmt(f),
        "balls" => Id("theme-balls").fmt(f),
        "contrast" => Id("theme-contrast").fmt(f),
        _ => name(theme).fmt(f),
    })
}

pub fn awaiting_binding(for_action: Action, is_key: bool) -> impl Display {
    lazy(move |f| match is_key {
        true => message!("awaiting-key", action = action(for_action)).fmt(f),
        false => message!("awaiting-button", action = action(for_action)).fmt(f),
    })
}

pub fn binding_needed(holder: Action) -> String {
    message!("binding-needed", action = action(holder)).to_string()
}
