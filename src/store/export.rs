//! All that a data folder holds, in one file, and how it is merged into another.
//!
//! Every step of an import only adds or improves, and doing it twice is the same as once. So one that is cut short
//! loses nothing, and importing again finishes it.

use super::config::add_difficulty;
use super::error::Damage;
use super::folder::Notice;
use super::format::{self, Sealed, Stored};
use super::packs::{add_pack, read_packs};
use super::saves::Saves;
use super::{
    Comfort, Config, Difficulty, Name, Paths, Player, PlayerId, Players, Progress, SavedGame, Scores, Sides, Store,
    StoreError, StorePath,
};
use crate::language::tr;
use crate::rules::Mode;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Export {
    /// A lone player is listed too.
    pub(super) players: Sealed<Players>,
    is_alone: bool,
    /// In the order of the players.
    pub(super) own: Vec<Belongings>,
    pub(super) scores: Sealed<Scores>,
    pub(super) replays: Vec<Sealed<SavedGame>>,
    /// Each file's name, and its bytes.
    pub(super) packs: Vec<(String, Vec<u8>)>,
    /// Those that are not as shipped.
    pub(super) difficulties: Vec<Difficulty>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Belongings {
    pub progress: Sealed<Progress>,
    /// The latest last.
    pub saves: Vec<Sealed<SavedGame>>,
    last_game: Option<Sealed<SavedGame>>,
}

impl Stored for Export {
    const KIND: &str = "export";
    const MAGIC: [u8; 8] = *b"POPFALLX";
    const MAX_BYTES: usize = 50 << 20;
    /// A new version of any part is a new version of the whole. The parts had 11 between them in version 1.
    const MISSING_FIELDS: &[usize] =
        &[0; Players::VERSION + Progress::VERSION + Scores::VERSION + SavedGame::VERSION - 10];

    fn check(&self, path: &Path) -> Result<(), StoreError> {
        let is_sound = |it: &Difficulty| Difficulty::is_name(&it.name) && it.rules.validate().is_ok();
        format::require(self.own.len() == self.players.0.all.len() && self.difficulties.iter().all(is_sound), path)
    }
}

impl Export {
    /// With the changes that still wait for the disk.
    pub fn of(store: &mut Store, paths: &Paths) -> Result<Export, StoreError> {
        let (config, scores, is_alone) =
            (Config::load(paths)?, store.load_scores()?, store.load_players()?.all.is_empty());
        let mut players = if store.is_unused()? { Players::default() } else { store.load_household()? };
        // One that is too long to check would have the whole file refused.
        let sealed = |game: SavedGame| game.replay.check_limits().is_ok().then_some(Sealed(game));
        let (mut own, mut replays) = (Vec::new(), Vec::new());
        for player in &mut players.all {
            player.comfort.get_or_insert_with(|| Comfort::of(&config.settings));
            let (progress, files) = (store.load_whole_progress(player.id)?, store.files_of(player.id));
            let (saves, errors) = files.saves.load(&mut files.folder);
            errors.into_iter().try_for_each(Err)?;
            let saves = saves.into_iter().rev().map(|save| save.game).filter(|game| !progress.has_finished(game));
            let (saves, last_game) = (saves.filter_map(sealed).collect(), files.load_last_game()?.and_then(sealed));
            own.push(Belongings { progress: Sealed(progress), saves, last_game });
        }
        for id in scores.ids() {
            replays.extend(store.load_entry_replay(id)?.and_then(sealed));
        }
        let all = Mode::ALL.into_iter().flat_map(|mode| config.difficulties(mode));
        let difficulties =
            all.filter(|it| !Config::shipped().difficulties(it.rules.mode()).contains(it)).cloned().collect();
        let (players, scores, packs) = (Sealed(players), Sealed(scores), read_packs(paths)?);
        Ok(Export { players, is_alone, own, scores, replays, packs, difficulties })
    }

    /// An exported file, or the data folder of any release, which is left untouched.
    pub fn read(source: &StorePath) -> Result<Export, StoreError> {
        if !source.is_folder() {
            return format::open(&source.read(Export::MAX_BYTES as u64)?, source);
        }
        let is_id = source.file_name().is_some_and(|it| u32::from_str_radix(&it.to_string_lossy(), 16).is_ok());
        if is_id && source.parent().is_some_and(|it| it.ends_with(PlayerId::FOLDERS)) {
            return Err(Damage::OnePlayer.in_file(source));
        }
        let paths = Paths::new(source.read_only());
        let mut store = Store::new(paths.clone());
        let export = Export::of(&mut store, &paths)?;
        store
            .take_notices()
            .into_iter()
            .try_for_each(|it| if let Notice::Trouble(error) = it { Err(error) } else { Ok(()) })?;
        let is_foreign = export.own.is_empty() && export.packs.is_empty() && !paths.config.is_taken();
        if is_foreign { Err(Damage::Foreign(Export::KIND).in_file(source)) } else { Ok(export) }
    }

    /// It replaces an earlier export, and no other file. If that has anything more, it returns where it is kept.
    pub fn write(&self, path: &StorePath) -> Result<Option<PathBuf>, StoreError> {
        let old = if path.is_taken() { path.read(Export::MAX_BYTES as u64)? } else { Vec::new() };
        if !old.is_empty() && !old.starts_with(&Export::MAGIC) {
            return Err(StoreError::InTheWay(path.to_path_buf()));
        }
        let has_more = !old.is_empty() && !format::unseal(&old, path).is_ok_and(|old| self.has_all_of(&old));
        let (dir, stem) = (path.at(path.parent().unwrap_or(Path::new(""))), path.file_stem().unwrap_or_default());
        let kept = has_more.then(|| dir.add(&format!("{}-old", stem.display()), SavedGame::EXTENSION, &old));
        let kept = kept.transpose()?;
        format::write(path, self).map(|()| kept)
    }

    fn has_all_of(&self, old: &Export) -> bool {
        let mut scores = self.scores.0.clone();
        scores.unite(&old.scores.0);
        scores.ids().all(|id| self.scores.0.contains(id))
            && old.own.iter().all(|old| self.own.iter().any(|own| own.has_all_of(old)))
            && old.packs.iter().all(|old| self.packs.iter().any(|it| it.1 == old.1))
            && old.difficulties.iter().all(|old| self.difficulties.iter().any(|it| it.rules == old.rules))
    }

    /// For the command line.
    pub fn summary(&self) -> String {
        let saves: usize = self.own.iter().map(|own| own.saves.len()).sum();
        let (players, entries) = (self.players.0.present().count(), self.scores.0.ids().count());
        format!("players {players}, top 10 entries {entries}, saved games {saves}")
    }

    /// `path` is for errors.
    pub fn to_bytes(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        format::seal(self, path)
    }

    pub fn import(&self, store: &mut Store, paths: &Paths) -> Result<Gains, StoreError> {
        let (mut gains, ours) = (Gains::default(), store.load_scores()?);
        // Somebody who plays alone on both computers need not have given their name on both.
        let [own_name, name] = [&ours, &self.scores.0].map(Scores::last_name);
        let is_same = own_name.is_default() || name.is_default() || own_name.key() == name.key();
        let stays_alone = is_same && self.is_alone && store.load_players()?.all.is_empty();
        let ids = if stays_alone { vec![PlayerId::FIRST] } else { self.import_players(store, &mut gains)? };
        store.write_games()?;
        let (players, mut theirs) = (store.load_players()?, self.scores.0.clone());
        for ((&id, own), their) in ids.iter().zip(&self.own).zip(&self.players.0.all) {
            let (our, mut unseen) = (players.get(id), Gains::default());
            own.import(id, store, if our.is_some_and(|it| it.is_removed) { &mut unseen } else { &mut gains })?;
            if let Some(our) = our.filter(|our| our.name.key() != their.name.key()) {
                let (renamed, entries) = (self.scores.0.ids_of(&their.name), theirs.tables.iter_mut());
                let entries = entries.flat_map(|table| &mut table.entries).filter(|it| renamed.contains(&it.id));
                entries.for_each(|entry| entry.name = our.name.clone());
            }
        }
        self.import_scores(store, &theirs, stays_alone, &mut gains)?;
        // A full folder of packs holds up no difficulty.
        let packs = self.packs.iter().try_for_each(|(name, bytes)| {
            add_pack(bytes, Path::new(name), paths).map(|is_new| gains.add(Gain::Packs, is_new.into()))
        });
        for difficulty in &self.difficulties {
            gains.add(Gain::Difficulties, add_difficulty(paths, difficulty)?.into());
        }
        packs.map(|()| gains)
    }

    /// Returns the id that each has here.
    fn import_players(&self, store: &mut Store, gains: &mut Gains) -> Result<Vec<PlayerId>, StoreError> {
        let (theirs, is_unused, mut ids) = (&self.players.0, store.is_unused()?, BTreeMap::new());
        let (scores, mut renamed) = (store.load_scores()?, Vec::new());
        store.edit_players(|players| {
            // Nobody has played here, so the first to come takes that place.
            players.all.retain(|_| !is_unused);
            ids = players.recognize(theirs);
            let (before, mut all) = (players.clone(), Vec::from_iter(&theirs.all));
            // A change of name may free one for a newcomer.
            all.sort_by_key(|it| (!ids.contains_key(&it.id), it.is_removed));
            for their in all {
                let known = ids.get(&their.id).and_then(|&id| before.get(id));
                let mut our = match known {
                    Some(known) => {
                        Player { is_removed: known.is_removed && their.is_removed, ..known.with_names_of(their) }
                    }
                    None if players.all.is_empty() => Player { id: PlayerId::FIRST, comfort: None, ..their.clone() },
                    None => Player { id: players.free_id(&their.name), ..their.clone() },
                };
                our.matches.retain(|_| known.is_some());
                let is_free = |name: &Name| players.named(name).is_none_or(|it| it.id == our.id);
                if !is_free(&our.name) {
                    let stem = String::from_iter(our.name.as_str().chars().take(Name::MAX_CHARS - 4));
                    let name = (2..).map(|number| Name::new(&format!("{stem} {number}"))).find(is_free);
                    our.rename(name.unwrap_or_default());
                }
                let old = known.filter(|known| known.name.key() != our.name.key());
                renamed.extend(old.map(|old| (scores.ids_of(&old.name), our.name.clone())));
                if known.is_some_and(|it| it.is_removed) && !our.is_removed {
                    gains.brought_back.push(our.name.to_string());
                }
                ids.insert(their.id, our.id);
                players.merge(&Players { all: vec![our], ..Players::default() });
            }
            let here = |sides: Sides| sides.map(|id| ids.get(&id?).copied());
            for their in &theirs.all {
                players.edit(ids[&their.id], |our| {
                    let new = their.matches.iter().filter(|new| our.matches.iter().all(|old| old.0 != new.0));
                    our.matches = new.map(|&(id, sides)| (id, here(sides))).chain(our.matches.clone()).collect();
                });
            }
            for (&sides, &steps) in &theirs.handicaps {
                players.handicaps.entry(here(sides)).and_modify(|it| *it = steps.max(*it)).or_insert(steps);
            }
            gains.add(Gain::Players, players.present().count() - before.present().count());
        })?;
        renamed.iter().try_for_each(|(entries, name)| store.rename_entries(entries, name))?;
        gains.owners = theirs.present().filter(|it| !it.name.is_default()).map(|it| it.name.to_string()).collect();
        Ok(theirs.all.iter().map(|player| ids[&player.id]).collect())
    }

    /// The replays go first, so that every entry has its own. That of an entry which is pushed out stays.
    fn import_scores(
        &self,
        store: &mut Store,
        theirs: &Scores,
        takes_name: bool,
        gains: &mut Gains,
    ) -> Result<(), StoreError> {
        let ours = store.load_scores()?;
        let mut united = ours.clone();
        let unite = |scores: &mut Scores| {
            scores.unite(theirs);
            if takes_name && scores.last_name.is_default() {
                scores.last_name = theirs.last_name.clone();
            }
        };
        unite(&mut united);
        for Sealed(game) in &self.replays {
            let (entry, file) = (united.entry(game.id), store.entry_file(game.id));
            let is_theirs = entry.is_some_and(|it| it.score == game.replay.score);
            if is_theirs && (entry != ours.entry(game.id) && entry == theirs.entry(game.id) || !file.is_taken()) {
                format::write(&file, game)?;
            }
        }
        gains.add(Gain::Scores, united.ids().filter(|&id| united.entry(id) != ours.entry(id)).count());
        if united == ours { Ok(()) } else { store.edit_scores(unite) }
    }
}

impl Belongings {
    fn has_all_of(&self, old: &Belongings) -> bool {
        let mut both = self.progress.0.clone();
        both.merge(&old.progress.0);
        let has = |Sealed(old): &Sealed<SavedGame>| {
            both.has_finished(old) || both.has_ending(old) || self.saves.iter().any(|it| it.0.follows(old))
        };
        both == self.progress.0 && old.saves.iter().all(has)
    }

    fn import(&self, player: PlayerId, store: &mut Store, gains: &mut Gains) -> Result<(), StoreError> {
        let before = store.load_whole_progress(player)?;
        let mut after = before.clone();
        after.merge(&self.progress.0);
        let kinds = [Gain::Puzzles, Gain::Stars, Gain::Days, Gain::Games];
        kinds.into_iter().zip(after.gains_over(&before)).for_each(|(kind, count)| gains.add(kind, count));
        let files = store.files_of(player);
        // A game that was cut off at its end comes with its record, and only the first time.
        for Sealed(game) in self.saves.iter().filter(|it| !after.has_finished(&it.0) && !before.has_ending(&it.0)) {
            // As another window would, so that a game in play here is left alone.
            let mut saves = Saves::default();
            saves.adopt(game, &files.folder);
            gains.add(Gain::Saves, saves.held().count());
            saves.write(&mut files.folder, false)?;
        }
        if files.load_last_game().is_ok_and(|game| game.is_none()) {
            files.last_game = self.last_game.clone().map(|it| it.0);
        }
        // Even with nothing new it may have what only the top 10 told, which is about to change.
        if after != files.progress.load(&mut files.folder)? {
            files.progress.queued.push(after);
        }
        store.catch_up()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Gain {
    Players,
    Puzzles,
    Stars,
    Days,
    Games,
    Scores,
    Saves,
    Packs,
    Difficulties,
}

/// What an import did. It prints as a sentence.
#[derive(Debug, Default)]
pub struct Gains {
    /// How many of each thing it added or improved.
    counts: BTreeMap<Gain, usize>,
    owners: Vec<String>,
    brought_back: Vec<String>,
}

impl Gains {
    /// The named players whose file it was. None if it brought nothing.
    pub fn names(&self) -> Option<String> {
        (!self.counts.is_empty() && !self.owners.is_empty()).then(|| self.owners.join(", "))
    }

    fn add(&mut self, kind: Gain, count: usize) {
        if count > 0 {
            *self.counts.entry(kind).or_default() += count;
        }
    }
}

impl fmt::Display for Gains {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let gain = |(kind, count): (&Gain, &usize)| tr!("gain", kind = format!("{kind:?}").to_lowercase(), count);
        let gains = self.counts.iter().map(gain).collect::<Vec<_>>().join(", ");
        f.write_str(&if gains.is_empty() { tr!("nothing-gained") } else { tr!("imported", gains) })?;
        let names = self.brought_back.join(", ");
        if names.is_empty() { Ok(()) } else { write!(f, ". {}", tr!("brought-back", names)) }
    }
}
