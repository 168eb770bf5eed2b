//! Progress: merged between copies, backed up, and stored as it always was.

use super::{NOON, ann, finished, folder};
use crate::rules::{Board, Rng, Ticks};
use crate::store::progress::BoardKey;
use crate::store::{Attempt, Day, GameId, Medal, Outage, Played, Progress, PuzzleResult, Series, Store, format};
use std::fs::{self, File};
use std::path::Path;

const GOLDEN: &[u8] = include_bytes!("../../../tests/golden/progress.bin");

/// A change to one of a few things, so that changes often meet.
fn any_change(rng: &mut Rng) -> Progress {
    let mut below = |bound| rng.below(bound);
    let board = Board::from_rows(&["11", ["11", "12", "22"][below(3) as usize]]).unwrap();
    let (score, cleared, date) =
        (below(2000) as i64, below(2) == 0, NOON.with().hour(below(24) as i8).build().unwrap());
    match below(4) {
        0 => Progress::of_puzzle(&board, PuzzleResult { score, stars: 1 + below(3) as u8 }),
        1 => Progress::of_meeting(&board),
        2 => {
            let attempt = Attempt { unhinted: below(2) == 0, score, cleared };
            let (on_time, coach) = (below(2) == 0, (below(2) == 0).then_some(1500));
            Progress::of_day(NOON.date(), Day { first: (date, attempt), best: attempt, on_time, coach })
        }
        _ => {
            let way = ["classic", "a later way"][below(2) as usize].to_owned();
            let series = Series { way, difficulty: "très dur".to_owned(), is_changed: cleared };
            let medal = [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)][below(4) as usize];
            let (id, time) = (GameId(u64::MAX - below(3)), Ticks(below(9000)));
            Progress::of_game(series, Played { id, score, medal, time, best_move: 9, cleared, level: 4, date })
        }
    }
}

fn changes(seed: u64, count: usize) -> Vec<Progress> {
    let mut rng = Rng::new(seed);
    (0..count).map(|_| any_change(&mut rng)).collect()
}

fn merged<'a>(changes: impl IntoIterator<Item = &'a Progress>) -> Progress {
    let mut all = Progress::default();
    changes.into_iter().for_each(|change| all.merge(change));
    all
}

#[test]
fn changes_merge_to_the_same_in_any_order_and_any_number_of_times() {
    for seed in 0..100 {
        let changes = changes(seed, 12);
        let (first, second) = changes.split_at(5);
        assert_eq!(merged(changes.iter().rev().chain(&changes)), merged([&merged(second), &merged(first)]));
    }
}

#[test]
fn a_day_keeps_its_best_medal() {
    let tries = [Medal::Bronze, Medal::Gold, Medal::Silver].map(|medal| Progress::of_daily_medal(NOON.date(), medal));
    assert_eq!(merged(&tries).daily_medal(NOON.date()), Some(Medal::Gold));
}

#[test]
fn a_puzzle_keeps_its_most_stars_and_its_highest_score_and_follows_its_board() {
    let [board, other] = [["12", "12"], ["21", "21"]].map(|rows| Board::from_rows(&rows).unwrap());
    let tries = [(1009, 1), (1000, 2)].map(|(score, stars)| Progress::of_puzzle(&board, PuzzleResult { score, stars }));
    assert_eq!(
        [&board, &other].map(|it| merged(&tries).puzzle(it)),
        [Some(PuzzleResult { score: 1009, stars: 2 }), None]
    );
}

#[test]
fn it_reads_and_writes_as_it_did() {
    let (progress, path) = (merged(&changes(1, 60)), Path::new("file"));
    assert_eq!(format::unseal::<Progress>(GOLDEN, path).unwrap(), progress);
    // Since version 1 it has gained one list, which is empty here.
    let (written, payload) = (format::seal(&progress, path).unwrap(), 14..GOLDEN.len() - 4);
    assert_eq!((written.len(), &written[payload.clone()]), (GOLDEN.len() + 1, &GOLDEN[payload]));
}

