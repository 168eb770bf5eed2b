//! The list of players, and their folders.

use super::*;
use crate::desktop::files::failure;
use crate::settings::Settings;
use crate::store::{Comfort, Outage, Player, PlayerId, Players, Progress, Store, format};

fn names(paths: &Paths) -> Vec<String> {
    Store::new(paths.clone()).load_household().unwrap().present().map(|it| it.name.to_string()).collect()
}

fn join(store: &mut Store, name: &str) -> PlayerId {
    store.join(&Name::new(name), None).unwrap()
}

/// As 1.0.0 left it, with scores and no progress.
fn folder_of_ann() -> (TempDir, Paths) {
    let (dir, paths) = folder();
    Store::new(paths.clone()).finish(&SavedGame { daily: Some(NOON.date()), ..finished(1) }, ann(), NOON).unwrap();
    (dir, paths)
}

#[test]
fn wherever_adding_a_player_is_cut_short_the_first_keeps_what_only_the_scores_tell() {
    for steps in 0.. {
        let (_dir, paths) = folder_of_ann();
        let mut store = Store::new(paths.clone());
        let bob = join(&mut store, "Bob");
        let (_, gave_out) = failure::after(steps, || store.catch_up());
        let mut store = Store::new(paths.clone());
        let first = store.load_whole_progress(PlayerId::FIRST).unwrap();
        assert_eq!((first.streak(NOON.date()), first.games().len()), (1, 1));
        assert!(store.load_whole_progress(bob).unwrap().is_empty());
        if !gave_out {
            assert_eq!(names(&paths), ["Ann", "Bob"]);
            store.switch_to(bob);
            store.finish(&finished(2), Name::new("Bob"), NOON).unwrap();
            assert_eq!(store.load_whole_progress(PlayerId::FIRST).unwrap(), first);
            break;
        }
    }
}

#[test]
fn two_windows_keep_each_others_changes_and_add_one_name_once() {
    let (_dir, paths) = folder_of_ann();
    let [mut one, mut other] = [(); 2].map(|()| Store::new(paths.clone()));
    assert_eq!(join(&mut one, "Straße"), join(&mut other, " STRASSE "));
    assert_eq!(join(&mut one, "aNN"), PlayerId::FIRST);
    join(&mut other, "../Cy");
    [&mut one, &mut other].into_iter().for_each(|store| store.catch_up().unwrap());
    let cy = join(&mut one, "../cy");
    one.edit_players(|it| it.edit(PlayerId::FIRST, |first| first.name = Name::new("Anna"))).unwrap();
    other.edit_players(|it| it.edit(cy, |cy| cy.is_removed = true)).unwrap();
    [&mut one, &mut other].into_iter().for_each(|store| store.catch_up().unwrap());
    assert_eq!(names(&paths), ["Anna", "STRASSE"]);
}

#[test]
fn what_a_full_disk_refused_goes_to_its_own_player_even_by_way_of_another_folder() {
    let ((dir, paths), (spare, _)) = (folder_of_ann(), folder());
    let paths = paths.with_spares_in([spare.path().to_owned()]);
    let (mut store, outage) = (Store::new(paths.clone()), Outage::full(dir.path()));
    let (bob, met) = (join(&mut store, "Bob"), Progress::of_meeting(normal(7).start().board()));
    let game = saved(7, &Recorder::new(normal(7)));
    store.switch_to(bob);
    store.add_progress(&met).unwrap_err();
    store.write_save(&game).unwrap_err();
    store.switch_to(PlayerId::FIRST);
    store.save_elsewhere().unwrap();
    drop((store, outage));
    Store::new(paths.clone()).take_back_spares().unwrap();
    assert_eq!(names(&paths), ["Ann", "Bob"]);
    assert!(Store::new(paths.clone()).load_saves().0.is_empty());
    let mut store = Store::new(Paths { player: Some(bob), ..paths });
    assert_eq!((store.load_progress().unwrap(), store.open_save(game.id).unwrap()), (met, Some(game)));
}

#[test]
fn the_first_format_still_opens() {
    let settings = Settings {
        grid: true,
        auto_send: true,
        language: "de".parse().ok(),
        theme: "balls".to_owned(),
        music: 40,
        ..Settings::default()
    };
    let (first, id) = (Player { name: ann(), ..Player::default() }, PlayerId(70_000));
    let (comfort, sides) = (Some(Comfort::of(&settings)), [Some(id), None]);
    let (matches, former_names) = (vec![(GameId(9), sides)], vec![Name::new("Bo")]);
    let other = Player { id, name: Name::new("Жора"), is_removed: true, comfort, matches, former_names };
    let players = Players { all: vec![first, other], last_chosen: Some(id), handicaps: [(sides, 3)].into() };
    let file = crate::desktop::files::file(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/players.bin"));
    assert_eq!(format::read::<Players>(&file).unwrap(), players);
}

#[test]
fn a_start_reads_no_other_players_files() {
    let (_dir, paths) = folder_of_ann();
    let mut store = Store::new(paths.clone());
    let file = join(&mut store, "Bob").folder(&paths.data).join("progress.bin");
    store.catch_up().unwrap();
    // Reading it would set it aside.
    file.write(b"damaged").unwrap();
    let (_, data) = crate::store::Disk::open(paths, std::sync::Arc::new(crate::desktop::Threads::default()));
    assert!(data.player == PlayerId::FIRST && file.is_taken());
}
