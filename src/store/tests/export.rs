//! Exports, and the laws of an import, on seeded pairs of computers.

use super::{NOON, finished, folder, ids, normal, rising, saved};
use crate::desktop::files::{failure, file};
use crate::replay::Recorder;
use crate::rules::{Command, GameNumber, Mode, Rng, Ticks};
use crate::store::format::{self, Stored};
use crate::store::*;
use jiff::ToSpan;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use tempfile::TempDir;

const NOTHING: &str = "Nothing new: all of that is here already.";
static GAMES: LazyLock<Vec<SavedGame>> = LazyLock::new(|| rising(16));

struct Computer {
    dir: TempDir,
    paths: Paths,
}

/// All that two computers must agree on. Players' ids, and the numbers after the names of twins, may differ.
#[derive(Debug, PartialEq)]
struct State {
    /// Whether each is removed, their progress and their saves.
    players: BTreeMap<String, (bool, Progress, BTreeSet<Vec<u8>>)>,
    tables: Vec<Table>,
    replays: BTreeSet<Vec<u8>>,
    packs: BTreeSet<Vec<u8>>,
    difficulties: BTreeSet<Vec<u8>>,
}

/// The game of this number after so many moves, on the first group or on the last.
fn unfinished(number: u64, moves: usize, takes_last: bool) -> SavedGame {
    let mut recorder = Recorder::new(normal(number));
    for _ in 0..moves {
        let groups = recorder.game().board().groups();
        recorder.apply(Command::Click(groups[if takes_last { groups.len() - 1 } else { 0 }].anchor())).unwrap();
        recorder.advance(Ticks(30));
    }
    saved(number, &recorder)
}

fn record_of(id: u64, score: i64) -> Progress {
    record_with_time(id, score, Ticks(600))
}

fn record_with_time(id: u64, score: i64, time: Ticks) -> Progress {
    let series = Series { way: "classic".to_owned(), difficulty: "normal".to_owned(), is_changed: false };
    let played =
        Played { id: GameId(id), score, medal: None, time, best_move: 3, cleared: false, level: 0, date: NOON };
    Progress::of_game(series, played)
}

