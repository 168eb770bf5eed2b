//! The names of keys and gamepad buttons.

use crate::language::tr;
use crate::settings::{Action, Bindings, Button, Chord, Key, NamedKey};
use crate::store::document::{Mistake, Node};
use crate::store::text::{excerpt, folded, suggestion};

/// Something an action can be bound to.
pub trait Control: Sized + PartialEq {
    /// The error ends a sentence that begins with the name.
    fn parse(name: &str) -> Result<Self, String>;

    fn name(&self) -> String;
}

/// Replaces the bindings of each action that `table` lists, which must be among `known`.
fn read_among<T: Control>(known: &[Action], bindings: &mut Bindings<T>, table: &Node) -> Result<(), Mistake> {
    let actions: Vec<&str> = known.iter().map(|action| action.key()).collect();
    for entry in table.entries()? {
        let action = known[entry.index_in(&actions)?];
        let mut controls = Vec::new();
        for item in entry.items() {
            let name = item.text()?;
            let control =
                T::parse(name).map_err(|why| item.mistake(format!("{}: `{}` {why}", entry.path(), excerpt(name))))?;
            if !controls.contains(&control) {
                controls.push(control);
            }
        }
        bindings.insert(action, controls);
    }
    Ok(())
}

/// One player's keys on a keyboard that two share.
pub fn read_half(bindings: &mut Bindings<Chord>, table: &Node) -> Result<(), Mistake> {
    read_among(&Action::OF_A_SIDE, bindings, table)
}

pub fn read<T: Control>(bindings: &mut Bindings<T>, table: &Node) -> Result<(), Mistake> {
    read_among(Action::ALL, bindings, table)?;
    // Restart came after the first release, so its default gives way to what a player had already bound.
    if table.get(Action::Restart.key()).is_none() {
        let mut default = bindings.remove(&Action::Restart).unwrap_or_default();
        default.retain(|control| !bindings.values().any(|bound| bound.contains(control)));
        bindings.insert(Action::Restart, default);
    }
    Ok(())
}

/// The one of `all` with this name, or a suggestion.
fn find<T: Copy>(name: &str, all: &[T], name_of: fn(T) -> &'static str) -> Result<T, String> {
    all.iter()
        .copied()
        .find(|&it| name_of(it).eq_ignore_ascii_case(name))
        .ok_or_else(|| suggestion(name, &all.iter().copied().map(name_of).collect::<Vec<_>>()))
}

impl Control for Button {
    fn parse(name: &str) -> Result<Button, String> {
        find(&folded(name), Button::ALL, Button::key).map_err(|hint| tr!("not-a-button", hint))
    }

    fn name(&self) -> String {
        self.key().to_owned()
    }
}

impl Control for Chord {
    fn parse(name: &str) -> Result<Chord, String> {
        let (mut ctrl, mut alt, mut shift) = (false, false, false);
        let mut rest = name.trim();
        // A plus with nothing before it is the plus key.
        while let Some((modifier, after)) = rest.split_once('+').filter(|(before, _)| !before.is_empty()) {
            match folded(modifier).as_str() {
                "ctrl" | "control" | "cmd" | "command" => ctrl = true,
                "alt" | "option" => alt = true,
                "shift" => shift = true,
                _ => return Err(tr!("unknown-modifier")),
            }
            rest = after.trim_start();
        }
        Ok(Chord { key: key(rest)?, ctrl, alt, shift })
    }

    fn name(&self) -> String {
        self.to_string()
    }
}

fn key(name: &str) -> Result<Key, String> {
    if let Ok(character) = name.parse::<char>() {
        return Ok(Key::Char(character.to_lowercase().next().unwrap_or(character)));
    }
    let name = folded(name);
    if let Some(place @ 'a'..='z') = name.strip_prefix("key").and_then(|rest| rest.trim_start_matches('_').parse().ok())
    {
        return Ok(Key::Place(place));
    }
    let name = match name.as_str() {
        "escape" => "esc",
        "return" => "enter",
        "del" => "delete",
        other => other,
    };
    find(name, NamedKey::ALL, NamedKey::key).map(Key::Named).map_err(|hint| tr!("not-a-key", hint))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_chord_reads_back_as_it_is_written() {
        let named = NamedKey::ALL.iter().copied().map(Key::Named);
        for key in named.chain("z1+-_\"\\ßéж".chars().map(Key::Char)).chain([Key::Place('w')]) {
            for held in 0..8 {
                let chord = Chord { key, ctrl: held & 1 != 0, alt: held & 2 != 0, shift: held & 4 != 0 };
                assert_eq!(Chord::parse(&chord.name()), Ok(chord));
            }
        }
    }

    #[test]
    fn chords_are_read_however_they_are_spelled() {
        for (typed, usual) in [("cmd + z", "Ctrl+Z"), ("ESCAPE", "Esc"), ("shift+alt+page up", "Alt+Shift+PageUp")] {
            assert_eq!(Chord::parse(typed).unwrap(), Chord::parse(usual).unwrap());
        }
        for wrong in ["", "Ctrl+", "Hyper+Z", "F13", "Ctrl"] {
            assert!(Chord::parse(wrong).is_err(), "{wrong}");
        }
    }
}
