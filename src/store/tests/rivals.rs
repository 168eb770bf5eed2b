//! Two copies of the game on one folder.

use super::{NOON, ann, finished, folder, ids, normal, rising, saved};
use crate::desktop::files::failure;
use crate::replay::{Recorder, Setup};
use crate::rules::{ClassicRules, Command, GameNumber, Mode, Rules};
use crate::store::{
    GameId, GivenUp, Name, Outage, Paths, Progress, SaveStatus, SavedGame, Slot, Store, StoreError, format,
    read_replay, write_replay,
};
use std::fs::{self, File};
use std::path::Path;

/// Game `number` after so many moves.
fn at_move(number: u64, moves: usize) -> SavedGame {
    let mut recorder = Recorder::new(normal(number));
    for _ in 0..moves {
        recorder.apply(Command::Click(recorder.game().board().largest_group().unwrap())).unwrap();
    }
    saved(number, &recorder)
}

fn two(paths: &Paths) -> [Store; 2] {
    [(); 2].map(|()| Store::new(paths.clone()))
}

fn leave(store: &mut Store, game: &SavedGame) {
    store.write_save(game).and_then(|()| store.leave(game.id)).unwrap();
}

fn in_file(paths: &Paths, name: &str) -> Option<SavedGame> {
    read_replay(&paths.data_dir().join(format!("{name}.popfall"))).ok()
}

fn statuses(store: &mut Store) -> Vec<SaveStatus> {
    store.load_saves().0.into_iter().map(|save| save.status).collect()
}

fn names(store: &mut Store) -> Vec<String> {
    let scores = store.load_scores().unwrap();
    scores.tables().iter().flat_map(|table| &table.entries).map(|entry| entry.name.to_string()).collect()
}

/// The games in the score file itself.
fn filed(dir: &Path) -> Vec<GameId> {
    ids(&format::read(&crate::desktop::files::file(dir.join("scores.bin"))).unwrap())
}

#[test]
fn a_game_belongs_to_one_window_until_it_is_left() {
    let (_dir, paths) = folder();
    let [mut first, mut second] = two(&paths);
    leave(&mut first, &at_move(1, 2));
    assert_eq!(first.open_save(GameId(1)).unwrap(), Some(at_move(1, 2)));
    assert_eq!(statuses(&mut second), [SaveStatus::OpenElsewhere]);
    assert!(matches!(second.open_save(GameId(1)), Err(StoreError::OpenElsewhere)));
    leave(&mut first, &at_move(1, 15));
    assert_eq!(second.open_save(GameId(1)).unwrap(), Some(at_move(1, 15)));
}

#[test]
fn a_finished_game_is_cut_off_only_once_its_window_is_gone() {
    let (_dir, paths) = folder();
    let [mut first, mut second] = two(&paths);
    first.write_save(&finished(1)).unwrap();
    assert_eq!((statuses(&mut first), statuses(&mut second)), (vec![], vec![SaveStatus::OpenElsewhere]));
    drop(first);
    assert_eq!(statuses(&mut second), [SaveStatus::CutOff(finished(1).replay.play_through().unwrap().into())]);
}

#[test]
fn a_second_game_is_saved_beside_the_first_and_takes_the_usual_name_when_that_is_free() {
    let (_dir, paths) = folder();
    let [mut first, mut second] = two(&paths);
    first.write_save(&at_move(1, 2)).unwrap();
    second.write_save_over(&at_move(2, 1), Some(GivenUp::of(&at_move(1, 2)))).unwrap();
    let both = || ["save-classic", "save-classic-2"].map(|name| in_file(&paths, name));
    assert_eq!(both(), [at_move(1, 2), at_move(2, 1)].map(Some));
    first.finish(&at_move(1, 5), ann(), NOON).unwrap();
    second.write_save(&at_move(2, 2)).unwrap();
    assert_eq!(both(), [Some(at_move(2, 2)), None]);
}

#[test]
fn a_new_game_replaces_only_the_save_that_was_given_up_and_only_as_it_was() {
    for (given_up, kept) in [(Some(at_move(1, 5)), 1), (Some(at_move(1, 2)), 2), (Some(at_move(3, 5)), 2), (None, 2)] {
        let (_dir, paths) = folder();
        let [mut first, mut second] = two(&paths);
        leave(&mut first, &at_move(1, 5));
        second.write_save_over(&at_move(2, 1), given_up.as_ref().map(GivenUp::of)).unwrap();
        assert_eq!(first.load_saves().0.len(), kept);
    }
}