impl Computer {
    fn new() -> Computer {
        let (dir, paths) = folder();
        Computer { dir, paths }
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Computer {
        self.paths.data.join(name).write(contents.as_ref()).unwrap();
        self
    }

    /// Everything is drawn from so few values that two computers clash.
    fn random(seed: u64) -> Computer {
        let mut rng = Rng::new(seed);
        let mut below = |count: u64| rng.below(count);
        let config =
            format!("[rush.difficulty.kid]\nwidth = {}\n[classic]\nwidth = {}\n", 5 + below(2), 8 + below(4) / 3);
        let pack = format!("[[puzzle]]\nboard = ['{}']", "1".repeat(2 + below(2) as usize));
        let computer = Computer::new().with("config.toml", config).with("puzzles/mine.toml", pack);
        let mut store = computer.store();
        for turn in 0..1 + below(3) {
            let name = Name::new(["Ann", "ANN", "Bo", "../Cy", "Player"][below(5) as usize]);
            if turn > 0 || below(2) == 0 {
                let player = store.join(&name, None).unwrap();
                store.switch_to(player);
            }
            for _ in 0..below(8) {
                let game = &GAMES[below(16) as usize];
                store.finish(game, name.clone(), NOON + (below(3) as i64).hours()).unwrap();
            }
            let best = Attempt { unhinted: below(2) == 0, score: below(900) as i64, cleared: below(2) == 0 };
            let day =
                Day { first: (NOON + (below(3) as i64).hours(), best), best, on_time: below(2) == 0, coach: None };
            let mut progress = Progress::of_day(NOON.date() + (below(2) as i64).days(), day);
            let result = PuzzleResult { score: below(900) as i64, stars: below(4) as u8 };
            progress.merge(&Progress::of_puzzle(normal(below(2)).start().board(), result));
            progress.merge(&record_of(101 + below(4), below(900) as i64));
            store.add_progress(&progress).unwrap();
            let save = unfinished(100 + below(2), 1 + below(3) as usize, below(2) == 0);
            store.write_save(&save).and_then(|()| store.leave(save.id)).unwrap();
            if turn > 0 && store.player() != PlayerId::FIRST && below(3) == 0 {
                let player = store.player();
                store.edit_players(|players| players.edit(player, |it| it.is_removed = true)).unwrap();
            }
        }
        store.remove_entry(GAMES[below(16) as usize].id).unwrap();
        computer
    }

    fn store(&self) -> Store {
        Store::new(self.paths.clone())
    }

    /// By way of its bytes.
    fn export(&self) -> Export {
        let bytes = Export::of(&mut self.store(), &self.paths).unwrap().to_bytes(Path::new("file")).unwrap();
        format::open(&bytes, Path::new("file")).unwrap()
    }

    fn import(&self, export: &Export) -> String {
        export.import(&mut self.store(), &self.paths).unwrap().to_string()
    }

    fn state(&self) -> State {
        let Export { players, own, scores, replays, packs, difficulties, .. } = self.export();
        let bytes = |games: &[format::Sealed<SavedGame>]| games.iter().map(|it| format::to_bytes(&it.0)).collect();
        let players = players.0.all.iter().zip(own);
        State {
            players: players
                .map(|(it, own)| (it.name.key(), (it.is_removed, own.progress.0, bytes(&own.saves))))
                .collect(),
            tables: scores.0.tables,
            replays: bytes(&replays),
            packs: packs.into_iter().map(|(_, bytes)| bytes).collect(),
            difficulties: difficulties.iter().map(|it| format::to_bytes(&it.rules)).collect(),
        }
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let (mut files, mut folders) = (BTreeMap::new(), vec![file(self.dir.path())]);
        while let Some(path) = folders.pop() {
            folders.extend(path.list());
            files.insert(path.to_path_buf(), fs::read(&path).unwrap_or_default());
        }
        files
    }
}

/// Nothing of `before` is missing from `after`, or lower there.
fn assert_kept(before: &Export, after: &Export) {
    for (player, own) in before.players.0.all.iter().zip(&before.own) {
        let all = &after.players.0.all;
        // A lone player with no name may have taken one.
        let place =
            all.iter().position(|it| it.name.key() == player.name.key()).or((all.len() == 1).then_some(0)).unwrap();
        let (now, mut merged) = (&after.own[place], after.own[place].progress.0.clone());
        merged.merge(&own.progress.0);
        assert!(merged == now.progress.0 && all[place].is_removed <= player.is_removed);
        assert!(
            own.saves.iter().all(|old| merged.has_finished(&old.0) || now.saves.iter().any(|it| it.0.follows(&old.0)))
        );
    }
    for old in before.scores.0.tables() {
        let now = &after.scores.0.table(&old.rules).unwrap().entries;
        let is_beaten = |score| now.get(Table::PLACES - 1).is_some_and(|last| last.score >= score);
        assert!(old.entries.iter().all(|it| after.scores.0.contains(it.id) || is_beaten(it.score)));
        assert!(now.iter().all(|entry| after.replays.iter().any(|it| it.0.id == entry.id)));
    }
    assert!(before.packs.iter().all(|old| after.packs.iter().any(|it| it.1 == old.1)));
    assert!(before.difficulties.iter().all(|old| after.difficulties.iter().any(|it| it.rules == old.rules)));
}

#[test]
fn an_import_loses_nothing_and_twice_is_once_and_two_computers_agree() {
    for seed in 0..12 {
        println!("seed {seed}");
        let [one, other] = [2 * seed, 2 * seed + 1].map(Computer::random);
        let before = [one.export(), other.export()];
        one.import(&before[1]);
        // At the same time, or one after the other.
        other.import(&if seed % 2 == 0 { before[0].clone() } else { one.export() });
        let (after, files) = (one.export(), one.files());
        before.iter().for_each(|before| assert_kept(before, &after));
        assert_eq!(one.state(), other.state());
        for again in [&before[0], &before[1], &other.export()] {
            assert_eq!(one.import(again), NOTHING);
        }
        assert!(one.files() == files);
    }
}

#[test]
fn a_new_computer_gets_it_all_from_the_file_or_from_the_untouched_folder() {
    for seed in 0..6 {
        let (old, new) = (Computer::random(seed), Computer::new());
        let files = old.files();
        let export = Export::read(&old.paths.data).unwrap();
        assert!(old.files() == files && export == old.export());
        new.import(&export);
        let (old, new) = (old.state(), new.state());
        assert_eq!(
            (old.players, old.tables, old.replays, old.packs),
            (new.players, new.tables, new.replays, new.packs)
        );
        assert_eq!(old.difficulties, new.difficulties);
    }
}

#[test]
fn an_import_that_the_disk_cuts_short_loses_nothing_and_the_next_finishes_it() {
    let theirs = Export::read(&file(golden("export.popfall"))).unwrap();
    let starts: [fn() -> Computer; 2] = [Computer::new, || Computer::random(3)];
    for start in starts {
        let whole = start();
        let before = whole.export();
        whole.import(&theirs);
        for steps in (0..).step_by(2) {
            let computer = start();
            let (result, gave_out) = failure::after(steps, || theirs.import(&mut computer.store(), &computer.paths));
            assert_kept(&before, &computer.export());
            computer.import(&theirs);
            assert_eq!(computer.state(), whole.state(), "after {steps} steps");
            if !gave_out {
                assert!(result.is_ok() && steps > 12);
                break;
            }
        }
    }
}

fn golden(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(name)
}

#[test]
fn the_golden_export_opens_whole() {
    let computer = Computer::new();
    let gains = computer.import(&Export::read(&file(golden("export.popfall"))).unwrap());
    let all = "players +2, puzzles solved +1, stars +2, daily boards +1, games +3, top 10 entries +2, saved games +1, \
               puzzle packs +1, difficulties +1";
    assert_eq!(gains, format!("Imported: {all}"));
    let state = computer.state();
    assert_eq!(
        (Vec::from_iter(state.players.keys().map(String::as_str)), state.replays.len()),
        (vec!["ann", "жора"], 2)
    );
    let kid = Config::load(&computer.paths).unwrap().difficulty(Mode::Rush, "kid").unwrap().rules.clone();
    let crate::rules::Rules::Rush(kid) = kid else { panic!() };
    assert_eq!((kid.max_colors, kid.charges.cross_size, kid.level(2).colors), (4, 4, 2));
}

#[test]
fn the_folder_of_a_release_is_imported_and_left_as_it_was() {
    let copy = |old: Computer, (name, from)| old.with(name, fs::read(golden(from)).unwrap());
    let names = ["scores.bin", "scores-rush.bin", "progress.bin"].map(|name| (name, name));
    let old = names.into_iter().chain([("config.toml", "config-1.0.0.toml")]).fold(Computer::new(), copy);
    let old = old.with("removed/0000000000000001", []);
    let (files, new) = (old.files(), Computer::new());
    new.import(&Export::read(&old.paths.data).unwrap());
    assert!(old.files() == files);
    assert_eq!(ids(&new.store().load_scores().unwrap()), [GameId(u64::MAX), GameId(4)]);
    assert_eq!(new.state(), old.state());
    assert!(new.store().load_players().unwrap().all.is_empty(), "somebody who plays alone still does");
}

#[test]
fn what_is_damaged_or_newer_is_refused_with_the_reason() {
    let bytes = fs::read(golden("export.popfall")).unwrap();
    let newer = |magic| format::frame(magic, 99, &[]);
    let mut flipped = bytes.clone();
    flipped[200] ^= 1;
    let inside = format::frame(Export::MAGIC, 1, &flipped[14..bytes.len() - 4]);
    for (name, contents, is_in_folder, why) in [
        ("file", bytes[..99].to_vec(), false, "cut short"),
        ("file", flipped, false, "checksum"),
        ("file", inside, false, "cannot use"),
        ("file", newer(Export::MAGIC), false, "newer"),
        ("file", b"Dear Ada".to_vec(), false, "neither"),
        ("letter", b"Dear Ada".to_vec(), true, "neither"),
        ("scores.bin", newer(Scores::MAGIC), true, "newer"),
        ("scores-rush.bin", b"junk".to_vec(), true, "scores-rush.bin"),
        ("progress.bin", b"junk".to_vec(), true, "progress.bin"),
        ("save-rush.popfall", b"junk".to_vec(), true, "save-rush"),
    ] {
        let source = Computer::new().with(name, contents);
        let (files, data) = (source.files(), source.paths.data.clone());
        let error = Export::read(&if is_in_folder { data } else { data.join(name) }).unwrap_err().to_string();
        assert!(error.contains(why) && source.files() == files, "{name}: {error}");
    }
}

#[test]
fn twins_of_one_name_are_both_kept_and_the_own_one_keeps_it() {
    let [one, other] = [5, 6].map(|width| {
        let computer = Computer::new().with("config.toml", format!("[rush.difficulty.kid]\nwidth = {width}\n"));
        computer.store().write_save(&unfinished(width, 1, false)).unwrap();
        computer.with("puzzles/mine.toml", format!("# {width}"))
    });
    let mut theirs = other.export();
    theirs.packs.push(("../../..\\escaped.toml".to_owned(), b"# 7".to_vec()));
    assert_eq!(one.import(&theirs), "Imported: saved games +1, puzzle packs +2, difficulties +1");
    let config = Config::load(&one.paths).unwrap();
    assert_eq!(["kid", "kid 2"].map(|name| config.difficulty(Mode::Rush, name).unwrap().rules.size().0), [5, 6]);
    let pack = |name: &str| fs::read_to_string(one.paths.puzzles_dir().join(name)).unwrap();
    assert_eq!(["mine.toml", "mine-2.toml", "escaped.toml"].map(pack), ["# 5", "# 6", "# 7"]);
    let number = |name: &str| SavedGame::read(&one.paths.data.join(name)).unwrap().replay.setup.number;
    assert_eq!(["save-classic.popfall", "save-classic-2.popfall"].map(number), [5, 6].map(GameNumber));
}

#[test]
fn an_export_keeps_an_earlier_one_that_has_more() {
    let (folder, saver) = (Computer::new(), Computer::new());
    let [backup, aside] = ["backup", "backup-old.popfall"].map(|name| folder.paths.data.join(name));
    for moves in [1, 2] {
        saver.store().write_save(&unfinished(7, moves, false)).unwrap();
        saver.store().add_progress(&record_of(moves as u64, 5)).unwrap();
        assert_eq!(saver.export().write(&backup).unwrap(), None);
    }
    let only_a_save = Computer::new();
    only_a_save.store().write_save(&unfinished(8, 1, false)).unwrap();
    assert_eq!(only_a_save.export().write(&backup).unwrap(), Some(aside.to_path_buf()));
    let second = Computer::new().export().write(&backup).unwrap().unwrap();
    assert!(Export::read(&aside).unwrap() == saver.export());
    assert!(Export::read(&file(second)).unwrap() == only_a_save.export());
}

/// Ann and Bo, with an entry and a game each.
fn household() -> Computer {
    let computer = Computer::new();
    let mut store = computer.store();
    for (name, game) in ["Ann", "Bo"].map(Name::new).into_iter().zip(&*GAMES) {
        let player = store.join(&name, None).unwrap();
        store.switch_to(player);
        store.add_progress(&record_of(game.id.0, 5)).unwrap();
        store.finish(game, name, NOON).unwrap();
    }
    computer
}

impl Computer {
    fn edit(&self, name: &str, edit: impl FnOnce(&mut Player)) {
        let mut store = self.store();
        let id = store.join(&Name::new(name), None).unwrap();
        store.edit_players(|players| players.edit(id, edit)).and(store.catch_up()).unwrap();
    }

