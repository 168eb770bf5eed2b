//! In a game of Rush.

use super::common::{blocks, counted, lazy};
use crate::rules::rush::Charge;
use std::fmt::Display;

pub const ROOM: &str = "ROOM";
pub const BEST_CHAIN: &str = "BEST CHAIN";
pub const FIELD_FULL: &str = "No room for another row";

pub fn charge(charge: Charge) -> &'static str {
    match charge {
        Charge::Cross => "Cross",
        Charge::Bomb => "Bomb",
        Charge::Nova => "Nova",
    }
}

pub fn pop_at_least(size: u32) -> impl Display {
    lazy(move |f| write!(f, "Pop {size} or more"))
}

pub fn set_off(charge: Charge) -> &'static str {
    match charge {
        Charge::Cross => "A cross! Pop it when you like",
        Charge::Bomb => "A bomb! Pop it when you like",
        Charge::Nova => "A nova! Pop it when you like",
    }
}

pub fn charge_effect(charge: Charge) -> &'static str {
    match charge {
        Charge::Cross => "It clears its row and its column",
        Charge::Bomb => "It clears the blocks all around it",
        Charge::Nova => "It clears its color, and fires all charges",
    }
}

pub fn rows(count: u32) -> impl Display {
    lazy(move |f| if count == 0 { f.write_str("Full!") } else { counted(count, "row").fmt(f) })
}

pub fn chain(charges: usize) -> impl Display {
    lazy(move |f| write!(f, "Chain ×{charges}"))
}

pub fn best_chain(charges: u32) -> impl Display {
    lazy(move |f| write!(f, "Best chain ×{charges}"))
}

pub fn clears(count: u32, charges: usize) -> impl Display {
    lazy(move |f| match charges {
        0 | 1 => blocks(count).fmt(f),
        _ => write!(f, "{} · {}", chain(charges), blocks(count)),
    })
}

pub fn rows_left(rows: u32, has_charge: bool) -> impl Display {
    lazy(move |f| match (rows, has_charge) {
        (0, true) => f.write_str("Full! Set off a charge, now"),
        (0, false) => f.write_str("Full! Make room before the next row"),
        (_, true) => write!(f, "Room for only {}: set off a charge", counted(rows, "more row")),
        (_, false) => write!(f, "Room for only {}", counted(rows, "more row")),
    })
}