#[test]
fn a_daily_board_that_was_saved_as_classic_is_found_and_kept() {
    let (dir, paths) = folder();
    let daily = SavedGame { daily: Some(NOON.date()), ..at_move(1, 3) };
    write_replay(&dir.path().join("save-classic.popfall"), &daily).unwrap();
    let mut store = Store::new(paths.clone());
    assert_eq!(store.load_save(Slot::Daily).unwrap(), Some(daily.clone()));
    assert_eq!(store.load_save(Slot::Mode(Mode::Classic)).unwrap(), None);
    store.write_save(&at_move(2, 1)).unwrap();
    store.write_save(&daily).unwrap();
    assert_eq!(["save-classic-2", "save-daily"].map(|name| in_file(&paths, name)), [at_move(2, 1), daily].map(Some));
}

#[test]
fn under_a_held_lock_a_score_is_shown_and_its_save_stays_until_it_is_written_under_its_name() {
    let (dir, paths) = folder();
    let [mut first, mut second] = two(&paths);
    let lock = File::create(dir.path().join(".lock")).unwrap();
    lock.lock().unwrap();
    first.write_save(&finished(1)).unwrap();
    assert!(matches!(first.finish(&finished(1), ann(), NOON), Err(StoreError::Locked(_))));
    assert_eq!((names(&mut first), in_file(&paths, "save-classic")), (vec!["Ann".to_owned()], Some(finished(1))));
    assert!(first.is_behind() && !dir.path().join("scores.bin").exists());
    lock.unlock().unwrap();
    first.catch_up().unwrap();
    assert_eq!((filed(dir.path()), first.is_behind(), statuses(&mut second)), (vec![GameId(1)], false, vec![]));
    assert_eq!(second.load_scores().unwrap().last_name(), &ann());
}

#[test]
fn what_a_full_disk_refuses_is_shown_meanwhile_and_written_later() {
    let (dir, paths) = folder();
    let [mut store, mut other] = two(&paths);
    let outage = Outage::full(dir.path());
    store.finish(&finished(1), ann(), NOON).unwrap_err();
    store.write_last_game(&finished(1)).unwrap_err();
    store.write_save(&at_move(2, 3)).unwrap_err();
    store.leave(GameId(2)).unwrap_err();
    let all = |store: &mut Store| {
        let games =
            [store.load_entry_replay(GameId(1)), store.load_last_game(), store.load_save(Slot::Mode(Mode::Classic))];
        (names(store), games.map(Result::unwrap))
    };
    let expected = (vec!["Ann".to_owned()], [finished(1), finished(1), at_move(2, 3)].map(Some));
    assert_eq!((all(&mut store), all(&mut other)), (expected.clone(), (vec![], [None, None, None])));
    drop(outage);
    store.catch_up().unwrap();
    assert_eq!(
        (all(&mut other), statuses(&mut other), store.is_behind()),
        (expected, vec![SaveStatus::Resumable], false)
    );
}

#[test]
fn what_was_saved_elsewhere_comes_back_once_and_stays_there_until_the_disk_has_it() {
    let ((dir, paths), [(full, _), (roomy, _)]) = (folder(), [folder(), folder()]);
    let paths = paths.with_spares_in([&full, &roomy].map(|it| it.path().to_owned()));
    let mut store = Store::new(paths.clone());
    leave(&mut store, &at_move(2, 1));
    let outages = [&dir, &full].map(|it| Outage::full(it.path()));
    let met = Progress::of_meeting(normal(1).start().board());
    store.add_progress(&met).unwrap_err();
    store.finish(&finished(1), ann(), NOON).unwrap_err();
    for moves in [3, 5] {
        store.write_save(&at_move(2, moves)).unwrap_err();
        assert!(store.save_elsewhere().unwrap().starts_with(roomy.path()));
        store = Store::new(paths.clone());
        store.take_back_spares().unwrap_err();
        assert_eq!(names(&mut store), ["Ann"]);
        assert_eq!(store.open_save(GameId(2)).unwrap(), Some(at_move(2, moves)));
    }
    drop((store, outages));
    Store::new(paths.clone()).take_back_spares().unwrap();
    let mut store = Store::new(paths.clone());
    assert_eq!((names(&mut store), store.load_progress().unwrap()), (vec!["Ann".to_owned()], met));
    assert_eq!(store.load_entry_replay(GameId(1)).unwrap(), Some(finished(1)));
    assert_eq!(store.open_save(GameId(2)).unwrap(), Some(at_move(2, 5)));
    assert_eq!(fs::read_dir(roomy.path()).unwrap().count(), 0);
}