    fn rename(&self, old: &str, new: &str) {
        self.edit(old, |it| it.rename(Name::new(new)));
        let entries = self.store().load_scores().unwrap().ids_of(&Name::new(old));
        self.store().rename_entries(&entries, &Name::new(new)).unwrap();
    }
}

#[test]
fn a_renamed_player_is_known_in_both_directions_even_if_another_has_their_old_name() {
    for (old, is_reused, is_renamed_twice) in
        [("Ann", false, false), ("Ann", true, false), ("Bo", true, false), ("Bo", false, true)]
    {
        let [one, other] = [household(), household()];
        one.rename(old, "Zoe");
        is_reused.then(|| one.edit(old, |_| {}));
        is_renamed_twice.then(|| other.rename(old, "Cy"));
        let (state, before) = (one.state(), [one.export(), other.export()]);
        assert_eq!(one.import(&before[1]), NOTHING);
        other.import(&before[0]);
        for computer in [&one, &other] {
            assert_eq!(computer.state(), state);
            for again in [&before[0], &before[1], &one.export(), &other.export()] {
                assert!(computer.import(again) == NOTHING && computer.state() == state);
            }
        }
    }
}

#[test]
fn one_players_folder_is_refused() {
    let computer = household();
    let bo = computer.store().join(&Name::new("Bo"), None).unwrap();
    assert!(Export::read(&bo.folder(&computer.paths.data)).unwrap_err().to_string().contains("one player's folder"));
}

#[test]
fn a_removed_player_counts_for_nothing_and_is_named_when_they_come_back() {
    let (old, new) = (household(), Computer::new());
    let with_bo = old.export();
    old.edit("Bo", |it| it.is_removed = true);
    assert_eq!(new.import(&old.export()), "Imported: players +1, games +1, top 10 entries +2");
    assert_eq!(new.import(&with_bo), "Imported: players +1. Brought back: Bo");
}

#[test]
fn an_imported_match_keeps_its_sides() {
    let (old, new) = (household(), Computer::new());
    ["Bo", "Ann"].into_iter().for_each(|name| new.edit(name, |it| it.matches.push((GameId(2), [None; 2]))));
    old.edit("Ann", |it| it.matches.push((GameId(1), [None, Some(it.id)])));
    new.import(&old.export());
    let ann = new.store().load_players().unwrap().named(&Name::new("Ann")).unwrap().clone();
    assert_eq!(ann.matches, [(GameId(1), [None, Some(ann.id)]), (GameId(2), [None; 2])]);
}

#[test]
fn a_full_puzzles_folder_holds_up_no_difficulty() {
    let full = (0..50).fold(Computer::new(), |it, number| it.with(&format!("puzzles/{number}.toml"), "#"));
    let result = Export::read(&file(golden("export.popfall"))).unwrap().import(&mut full.store(), &full.paths);
    assert!(matches!(result, Err(StoreError::PacksFull(..))));
    assert!(Config::load(&full.paths).unwrap().difficulty(Mode::Rush, "kid").is_some());
}

/// Killed with the game's record written and its save still there.
fn cut_off_after(game: &SavedGame) -> Computer {
    let computer = Computer::new();
    computer.store().write_save(game).unwrap();
    computer.store().add_progress(&record_with_time(game.id.0, game.replay.score, game.replay.length)).unwrap();
    computer
}

#[test]
fn a_game_that_was_cut_off_at_its_end_is_imported_once() {
    let (export, new) = (cut_off_after(&finished(7)).export(), Computer::new());
    assert_eq!(new.import(&export), "Imported: games +1, saved games +1");
    new.store().finish(&finished(7), Name::default(), NOON).unwrap();
    assert_eq!(new.import(&export), NOTHING);
}

#[test]
fn the_save_of_a_recorded_match_stays_where_its_players_are_known() {
    let game = SavedGame::read(&file(golden("versus.popfall"))).unwrap();
    assert_eq!(Computer::new().import(&cut_off_after(&game).export()), "Imported: games +1");
}

#[test]
fn a_game_goes_on_where_it_is_furthest_and_one_that_has_ended_does_not_come_back() {
    let [laptop, desktop] = [1, 3].map(|moves| {
        let computer = Computer::new();
        computer.store().write_save(&unfinished(7, moves, false)).unwrap();
        computer
    });
    assert_eq!(desktop.import(&laptop.export()), NOTHING);
    laptop.import(&desktop.export());
    assert_eq!(Vec::from_iter(laptop.store().load_saves().0.into_iter().map(|it| it.game)), [unfinished(7, 3, false)]);
    let done = Computer::new();
    done.store().finish(&finished(7), Name::default(), NOON).unwrap();
    done.store().add_progress(&record_of(7, 0)).unwrap();
    assert_eq!(done.import(&laptop.export()), NOTHING);
}
