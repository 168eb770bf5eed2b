//! Which action a key or button is bound to: by a key's letter or by its place, and never so that a device cannot play.
//!
//! A layout can put a bound letter in a bound place, as Colemak puts R where S was. The place then wins,
//! unless the player chose that letter.

use crate::language::tr;
use crate::rules::versus::Side;
use crate::settings::Action::{self, *};
use crate::settings::{Bindings, Chord, Key, NamedKey, Settings};
use std::fmt::Display;

/// These work on every screen.
const EVERYWHERE: &[Action] = &[Up, Down, Left, Right, Confirm, NextGroup, PreviousGroup, Fullscreen, Mute, Grid];
/// The other actions that one screen may offer. Back and Pause may share a key: where both are offered, both leave.
const TOGETHER: [&[Action]; 3] = [&[TakeBack, Redo, Restart, Hint, Pause], &[Send, Pause], &[TakeBack, Restart, Back]];
/// A device without one of these could not get through the menus, or out of a game.
const ESSENTIAL: [Action; 7] = [Up, Down, Left, Right, Confirm, Back, Pause];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    pub right: i8,
    pub down: i8,
}

impl Direction {
    pub fn of(action: Action) -> Option<Direction> {
        let (right, down) = match action {
            Left => (-1, 0),
            Right => (1, 0),
            Up => (0, -1),
            Down => (0, 1),
            _ => return None,
        };
        Some(Direction { right, down })
    }
}

/// A screen's own actions come before those that work everywhere, and Back before Pause.
pub fn bound_action<T: PartialEq>(
    bindings: &Bindings<T>,
    offers: &dyn Fn(Action) -> bool,
    pressed: T,
) -> Option<Action> {
    let own = Action::ALL.iter().rev().filter(|&&action| !EVERYWHERE.contains(&action) && offers(action));
    own.chain(EVERYWHERE).copied().find(|action| bindings.get(action).is_some_and(|bound| bound.contains(&pressed)))
}

/// Whether `pressed` means this action on every screen that offers it.
pub fn works_for<T: Copy + PartialEq>(bindings: &Bindings<T>, pressed: T, action: Action) -> bool {
    let mut screens = TOGETHER.into_iter().filter(|set| set.contains(&action) || EVERYWHERE.contains(&action));
    screens.all(|set| bound_action(bindings, &|offered| set.contains(&offered), pressed) == Some(action))
}

/// Whether one key could not serve both.
fn clash(a: Action, b: Action) -> bool {
    let offers = |set: &[Action], action| set.contains(&action) || EVERYWHERE.contains(&action);
    TOGETHER.into_iter().any(|set| offers(set, a) && offers(set, b))
}

/// Makes `new` the action's only binding. An action that it clashes with loses it, and if that
/// leaves none, gets one of the old ones in exchange. The error is an action that is
/// essential, for which there was nothing to give.
pub fn rebound<T: Copy + PartialEq>(bindings: &Bindings<T>, action: Action, new: T) -> Result<Bindings<T>, Action> {
    let mut bindings = bindings.clone();
    let old = bindings.insert(action, vec![new]).unwrap_or_default();
    for &other in Action::ALL.iter().filter(|&&other| other != action && clash(action, other)) {
        let is_free = |key: &T| !bindings.iter().any(|(&holder, bound)| clash(holder, other) && bound.contains(key));
        let spare = old.iter().copied().find(is_free);
        if let Some(bound) = bindings.get_mut(&other).filter(|bound| bound.contains(&new)) {
            bound.retain(|&key| key != new);
            bound.extend(spare.filter(|_| bound.is_empty()));
            if bound.is_empty() && ESSENTIAL.contains(&other) {
                return Err(other);
            }
        }
    }
    Ok(bindings)
}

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

/// Gives each essential action that has nothing that works one of its defaults again. Returns a warning
/// for each, and for any other action whose keys all do something else.
pub fn repair(settings: &mut Settings, defaults: &Settings) -> Vec<String> {
    // The stick always aims.
    let on_pad: Vec<Action> = ESSENTIAL.into_iter().filter(|&action| Direction::of(action).is_none()).collect();
    let keys = repair_one("keys", &mut settings.keys, &defaults.keys, &ESSENTIAL);
    [keys, repair_one("buttons", &mut settings.buttons, &defaults.buttons, &on_pad)].concat()
}

fn repair_one<T: Copy + PartialEq + Display>(
    table: &str,
    bindings: &mut Bindings<T>,
    defaults: &Bindings<T>,
    essential: &[Action],
) -> Vec<String> {
    let works = |bindings: &Bindings<T>, action| bindings[&action].iter().any(|&it| works_for(bindings, it, action));
    let key_of = |action: Action| format!("controls.{table}.{}", action.key());
    let mut warnings = Vec::new();
    // Taking a default back may strand another action, but never one that was repaired: defaults do not clash.
    for _ in essential {
        let Some(&action) = essential.iter().find(|&&action| !works(bindings, action)) else { break };
        let is_free = |it: &T| !bindings.iter().any(|(&other, bound)| clash(action, other) && bound.contains(it));
        let given = defaults[&action].iter().copied().find(is_free).unwrap_or(defaults[&action][0]);
        for (_, bound) in bindings.iter_mut().filter(|(other, _)| clash(action, **other)) {
            bound.retain(|&it| it != given);
        }
        bindings.entry(action).or_default().insert(0, given);
        warnings.push(tr!("binding-restored", key = key_of(action), given));
    }
    for (&action, bound) in &*bindings {
        if let Some(first) = bound.first().filter(|_| !works(bindings, action)) {
            warnings.push(tr!("binding-taken", key = key_of(action), first));
        }
    }
    warnings
}