#[test]
fn games_of_the_old_rush_are_kept_apart_from_those_of_the_new() {
    let (id, time) = (GameId(1), Ticks(9));
    let played = Played { id, score: 9, medal: None, time, best_move: 9, cleared: false, level: 1, date: NOON };
    for (way, version, is_changed) in [("rush", 1, true), ("rush", 2, false), ("arcade", 1, false)] {
        let of =
            |is_changed| Progress::of_game(Series { way: way.into(), difficulty: "easy".into(), is_changed }, played);
        let payload = format::to_bytes(&of(false));
        let file = format::frame(*b"POPFALLP", version, &payload[..payload.len() - usize::from(version == 1)]);
        assert_eq!(format::unseal::<Progress>(&file, Path::new("file")).unwrap(), of(is_changed));
    }
}

#[test]
fn two_copies_lose_nothing_even_while_the_lock_is_held() {
    let ((dir, paths), changes) = (folder(), changes(2, 6));
    let mut copies = [(); 2].map(|()| Store::new(paths.clone()));
    let mut lock = None;
    for (index, change) in changes.iter().enumerate() {
        if index == 4 {
            lock = Some(File::open(dir.path().join(".lock")).unwrap()).inspect(|file| file.lock().unwrap());
        }
        assert_eq!(copies[index % 2].add_progress(change).is_ok(), lock.is_none());
    }
    drop(lock);
    copies.iter_mut().for_each(|copy| copy.catch_up().unwrap());
    let mut next = Store::new(paths);
    assert_eq!(next.load_progress().unwrap(), merged(&changes));
    next.catch_up().unwrap();
    assert_eq!(
        format::read::<Progress>(&crate::desktop::files::file(dir.path().join("progress.bin"))).unwrap(),
        merged(&changes)
    );
}

#[test]
fn a_damaged_file_is_restored_from_its_copy() {
    let ((dir, paths), progress) = (folder(), merged(&changes(3, 20)));
    Store::new(paths.clone()).add_progress(&progress).unwrap();
    fs::write(dir.path().join("progress.bin"), "torn").unwrap();
    let mut store = Store::new(paths);
    assert_eq!((store.load_progress().unwrap(), store.take_notices().len()), (progress, 2));
}

#[test]
fn a_healthy_file_among_the_unfiled_is_merged_whatever_its_name() {
    let (dir, paths) = folder();
    let unfiled = dir.path().join("unfiled");
    fs::create_dir(&unfiled).unwrap();
    fs::write(unfiled.join("progress.bin"), GOLDEN).unwrap();
    format::write(&crate::desktop::files::file(unfiled.join("game.bin")), &finished(1)).unwrap();
    let mut store = Store::new(paths);
    store.load_scores().unwrap();
    assert_eq!(store.load_progress().unwrap(), merged(&changes(1, 60)));
    store.catch_up().unwrap();
    assert!(store.take_notices().is_empty() && unfiled.join("game.bin").exists());
    assert_eq!(
        fs::read(dir.path().join("progress.bin")).unwrap(),
        format::seal(&merged(&changes(1, 60)), dir.path()).unwrap()
    );
}

#[test]
fn a_save_stays_until_the_progress_before_it_is_on_disk() {
    let (dir, paths) = folder();
    let (mut store, game) = (Store::new(paths), finished(1));
    store.enter(&game, &game.replay.verify().unwrap(), ann(), NOON).unwrap();
    let (save, outage) = (dir.path().join("save-classic.popfall"), Outage::full(&dir.path().join("progress.bin")));
    store.add_progress(&merged(&changes(1, 3))).unwrap_err();
    assert!(store.remove_save(game.id).is_err() && save.exists());
    drop(outage);
    assert!(store.catch_up().is_ok() && !save.exists());
}

#[test]
fn the_records_forget_no_game() {
    let ((_dir, paths), mut progress) = (folder(), Progress::default());
    let series = Series { way: "rush".to_owned(), difficulty: "normal".to_owned(), is_changed: false };
    for id in (0..200_000).map(|game| GameId((1 << 63) + game)) {
        let (score, time) = (100_000, Ticks(20_000));
        let played = Played { id, score, medal: None, time, best_move: 30, cleared: false, level: 9, date: NOON };
        progress.merge(&Progress::of_game(series.clone(), played));
    }
    Store::new(paths.clone()).add_progress(&progress).unwrap();
    assert_eq!(Store::new(paths).load_progress().unwrap().games()[&series].len(), 200_000);
}

#[test]
fn a_board_key_is_the_hash_of_the_rows_with_a_newline_between() {
    assert_eq!(BoardKey::of(&Board::from_rows(&["1.", "2A"]).unwrap()), BoardKey(0x0234_cfa8_cbb8_6ec9));
}
