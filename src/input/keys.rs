//! Keys that are bound by their letter, and keys that are bound by their place.
//!
//! A layout can put a bound letter in a bound place, as Colemak puts R where S was. The place then wins,
//! unless the player chose that letter.

use super::actions::{bound_action, clash};
use crate::rules::versus::Side;
use crate::settings::{Action, Chord, Key, NamedKey, Settings};

pub fn action_of(pressed: Chord, offers: &dyn Fn(Action) -> bool, settings: &Settings) -> Option<Action> {
    let find = |chord| {
        let by_place = by_its_place(chord, settings).and_then(|place| bound_action(&settings.keys, offers, place));
        let by_letter = bound_action(&settings.keys, offers, chord);
        by_letter.filter(|&action| is_remapped(action, settings)).or(by_place).or(by_letter)
    };
    find(pressed)
        .or_else(|| find(Chord { shift: false, ..pressed }))
        .or((pressed.key == Key::Named(NamedKey::Enter)).then_some(Action::Confirm))
}

/// On a keyboard that two share. The other player may be holding a modifier, so those stop no key.
pub fn action_on_half(pressed: Chord, side: Side, settings: &Settings) -> Option<Action> {
    let find = |chord| bound_action(&settings.half_keys[side], &|_| true, chord);
    [pressed, Chord::plain(pressed.key)]
        .into_iter()
        .find_map(|chord| by_its_place(chord, settings).and_then(find).or_else(|| find(chord)))
}

pub fn printed_key_on_half(action: Action, side: Side, settings: &Settings) -> Option<Chord> {
    let chord = *settings.half_keys[side].get(&action)?.first()?;
    let Key::Place(place) = chord.key else { return Some(chord) };
    Some(Chord { key: Key::Char(settings.layout.printed_at(place)), ..chord })
}

/// Where text is typed, any letter is text. So these keys work there, whatever they are bound to.
pub fn action_while_typing(pressed: Chord) -> Option<Action> {
    match pressed.key {
        _ if pressed.alt || pressed.ctrl => None,
        Key::Named(NamedKey::Enter) => Some(Action::Confirm),
        Key::Named(NamedKey::Escape) => Some(Action::Back),
        Key::Named(NamedKey::Up) => Some(Action::Up),
        Key::Named(NamedKey::Down) => Some(Action::Down),
        Key::Named(NamedKey::Left) => Some(Action::Left),
        Key::Named(NamedKey::Right) => Some(Action::Right),
        _ => None,
    }
}

/// The action's keys, by what is printed on them.
pub fn printed_keys(action: Action, settings: &Settings) -> impl Iterator<Item = Chord> + Clone {
    settings.keys.get(&action).into_iter().flatten().filter_map(move |&chord| {
        let rivals = |held: Chord| {
            let holders = settings.keys.iter().filter(move |(_, bound)| bound.contains(&held));
            holders.map(|(&other, _)| other).filter(move |&other| clash(action, other))
        };
        if let Key::Place(place) = chord.key {
            let printed = Chord { key: Key::Char(settings.layout.printed_at(place)), ..chord };
            return (!rivals(printed).any(|other| is_remapped(other, settings))).then_some(printed);
        }
        let has_rival = by_its_place(chord, settings).is_some_and(|place| rivals(place).next().is_some());
        (!has_rival || is_remapped(action, settings)).then_some(chord)
    })
}

fn by_its_place(chord: Chord, settings: &Settings) -> Option<Chord> {
    let Key::Char(printed) = chord.key else { return None };
    Some(Chord { key: Key::Place(settings.layout.place_of(printed)?), ..chord })
}

fn is_remapped(action: Action, settings: &Settings) -> bool {
    settings.keys.get(&action) != settings.default_keys.get(&action)
}
