//! A data folder as 1.1.0 left it, with `scores-rush.bin`, `removed/` and `unfiled/`.

use super::{NOON, finished, folder, ids};
use crate::desktop::files::{failure, file};
use crate::store::format::{self, Stored};
use crate::store::{GameId, Name, Paths, Progress, Scores, Store};
use std::fs;
use std::path::Path;

const SCORES: &[u8] = include_bytes!("../../../tests/golden/scores.bin");
const RUSH_SCORES: &[u8] = include_bytes!("../../../tests/golden/scores-rush.bin");
const PROGRESS: &[u8] = include_bytes!("../../../tests/golden/progress.bin");
const OLD_NAMES: [&str; 3] = ["scores-rush.bin", "scores-rush.bak", "removed"];
/// The games in the golden files.
const CLASSIC: GameId = GameId(1);
const ARCADE: GameId = GameId(u64::MAX);
const RUSH: GameId = GameId(4);

fn open<T: Stored>(bytes: &[u8]) -> T {
    format::open(bytes, Path::new("file")).unwrap()
}

/// Version 2 ends before the list of removed games.
fn in_version_2(scores: &Scores) -> Vec<u8> {
    let newest = format::seal(scores, Path::new("file")).unwrap();
    format::frame(Scores::MAGIC, 2, &newest[14..newest.len() - 5])
}

/// Its player had removed the game of Classic, finished another as Bo, and renamed the game of Rush.
fn write_old_folder(paths: &Paths) {
    let (mut result, mut renamed) = (Scores::default(), open::<Scores>(RUSH_SCORES));
    result.record(&finished(9), Name::new("Bo"), NOON).unwrap();
    renamed.rename(RUSH, Name::new("Cy"));
    for (name, bytes) in [
        ("scores.bin", SCORES),
        ("scores.bak", SCORES),
        ("scores-rush.bin", RUSH_SCORES),
        ("scores-rush.bak", RUSH_SCORES),
        ("removed/0000000000000001", &[]),
        ("replays/0000000000000001.popfall", &[]),
        ("unfiled/0000000001-0badf00d.bin", &in_version_2(&result)),
        ("unfiled/0000000002-00c0ffee.bin", &in_version_2(&renamed)),
        ("unfiled/0123456789abcdef.progress", PROGRESS),
    ] {
        paths.data.join(name).write(bytes).unwrap();
    }
}

fn assert_whole(scores: &Scores, progress: &Progress) {
    let names: Vec<_> = scores.tables().iter().map(|table| table.entries[0].name.as_str()).collect();
    assert_eq!((ids(scores), names), (vec![GameId(9), ARCADE, RUSH], vec!["Bo", "Жора \"X\" \\ 李", "Cy"]));
    assert_eq!(scores.last_name().as_str(), "Bo");
    assert!(scores.removed.contains(&CLASSIC) && scores.daily.contains_key(&NOON.date()));
    assert_eq!(progress, &open::<Progress>(PROGRESS));
}

#[test]
fn an_old_folder_opens_whole_wherever_its_migration_is_cut_short() {
    for steps in 0.. {
        let (dir, paths) = folder();
        write_old_folder(&paths);
        let (_, gave_out) = failure::after(steps, || Store::new(paths.clone()).catch_up());
        let mut store = Store::new(paths.clone());
        assert_whole(&store.load_scores().unwrap(), &store.load_progress().unwrap());
        store.catch_up().unwrap();
        assert!(store.take_notices().is_empty(), "after {steps} steps");

        let [scores, progress] = ["scores.bin", "progress.bin"].map(|name| file(dir.path().join(name)));
        assert_whole(&format::read(&scores).unwrap(), &format::read(&progress).unwrap());
        assert!(!OLD_NAMES.iter().any(|name| dir.path().join(name).exists()) && !store.entry_file(CLASSIC).exists());
        assert!(paths.data.join("unfiled").list().is_empty() && !Store::new(paths).is_behind());
        if !gave_out {
            assert!(steps >= 12);
            break;
        }
    }
}

#[test]
fn two_windows_can_migrate_one_folder() {
    let (_dir, paths) = folder();
    write_old_folder(&paths);
    for mut store in [(); 2].map(|()| Store::new(paths.clone())) {
        store.catch_up().unwrap();
        assert_whole(&store.load_scores().unwrap(), &store.load_progress().unwrap());
    }
}

#[test]
fn damaged_rush_scores_come_from_their_backup_and_leave_the_last_name() {
    let (dir, paths) = folder();
    for (name, bytes) in [("scores.bin", SCORES), ("scores-rush.bin", b"junk"), ("scores-rush.bak", RUSH_SCORES)] {
        fs::write(dir.path().join(name), bytes).unwrap();
    }
    Store::new(paths.clone()).catch_up().unwrap();
    let scores = Store::new(paths).load_scores().unwrap();
    assert_eq!((ids(&scores), scores.last_name()), (vec![CLASSIC, ARCADE, RUSH], open::<Scores>(SCORES).last_name()));
    assert_eq!(fs::read(dir.path().join("scores-rush.bin.damaged-1")).unwrap(), b"junk");
}
