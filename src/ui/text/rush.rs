//! In a game of Rush.

use super::common::blocks;
use crate::language::Message::{self, Id};
use crate::language::{lazy, message, messages};
use crate::rules::rush::Charge;
use std::fmt::Display;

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
