//! The data folder through crashes, damage and rival copies of the game.

use super::{NOON, ann, finished, folder, ids, rising};
use crate::desktop::files::{self, failure};
use crate::rules::Mode;
use crate::store::folder::Notice;
use crate::store::format::{Stored, frame};
use crate::store::{Paths, SavedGame, Scores, Slot, Store, StoreError, read_replay};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::SystemTime;

const CLASSIC: Slot = Slot::Mode(Mode::Classic);

fn finish_all(paths: &Paths, games: &[SavedGame]) -> Scores {
    let mut store = Store::new(paths.clone());
    let scores = games.iter().map(|game| store.finish(game, ann(), NOON).unwrap()).collect::<Vec<_>>().pop();
    assert!(store.take_notices().is_empty());
    scores.unwrap()
}

fn file_names(dir: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(dir).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// What the game does when it starts: enters a finished game that was left as a save.
fn restart(paths: &Paths) -> Scores {
    let mut store = Store::new(paths.clone());
    if let Some(left_over) = store.load_save(CLASSIC).unwrap() {
        store.finish(&left_over, ann(), NOON).unwrap();
    }
    let scores = store.load_scores().unwrap();
    store.catch_up().unwrap();
    for id in ids(&scores) {
        assert_eq!(store.load_entry_replay(id).unwrap().map(|game| game.id), Some(id));
    }
    assert_eq!(store.load_save(CLASSIC).unwrap(), None);
    assert!(store.take_notices().is_empty());
    scores
}

#[test]
fn what_is_written_is_there_after_a_restart() {
    let (_dir, paths) = folder();
    let mut store = Store::new(paths.clone());
    assert_eq!(store.load_scores().unwrap(), Scores::default());
    assert_eq!(store.load_last_game().unwrap(), None);
    assert!(file_names(paths.data_dir()).is_empty());
    store.write_save(&finished(1)).unwrap();
    store.write_last_game(&finished(2)).unwrap();
    let scores = store.finish(&finished(3), ann(), NOON).unwrap();

    drop(store);
    let mut store = Store::new(paths);
    assert_eq!(store.load_save(CLASSIC).unwrap(), Some(finished(1)), "another game's save stays");
    assert_eq!(store.load_save(Slot::Mode(Mode::Arcade)).unwrap(), None);
    assert_eq!(store.load_last_game().unwrap(), Some(finished(2)));
    assert_eq!(store.load_entry_replay(finished(3).id).unwrap(), Some(finished(3)));
    assert_eq!(store.load_scores().unwrap(), scores);
}

#[test]
fn only_entries_keep_their_replays() {
    let (_dir, paths) = folder();
    let games = rising(13);
    finish_all(&paths, &games[1..]);
    let mut kept: Vec<String> =
        ids(&finish_all(&paths, &games[..1])).iter().map(|id| format!("{id}.popfall")).collect();
    kept.sort();
    assert_eq!((kept.len(), file_names(&paths.data_dir().join("replays"))), (10, kept));
}

#[test]
fn a_disk_that_gives_out_at_any_step_loses_nothing_and_doubles_nothing() {
    let games = rising(11);
    let (newest, best_ten) = (&games[10], games[1..].iter().rev().map(|game| game.id).collect::<Vec<_>>());
    for steps in 0.. {
        let (_dir, paths) = folder();
        finish_all(&paths, &games[..10]);
        let mut store = Store::new(paths.clone());
        store.write_save(newest).unwrap();
        let (result, gave_out) = failure::after(steps, || store.finish(newest, ann(), NOON));
        assert_eq!(result.is_err() || !store.take_notices().is_empty(), gave_out, "the player is told");
        drop(store);
        assert_eq!(ids(&restart(&paths)), best_ten, "after {steps} steps");
        if !gave_out {
            assert!(steps >= 8);
            break;
        }
    }
}

#[test]
fn a_full_disk_keeps_the_old_save_and_the_score_waits_for_room() {
    let (_dir, paths) = folder();
    let mut store = Store::new(paths.clone());
    store.write_save(&finished(1)).unwrap();
    assert!(failure::after(0, || store.finish(&finished(1), ann(), NOON)).0.is_err());
    let message = failure::after(0, || store.write_save(&finished(2))).0.unwrap_err().to_string();
    assert!(message.contains("cannot write") && message.ends_with(".popfall: no storage space"), "{message}");
    assert_eq!(read_replay(&paths.data_dir().join("save-classic.popfall")).unwrap(), finished(1));
    assert!(!file_names(paths.data_dir()).concat().contains("draft"));

    store.write_save(&finished(2)).unwrap();
    assert_eq!(ids(&Store::new(paths).load_scores().unwrap()), [finished(1).id]);
}

/// Starts this test again as a writer, and kills it for real.
#[test]
fn a_killed_process_loses_nothing_and_leaves_no_lock() {
    const WRITER_DIR: &str = "POPFALL_TEST_WRITER_DIR";
    let games = rising(14);
    if let Some(dir) = std::env::var_os(WRITER_DIR) {
        let mut store = Store::new(Paths::in_dir(dir));
        for game in &games {
            store.write_save(game).unwrap();
            println!("\nsaved");
            store.finish(game, ann(), NOON).unwrap();
        }
        return;
    }
    for saved in 1..games.len() {
        let (dir, paths) = folder();
        let mut writer = Command::new(std::env::current_exe().unwrap())
            .args(["a_killed_process_loses_nothing", "--nocapture"])
            .env(WRITER_DIR, dir.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut said = BufReader::new(writer.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(said.by_ref().filter(|line| line == "saved").nth(saved - 1).is_some());
        // Only to vary where the kill lands.
        std::thread::sleep(std::time::Duration::from_micros(150 * saved as u64));
        writer.kill().unwrap();
        writer.wait().unwrap();

        let entered = ids(&restart(&paths));
        let reached = 1 + games.iter().position(|game| game.id == entered[0]).unwrap();
        assert!(reached >= saved);
        assert_eq!(entered, games[..reached].iter().rev().take(10).map(|game| game.id).collect::<Vec<_>>());
    }
}

#[test]
fn a_file_system_that_cannot_sync_still_saves_but_a_sync_that_fails_is_a_failure() {
    use std::io::ErrorKind::{InvalidInput, StorageFull, Unsupported};
    for (answer, is_saved) in [(Unsupported, true), (InvalidInput, true), (StorageFull, false)] {
        let (dir, paths) = folder();
        let _outage = failure::Outage::of_sync(dir.path(), answer);
        assert_eq!(Store::new(paths.clone()).finish(&finished(1), ann(), NOON).is_ok(), is_saved);
        assert_eq!(Store::new(paths).load_scores().unwrap().contains(finished(1).id), is_saved);
    }
}

#[test]
fn old_drafts_are_swept_but_not_one_being_written() {
    let (dir, paths) = folder();
    let [old, fresh] = ["old", "new"].map(|name| dir.path().join(format!(".popfall-draft-{name}")));
    fs::File::create(&old)
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30))
        .unwrap();
    fs::write(&fresh, "").unwrap();
    finish_all(&paths, &[finished(1)]);
    assert_eq!((old.exists(), fresh.exists()), (false, true));
}

#[test]
fn copies_finishing_at_once_all_keep_their_scores() {
    let (_dir, paths) = folder();
    let games = rising(10);
    let start = std::sync::Barrier::new(5);
    std::thread::scope(|scope| {
        for pair in games.chunks(2) {
            scope.spawn(|| {
                start.wait();
                let mut store = Store::new(paths.clone());
                pair.iter().for_each(|game| drop(store.finish(game, ann(), NOON)));
                while let Err(error) = store.catch_up() {
                    assert!(matches!(error, StoreError::Locked(_)), "{error}");
                }
                assert!(store.take_notices().is_empty());
            });
        }
    });
    assert_eq!(ids(&restart(&paths)), games.iter().rev().map(|game| game.id).collect::<Vec<_>>());
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    // Permissions do not stop an administrator, but a file in the way does.
    let (dir, _) = folder();
    fs::write(dir.path().join("file"), "").unwrap();
    let mut store = Store::new(Paths::in_dir(dir.path().join("file").join("data")));
    let game = finished(1);
    let errors =
        [store.write_save(&game), store.finish(&game, ann(), NOON).map(drop), store.export_replay(&game).map(drop)];
    for message in errors.map(|result| result.unwrap_err().to_string()) {
        assert!(message.starts_with("cannot write") && message.contains("data"), "{message}");
    }
}

#[test]
fn damaged_scores_are_set_aside_and_the_last_good_ones_restored() {
    let (dir, paths) = folder();
    let scores = finish_all(&paths, &rising(3));
    let file = dir.path().join("scores.bin");
    let good = fs::read(&file).unwrap();
    let mut flipped = good.clone();
    flipped[40] ^= 4;
    let damages = [
        (good[..good.len() - 1].to_vec(), "cut short"),
        (Vec::new(), "cut short"),
        (flipped, "checksum"),
        ([&good[..], b"\n"].concat(), "extra bytes"),
        (b"Ann 100".to_vec(), "not a Popfall score file"),
    ];
    for (number, (bytes, cause)) in (1..).zip(&damages) {
        fs::write(&file, bytes).unwrap();
        let mut store = Store::new(paths.clone());
        assert_eq!(store.load_scores().unwrap(), scores);
        let notices: Vec<String> = store.take_notices().iter().map(Notice::to_string).collect();
        assert!(
            notices[0].contains(cause) && notices[0].ends_with(&format!("scores.bin.damaged-{number}")),
            "{notices:?}"
        );
        assert_eq!(notices[1..], ["the last good scores were restored"]);
        assert_eq!(fs::read(&file).unwrap(), good);
    }
    for (number, (bytes, _)) in (1..).zip(&damages) {
        assert_eq!(&fs::read(dir.path().join(format!("scores.bin.damaged-{number}"))).unwrap(), bytes);
    }
}

#[test]
fn a_recovery_that_is_cut_short_still_shows_the_scores() {
    for steps in 0..3 {
        let (dir, paths) = folder();
        let scores = finish_all(&paths, &rising(2));
        fs::write(dir.path().join("scores.bin"), "junk").unwrap();
        let (shown, gave_out) = failure::after(steps, || Store::new(paths.clone()).load_scores());
        assert_eq!((shown.unwrap(), gave_out), (scores.clone(), true));
        assert_eq!(Store::new(paths).load_scores().unwrap(), scores);
        assert_eq!(fs::read(dir.path().join("scores.bin.damaged-1")).unwrap(), b"junk");
    }
}

#[test]
fn no_write_lands_on_a_damaged_file() {
    let (dir, paths) = folder();
    let names = ["scores.bin", "scores.bak", "save-classic.popfall", "save-arcade.popfall", "last-game.popfall"];
    for name in names {
        fs::write(dir.path().join(name), name).unwrap();
    }
    let mut store = Store::new(paths);
    assert_eq!(store.load_save(Slot::Mode(Mode::Arcade)).unwrap(), None);
    store.write_save(&finished(1)).unwrap();
    store.write_last_game(&finished(1)).unwrap();
    assert_eq!(ids(&store.finish(&finished(1), ann(), NOON).unwrap()), [finished(1).id]);
    assert_eq!(store.take_notices().len(), names.len());
    for name in names {
        assert_eq!(fs::read_to_string(dir.path().join(format!("{name}.damaged-1"))).unwrap(), name);
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let (dir, paths) = folder();
    let files = [
        ("scores.bin", frame(Scores::MAGIC, 999, b"new")),
        ("save-classic.popfall", frame(SavedGame::MAGIC, 999, b"new")),
    ];
    for (name, bytes) in &files {
        fs::write(dir.path().join(name), bytes).unwrap();
    }
    let (mut store, game) = (Store::new(paths), finished(1));
    let loaded = [store.load_scores().map(drop), store.load_save(CLASSIC).map(drop)];
    for result in loaded.into_iter().chain([store.finish(&game, ann(), NOON).map(drop)]) {
        assert!(matches!(result, Err(StoreError::Newer(_))), "{result:?}");
    }
    assert!(matches!(store.write_save(&finished(2)), Err(StoreError::Newer(_))));
    // The first stays a save, for the newer version to enter.
    for (name, game) in [("save-classic-2.popfall", game), ("save-classic-3.popfall", finished(2))] {
        assert_eq!(read_replay(&dir.path().join(name)).unwrap(), game);
    }
    for (name, bytes) in &files {
        assert_eq!(&fs::read(dir.path().join(name)).unwrap(), bytes);
    }
}

#[test]
fn an_export_has_a_readable_name_and_replaces_nothing() {
    let (dir, paths) = folder();
    let mut store = Store::new(paths);
    let game = SavedGame { difficulty: "../my way".to_owned(), ..finished(7) };
    let twin = SavedGame { id: crate::store::GameId(8), ..game.clone() };
    let [first, again, second] = [&game, &game, &twin].map(|game| store.export_replay(game).unwrap());
    let name = format!("classic-___my_way-game-7-score-{}.popfall", game.replay.score);
    assert_eq!((&first, &again), (&dir.path().join("exports").join(name), &first));
    assert_eq!([first, second].map(|path| read_replay(&path).unwrap()), [game, twin]);

    let mut puzzle = SavedGame { difficulty: String::new(), ..finished(7) };
    puzzle.replay.setup.board = Some(puzzle.replay.setup.start().board().clone());
    assert_eq!(puzzle.signed(Some(ann())).file_stem(), "Ann-puzzle");
}

#[test]
fn only_regular_files_within_the_limit_are_read() {
    let (dir, _) = folder();
    let file = dir.path().join("file");
    fs::write(&file, [0; 2049]).unwrap();
    assert_eq!(files::file(&file).read(2049).unwrap().len(), 2049);
    assert!(files::file(&file).read(2048).unwrap_err().to_string().ends_with("is too large: the limit is 2 KiB"));
    assert!(matches!(files::file(dir.path()).read(2048), Err(StoreError::NotAFile(_))));
    #[cfg(unix)]
    {
        let pipe = dir.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        assert!(matches!(files::file(&pipe).read(2048), Err(StoreError::NotAFile(_))));
    }
}
