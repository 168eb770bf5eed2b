//! Settings and controls.

use super::common::name;
use super::names;
use crate::language::Message::{self, Id};
use crate::language::{lazy, message};
use crate::settings::Action;
use std::fmt::Display;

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
        Action::Back => names::BACK,
        Action::Fullscreen => names::FULLSCREEN,
        Action::Mute => Id("action-mute"),
        Action::Grid => names::GRID,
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