#[test]
fn what_a_newer_version_saved_elsewhere_is_left_for_it() {
    let ((dir, paths), (spare, _)) = (folder(), folder());
    let paths = paths.with_spares_in([spare.path().to_owned()]);
    let (mut store, outage) = (Store::new(paths.clone()), Outage::full(dir.path()));
    store.finish(&finished(1), ann(), NOON).unwrap_err();
    store.save_elsewhere().unwrap();
    drop(outage);
    let newer = paths.spare_dirs[0].list()[0].join("newer.popfall");
    newer.write(&format::frame(*b"POPFALLR", 99, &[])).unwrap();
    store.take_back_spares().unwrap();
    assert!(newer.is_taken() && store.take_notices()[0].to_string().contains("newer.popfall"));
    newer.remove().unwrap();
    store.take_back_spares().unwrap();
    assert_eq!(filed(dir.path()), [GameId(1)]);
}

#[test]
fn a_game_past_the_limit_on_commands_resumes_where_it_stood_and_keeps_its_replay() {
    let (dir, paths) = folder();
    let rules = Rules::Classic(ClassicRules { width: 64, height: 64, ..ClassicRules::default() });
    let setup = Setup::new(rules, GameNumber(1));
    let mut recorder = Recorder::new(setup.clone());
    (0..setup.max_steps()).for_each(|_| drop(recorder.apply(Command::Aid).unwrap()));
    recorder.apply(Command::Click(recorder.game().board().largest_group().unwrap())).unwrap();
    let (game, [mut store, mut other]) = (saved(1, &recorder), two(&paths));
    leave(&mut store, &game);
    let resumed = crate::session::Session::resume(other.open_save(game.id).unwrap().unwrap()).unwrap();
    assert_eq!(resumed.game(), recorder.game());
    assert!(read_replay(&dir.path().join("save-classic.popfall")).is_err(), "a file from elsewhere has a limit");
    other.finish(&game, ann(), NOON).unwrap();
    assert_eq!(store.load_entry_replay(game.id).unwrap(), Some(game));
}

#[test]
fn two_copies_rename_and_remove_without_undoing_each_other() {
    let (dir, paths) = folder();
    let (games, [mut first, mut second]) = (rising(3), two(&paths));
    games.iter().for_each(|game| drop(first.finish(game, ann(), NOON).unwrap()));
    first.rename_entries(&[games[0].id], &Name::new("Bo")).unwrap();
    second.remove_entry(games[1].id).unwrap();
    first.rename_entries(&[games[1].id], &Name::new("Cy")).unwrap();
    assert_eq!(names(&mut second), ["Ann", "Bo"]);
    assert_eq!(filed(dir.path()), [games[2].id, games[0].id]);
    assert_eq!((first.load_scores().unwrap().last_name(), first.entry_file(games[1].id).exists()), (&ann(), false));
}

#[test]
fn a_removed_game_comes_back_neither_from_its_save_nor_from_the_copy() {
    for steps in 0.. {
        let (dir, paths) = folder();
        let [mut first, mut second] = two(&paths);
        first.finish(&finished(1), ann(), NOON).unwrap();
        let (_, gave_out) = failure::after(steps, || first.remove_entry(GameId(1)));
        if steps < 2 {
            first.catch_up().unwrap();
        }
        drop(first);
        fs::write(dir.path().join("scores.bin"), "junk").unwrap();
        assert_eq!(ids(&second.finish(&finished(1), ann(), NOON).unwrap()), [], "after {steps} steps");
        assert!(!second.entry_file(GameId(1)).exists() && filed(dir.path()).is_empty(), "after {steps} steps");
        if !gave_out {
            break;
        }
    }
}

#[test]
fn saving_goes_on_after_the_folder_is_deleted() {
    let (dir, paths) = folder();
    let paths = Paths::in_dir(paths.data_dir().join("data"));
    let [mut first, mut second] = two(&paths);
    first.write_save(&at_move(1, 1)).unwrap();
    // Windows does not let a folder go while a file in it is open.
    if fs::remove_dir_all(dir.path().join("data")).is_ok() {
        first.write_save(&at_move(1, 2)).unwrap();
    }
    assert_eq!(statuses(&mut second), [SaveStatus::OpenElsewhere]);
}
