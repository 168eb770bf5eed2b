//! The people who share a data folder, as plain values.

use super::text::is_control;
use super::{GameId, Name};
use crate::rules::versus::VersusRules;
use crate::settings::Settings;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// It names a player's folder, and outlasts a change of name. On another computer the same player may have another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub(super) u32);

impl PlayerId {
    pub const FIRST: PlayerId = PlayerId(0);
}

/// Who plays each side of a match. None is a guest.
pub type Sides = [Option<PlayerId>; 2];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// Their files stay, so that they can be brought back.
    pub is_removed: bool,
    /// With none, as the config has them. The first player always has none.
    pub comfort: Option<Comfort>,
    /// The last matches for two that they set up, the latest last. A save does not say who plays it.
    pub matches: Vec<(GameId, Sides)>,
    /// An export may have them under one of these.
    pub former_names: Vec<Name>,
}

impl Player {
    pub fn rename(&mut self, name: Name) {
        self.former_names.push(std::mem::replace(&mut self.name, name));
    }

    fn has_had(&self, name: &Name) -> bool {
        self.former_names.iter().chain([&self.name]).any(|it| it.key() == name.key())
    }

    /// How sure it is that this is the same person, if it can be. A former name may have passed to somebody else.
    fn likeness(&self, other: &Player) -> Option<[bool; 3]> {
        let shares_former = other.former_names.iter().any(|name| !name.is_default() && self.has_had(name));
        let is_namesake = self.name.key() == other.name.key();
        let both_renamed = !self.former_names.is_empty() && !other.former_names.is_empty();
        (shares_former || self.has_had(&other.name) || other.has_had(&self.name)).then_some([
            is_namesake && both_renamed,
            self.id == other.id,
            is_namesake,
        ])
    }

    /// With the names of both. The one who was renamed more often has the later name.
    pub(super) fn with_names_of(&self, other: &Player) -> Player {
        let age = |it: &Player| (it.former_names.len(), it.name.key());
        let (later, earlier) = if age(other) > age(self) { (other, self) } else { (self, other) };
        let mut both = Player { name: later.name.clone(), former_names: later.former_names.clone(), ..self.clone() };
        let names = earlier.former_names.iter().chain([&earlier.name]);
        both.former_names.extend(names.filter(|name| !later.has_had(name)).cloned());
        both
    }
}

/// A change is itself a `Players`, with only that in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players {
    /// In the order that they came. Empty while somebody plays alone.
    pub all: Vec<Player>,
    pub last_chosen: Option<PlayerId>,
    /// The steps that the first of each pair gets against the second.
    pub handicaps: BTreeMap<Sides, u8>,
}

impl Players {
    /// Those who are not removed.
    pub fn present(&self) -> impl Iterator<Item = &Player> + Clone {
        self.all.iter().filter(|player| !player.is_removed)
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.all.iter().find(|player| player.id == id)
    }

    pub fn named(&self, name: &Name) -> Option<&Player> {
        self.all.iter().find(|player| player.name.key() == name.key())
    }

    pub fn edit(&mut self, id: PlayerId, edit: impl FnOnce(&mut Player)) {
        self.all.iter_mut().find(|player| player.id == id).map(edit);
    }

    /// Who the game starts with.
    pub fn usual(&self) -> PlayerId {
        let chosen = self.present().find(|player| Some(player.id) == self.last_chosen);
        chosen.or(self.present().next()).map_or(PlayerId::FIRST, |player| player.id)
    }

    /// It follows from the name, so that two windows that add one name add one player.
    pub(super) fn free_id(&self, name: &Name) -> PlayerId {
        let start = crc32fast::hash(name.key().as_bytes());
        (start..=u32::MAX).chain(0..start).map(PlayerId).find(|&id| self.get(id).is_none()).unwrap_or_default()
    }

    /// The id here of each of `theirs` who is known here. No two get the same.
    pub(super) fn recognize(&self, theirs: &Players) -> BTreeMap<PlayerId, PlayerId> {
        let pairs = theirs.all.iter().flat_map(|their| self.all.iter().map(move |our| (their, our)));
        let mut pairs = Vec::from_iter(pairs.filter_map(|(their, our)| Some((our.likeness(their)?, their.id, our.id))));
        pairs.sort();
        let mut ids = BTreeMap::new();
        for (_, their, our) in pairs.into_iter().rev() {
            if !ids.values().any(|&id| id == our) {
                ids.entry(their).or_insert(our);
            }
        }
        ids
    }

    /// Only what differs from `before`, so that it undoes nothing that another window does.
    pub(super) fn changes_since(mut self, before: &Players) -> Players {
        self.all.retain(|player| !before.all.contains(player));
        self.handicaps.retain(|pair, steps| before.handicaps.get(pair) != Some(steps));
        Players { last_chosen: self.last_chosen.filter(|&id| Some(id) != before.last_chosen), ..self }
    }

    pub(super) fn merge(&mut self, change: &Players) {
        for new in &change.all {
            match self.all.iter_mut().find(|old| old.id == new.id) {
                Some(old) => old.clone_from(new),
                None => self.all.push(new.clone()),
            }
        }
        self.last_chosen = change.last_chosen.or(self.last_chosen);
        self.handicaps.extend(&change.handicaps);
    }

    /// Whether a game could have written it.
    pub(super) fn is_sound(&self) -> bool {
        self.all.iter().filter_map(|player| player.comfort.as_ref()).all(Comfort::is_sound)
            && self.handicaps.values().all(|&steps| steps <= VersusRules::MOST_HANDICAP)
    }
}

impl Name {
    /// Names with the same key are one player's. Going through upper case makes ß the same as SS.
    pub fn key(&self) -> String {
        self.as_str().to_uppercase().to_lowercase()
    }
}

/// The settings that each player has to themselves. The window, the volume and the controls are the computer's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comfort {
    theme: String,
    language: Option<String>,
    music: u8,
    switches: [bool; 5],
}

impl Comfort {
    pub fn of(it: &Settings) -> Comfort {
        let language = it.language.as_ref().map(|code| code.as_str().to_owned());
        let switches = [it.grid, it.reduced_motion, it.clearable_indicator, it.rumble, it.auto_send];
        Comfort { theme: it.theme.clone(), language, music: it.music, switches }
    }

    pub fn over(&self, mut it: Settings) -> Settings {
        [it.grid, it.reduced_motion, it.clearable_indicator, it.rumble, it.auto_send] = self.switches;
        let language = self.language.as_ref().and_then(|code| code.parse().ok());
        Settings { theme: self.theme.clone(), language, music: self.music, ..it }
    }

    /// A theme's name becomes a folder's.
    fn is_sound(&self) -> bool {
        self.music <= 100 && self.theme != ".." && !self.theme.contains(|it| matches!(it, '/' | '\\') || is_control(it))
    }
}
