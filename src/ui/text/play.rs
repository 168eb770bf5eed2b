//! In a game.

use super::common::blocks;
use super::names;
use crate::language::Message::Id;
use crate::language::{Message, Shown, lazy, message, messages};
use crate::rules::Outcome;
use crate::rules::rush::Charge;
use crate::settings::Action;
use std::fmt::Display;

messages! {
    level(number: u32) = "level";
}

pub fn outcome(outcome: Outcome) -> Message {
    if outcome == Outcome::Cleared { Id("game-won") } else { Id("game-over") }
}

pub fn room_left(columns: u32) -> impl Display {
    lazy(move |f| if columns == 0 { Id("no-room").fmt(f) } else { message!("room-left", columns).fmt(f) })
}

messages! {
    ended_cleared(bonus: u32) = "ended-cleared";
    ended_stuck(count: u32) = "ended-stuck";
}

/// What a newcomer is told, a line at a time. All but a plain one are about an action, and can name its key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tip {
    Plain(Message),
    Pop,
    TakeBack,
    Hint,
    Jump,
    Send,
}

/// `cap` gives the key or button for an action; None with the mouse.
pub fn tip<C: Display>(tip: Tip, cap: impl Fn(Action) -> Option<C>) -> impl Display {
    lazy(move |f| {
        let (by_mouse, action) = match tip {
            Tip::Plain(words) => return words.fmt(f),
            Tip::Pop => (names::TIP_POP, Action::Confirm),
            Tip::TakeBack => (names::TIP_TAKE_BACK, Action::TakeBack),
            Tip::Hint => (names::TIP_HINT, Action::Hint),
            Tip::Jump => (names::TIP_JUMP, Action::NextGroup),
            Tip::Send => (names::TIP_SEND, Action::Send),
        };
        match (tip, &cap(action)) {
            (Tip::Plain(_), _) | (_, None) => by_mouse.fmt(f),
            (Tip::Pop, Some(cap)) => message!("tip-pop-by-key", key = Shown(cap)).fmt(f),
            (Tip::TakeBack, Some(cap)) => message!("tip-take-back-by-key", key = Shown(cap)).fmt(f),
            (Tip::Hint, Some(cap)) => message!("tip-hint-by-key", key = Shown(cap)).fmt(f),
            (Tip::Jump, Some(cap)) => message!("tip-jump-by-key", key = Shown(cap)).fmt(f),
            (Tip::Send, Some(cap)) => message!("tip-send-by-key", key = Shown(cap)).fmt(f),
        }
    })
}

messages! {
    pop_at_least(size: u32) = "pop-at-least";
    chain(charges: usize) = "chain";
    best_chain(charges: u32) = "best-chain";
}

pub fn charge(charge: Charge) -> Message {
    match charge {
        Charge::Cross => Id("charge-cross"),
        Charge::Bomb => Id("charge-bomb"),
        Charge::Nova => Id("charge-nova"),
    }
}

pub fn set_off(charge: Charge) -> Message {
    match charge {
        Charge::Cross => Id("set-off-cross"),
        Charge::Bomb => Id("set-off-bomb"),
        Charge::Nova => Id("set-off-nova"),
    }
}

pub fn charge_effect(charge: Charge) -> Message {
    match charge {
        Charge::Cross => Id("effect-cross"),
        Charge::Bomb => Id("effect-bomb"),
        Charge::Nova => Id("effect-nova"),
    }
}

pub fn rows(count: u32) -> impl Display {
    lazy(move |f| if count == 0 { Id("full").fmt(f) } else { message!("rows", count).fmt(f) })
}

pub fn clears(count: u32, charges: usize) -> impl Display {
    lazy(move |f| match charges {
        0 | 1 => blocks(count).fmt(f),
        _ => write!(f, "{} · {}", chain(charges), blocks(count)),
    })
}

pub fn rows_left(rows: u32, has_charge: bool) -> impl Display {
    lazy(move |f| match (rows, has_charge) {
        (0, true) => Id("full-with-charge").fmt(f),
        (0, false) => Id("full-with-no-charge").fmt(f),
        (_, true) => message!("rows-left-with-charge", rows).fmt(f),
        (_, false) => message!("rows-left", rows).fmt(f),
    })
}
