//! In a game.

use super::common::blocks;
use super::names;
use crate::language::Message::Id;
use crate::language::{Message, Shown, lazy, message, messages};
use crate::rules::rush::Charge;
use crate::rules::{Game, Outcome};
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

pub fn why_it_ended(outcome: Outcome, game: &Game) -> impl Display {
    lazy(move |f| match game {
        Game::Classic(game) if outcome == Outcome::Cleared => {
            message!("ended-cleared", bonus = game.rules().clear_bonus).fmt(f)
        }
        Game::Classic(game) => message!("ended-stuck", count = game.board().block_count()).fmt(f),
        Game::Rush(_) | Game::Versus(_) => names::FIELD_FULL.fmt(f),
        Game::Arcade(_) => Id("ended-no-column").fmt(f),
    })
}

/// What a newcomer is told, a line at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tip {
    Pop,
    ThinkBig,
    NoPoints,
    ClearAll,
    TakeBack,
    Hint,
    KeepRoom,
    Earn,
    Jump,
    Chain,
    FullColumn,
    Send,
}

/// `cap` is the key or button for the tip's action; None with the mouse.
pub fn tip(tip: Tip, cap: Option<impl Display>) -> impl Display {
    lazy(move |f| match (tip, &cap) {
        (Tip::Pop, None) => Id("tip-pop").fmt(f),
        (Tip::Pop, Some(cap)) => message!("tip-pop-by-key", key = Shown(cap)).fmt(f),
        (Tip::ClearAll, _) => Id("tip-clear-all").fmt(f),
        (Tip::ThinkBig, _) => Id("tip-think-big").fmt(f),
        (Tip::NoPoints, _) => Id("tip-no-points").fmt(f),
        (Tip::TakeBack, None) => Id("tip-take-back").fmt(f),
        (Tip::TakeBack, Some(cap)) => message!("tip-take-back-by-key", key = Shown(cap)).fmt(f),
        (Tip::Hint, None) => Id("tip-hint").fmt(f),
        (Tip::Hint, Some(cap)) => message!("tip-hint-by-key", key = Shown(cap)).fmt(f),
        (Tip::KeepRoom, _) => Id("tip-keep-room").fmt(f),
        (Tip::Earn, _) => Id("tip-earn").fmt(f),
        (Tip::Jump, None) => Id("tip-jump").fmt(f),
        (Tip::Jump, Some(cap)) => message!("tip-jump-by-key", key = Shown(cap)).fmt(f),
        (Tip::Chain, _) => Id("tip-chain").fmt(f),
        (Tip::FullColumn, _) => Id("tip-full-column").fmt(f),
        (Tip::Send, None) => Id("tip-send").fmt(f),
        (Tip::Send, Some(cap)) => message!("tip-send-by-key", key = Shown(cap)).fmt(f),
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
