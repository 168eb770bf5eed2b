//! The players who share the game: who is playing, how the others stand, and who meets whom in Versus.

use super::{Own, Profile};
use crate::jobs::Pending;
use crate::rules::Mode;
use crate::rules::versus::Skill;
use crate::store::{Comfort, GameId, Name, Player, PlayerId, Players, Progress, Sides, Store, StoreError};
use std::collections::BTreeSet;

/// A saved match must outlast those that are set up after it and left.
const MATCHES_KEPT: usize = 20;

impl Profile {
    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// None are listed while somebody plays alone.
    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn has_company(&self) -> bool {
        self.players.present().count() > 1
    }

    pub fn switch_to(&mut self, player: PlayerId) {
        self.switch(move |_| Ok(player));
    }

    /// Turns to the player of this name, who is added or brought back if need be.
    pub fn join(&mut self, name: Name) {
        let comfort = Comfort::of(&self.preferences.stored());
        self.switch(move |store| store.join(&name, Some(comfort)));
    }

    /// Until the disk has answered, the profile has nobody's progress.
    pub fn is_switching(&self) -> bool {
        self.switching.is_some()
    }

    fn switch(&mut self, choose: impl FnOnce(&mut Store) -> Result<PlayerId, StoreError> + Send + 'static) {
        if !self.is_switching() {
            self.others.insert(self.player, std::mem::take(&mut self.own.progress));
        }
        // A game that still waits for its par keeps its save, and earns the rest when its player is back.
        (self.own, self.given_name, self.given_up, self.reading) = (Own::default(), None, None, None);
        self.switching = Some(self.disk.switch(choose));
    }

    /// Their files stay. If it is their turn, it passes to another.
    pub fn remove_player(&mut self, id: PlayerId) {
        self.edit_player(id, |player| player.is_removed = true);
        if id == self.player {
            self.switch_to(self.players.usual());
        }
    }

    /// The top 10 entries under their old name follow.
    pub fn rename_player(&mut self, id: PlayerId, name: Name) {
        let old = self.players.get(id).map_or(self.scores.last_name(), |player| &player.name);
        let (entries, new) = (self.scores.ids_of(old), name.clone());
        self.edit_player(id, move |player| player.rename(new.clone()));
        self.rename_entries(entries, name);
    }

    pub fn edit_player(&mut self, id: PlayerId, edit: impl Fn(&mut Player) + Send + 'static) {
        self.edit_players(move |players| players.edit(id, &edit));
    }

    fn edit_players(&mut self, edit: impl Fn(&mut Players) + Send + 'static) {
        edit(&mut self.players);
        self.disk.write(move |store| store.edit_players(edit).and(store.catch_up()));
        // A lone player is not yet listed, and a reading that is under way lacks the change.
        if self.players.all.is_empty() || self.reading.is_some() {
            self.reload_data();
        }
    }

    /// Has the other players' progress read, which the start leaves alone.
    pub fn read_others(&mut self) {
        let others = Vec::from_iter(self.players.present().map(|it| it.id).filter(|&id| id != self.player));
        self.reading_others = (!others.is_empty()).then(|| self.disk.read_progress(others));
    }

    /// None until it has been read.
    pub fn progress_of(&self, player: PlayerId) -> Option<&Progress> {
        if player == self.player && !self.is_switching() { Some(self.progress()) } else { self.others.get(&player) }
    }

    pub(super) fn add_progress_of(&mut self, player: PlayerId, change: Progress) {
        if !change.is_empty() {
            let is_own = player == self.player && !self.is_switching();
            let known = if is_own { Some(&mut self.own.progress) } else { self.others.get_mut(&player) };
            known.into_iter().for_each(|known| known.merge(&change));
            self.disk.write(move |store| store.add_progress_of(player, change));
        }
    }

    pub(super) fn poll_household(&mut self) {
        if let Some(others) = self.reading_others.as_ref().and_then(Pending::poll) {
            // A reading may be older than a switch or a match, and merging loses neither.
            others.iter().for_each(|(&id, read)| self.others.entry(id).or_default().merge(read));
            self.reading_others = None;
        }
        if let Some(data) = self.switching.as_ref().and_then(Pending::poll) {
            (self.player, self.switching) = (data.player, None);
            self.begin_with(data);
            self.preferences.set_comfort(self.players.get(self.player).and_then(|player| player.comfort.clone()));
        }
    }

    /// Who plays a new match for two: those who did last, or else this player and the next.
    pub fn sides(&self) -> Sides {
        let next = self.players.present().map(|player| player.id).find(|&id| id != self.player);
        self.last_sides(|_| self.has_company()).unwrap_or([Some(self.player), next])
    }

    /// Who plays a match that has begun. If that is not known, guests do.
    pub fn sides_in(&self, game: GameId) -> Sides {
        self.last_sides(|id| id == game).unwrap_or([Some(self.player).filter(|_| !self.has_company()), None])
    }

    /// A guest takes the side of one who is removed.
    fn last_sides(&self, is_meant: impl Fn(GameId) -> bool) -> Option<Sides> {
        let (_, sides) = self.players.get(self.player)?.matches.iter().rfind(|it| is_meant(it.0))?;
        Some(sides.map(|side| side.filter(|&id| self.players.present().any(|it| it.id == id))))
    }

    /// None for a guest, and for anyone while somebody plays alone.
    pub fn names(&self, sides: Sides) -> [Option<&Name>; 2] {
        sides.map(|id| Some(&self.players.get(id?).filter(|_| self.has_company())?.name))
    }

    /// What each side last had against the other.
    pub fn handicaps(&self, [left, right]: Sides) -> [u8; 2] {
        [[left, right], [right, left]].map(|pair| self.players.handicaps.get(&pair).copied().unwrap_or(0))
    }

    /// Call it as a match for two begins.
    pub fn remember_match(&mut self, game: GameId, sides @ [left, right]: Sides, handicaps: [u8; 2]) {
        let (player, pairs) = (self.player, [sides, [right, left]].into_iter().zip(handicaps));
        if self.has_company() {
            self.edit_players(move |players| {
                players.edit(player, |Player { matches, .. }| {
                    matches.retain(|it| it.0 != game);
                    matches.push((game, sides));
                    matches.drain(..matches.len().saturating_sub(MATCHES_KEPT));
                });
                players.handicaps.extend(pairs.clone().filter(|_| left != right));
            });
        }
    }

    /// How many of their matches each side has won. Both have a match that they played, under one id.
    pub fn wins_between(&self, [left, right]: Sides) -> Option<[usize; 2]> {
        let matches = |player: Option<PlayerId>| {
            let games = self.progress_of(player?)?.games().iter();
            let for_two = games.filter(|(it, _)| it.way == Mode::Versus.key() && it.difficulty == Skill::key_of(None));
            Some(for_two.flat_map(|(_, games)| games))
        };
        let wins = |player, other| {
            let met: BTreeSet<GameId> = matches(other)?.map(|game| game.id).collect();
            Some(matches(player)?.filter(|game| game.cleared && met.contains(&game.id)).count())
        };
        Some([wins(left, right)?, wins(right, left)?])
    }
}
