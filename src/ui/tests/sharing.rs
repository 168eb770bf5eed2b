//! Exporting a replay, taking on a friend's, and dropping files on the window.

use super::*;
use crate::store::{Challenge, Name, SavedGame, read_replay, write_replay};
use crate::ui::Opening;
use crate::ui::scenes::puzzle_map;
use std::path::{Path, PathBuf};

const BOARD: [&str; 3] = ["122", "112", "112"];
/// The 1s and then the 2s.
const BEST: [Pos; 2] = [Pos { col: 0, row: 0 }; 2];
const PACK: &str = "name = 'From Bo'\n[[puzzle]]\nboard = ['12', '21']\n[[puzzle]]\nboard = ['1.1', '222', '111']";

impl Driver {
    fn file(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.dir.path().join(name);
        std::fs::write(&path, contents).unwrap();
        path
    }

    fn drop_for(&mut self, file: &Path, screen: Screen) {
        self.app.drop_file(file.to_owned());
        self.until(|d| d.screen() == screen);
    }

    /// Ada's game on `BOARD`, of as many of the best moves as this.
    fn replay_by_ada(&self, moves: usize) -> PathBuf {
        let mut ada = on_board(Mode::Classic, &BOARD, "");
        BEST[..moves].iter().for_each(|&pos| ada.pop(pos));
        let path = self.dir.path().join("-a 'b' \u{e9} %20 #c.txt");
        write_replay(&path, &ada.session().saved().signed(Some(Name::new("Ada")))).unwrap();
        path
    }

    fn export_first_entry(&mut self) -> (PathBuf, SavedGame) {
        self.press(mode::Button::Row(0));
        self.until(|d| d.screen() == Screen::Replay);
        self.press(replay::Button::Export);
        self.until(|d| d.shows("Show file"));
        self.press(replay::Button::Export);
        assert_eq!(self.app.take_opening(), None, "a double click only exports");
        self.wait(0.5);
        self.press(replay::Button::Export);
        let Some(Opening::FolderOf(file)) = self.app.take_opening() else { panic!("nothing is shown") };
        (file.clone(), read_replay(&file).unwrap())
    }
}

#[test]
fn an_export_names_its_player_if_there_is_one_and_offers_to_show_the_file() {
    for (typed, start) in [("../Zoë", "___Zoë-classic"), ("", "classic")] {
        let mut d = finished_classic();
        d.press(game_over::Button::Continue);
        d.type_text(typed);
        d.press(name_entry::Button::Done);
        let (file, game) = d.export_first_entry();
        assert_eq!(file.parent().unwrap(), d.dir.path().join("exports"));
        assert!(file.file_name().unwrap().to_str().unwrap().starts_with(start), "{file:?}");
        assert_eq!(game.player().map_or("", Name::as_str), typed);
        assert_eq!(game.dates, Default::default());
    }
}

#[test]
fn a_friend_takes_a_replay_on_in_one_press_and_the_target_outlasts_a_restart() {
    for device in DEVICES {
        let mut d = Driver::new(Start::Menu, "[classic]\nscore_offset = 0").with(device);
        d.drop_for(&d.replay_by_ada(1), Screen::Replay);
        assert!(d.shows("Ada’s game Score to beat: 9"), "{:?}", d.words());
        if device == Device::Mouse {
            d.press(replay::Button::PlayThis)
        } else {
            d.act(Action::Confirm)
        }
        d.pop(BEST[0]);
        let mut d = d.quit_and_start(Start::Resume(Slot::Mode(Mode::Classic)));
        assert!(d.shows("Ada 9"), "{:?}", d.words());
        d.pop(BEST[1]);
        d.wait(1.0);
        assert!(d.shows("You beat Ada by 1,004!"), "{:?}", d.words());
        d.press(game_over::Button::Continue);
        assert_eq!(d.app.shared.profile.last_game().unwrap().challenge, None);
    }
}

#[test]
fn a_challenge_gives_no_move_away_until_it_is_watched() {
    for watches in [false, true] {
        let mut d = Driver::new(Start::Menu, "");
        d.drop_for(&d.replay_by_ada(1), Screen::Replay);
        d.wait(3.0);
        assert!(d.shows("BLOCKS LEFT 9"), "{:?}", d.words());
        if watches {
            d.press(replay::Button::Watch);
            d.wait(3.0);
            assert!(d.shows("BLOCKS LEFT 4"), "{:?}", d.words());
        }
        d.press(replay::Button::PlayThis);
        assert_eq!(d.game().classic().unwrap().is_unaided(), !watches);
    }
}

#[test]
fn a_challenge_that_is_not_beaten_is_played_again() {
    let mut d = finished_classic();
    let theirs = d.session().saved();
    d = Driver::new(Start::Replay(theirs.clone()), "");
    assert!(d.shows("A shared game"));
    d.press(replay::Button::PlayThis);
    d.finish_game();
    assert!(d.shows("A tie with the replay"));
    d.press(game_over::Button::PlayAgain);
    assert_eq!(d.session().setup(), &theirs.replay.setup);
    assert_eq!(d.session().challenge, Some(Challenge { by: None, score: theirs.replay.score }));
}

#[test]
fn a_game_in_progress_waits_paused_under_any_number_of_replays() {
    let mut d = arcade("");
    d.play_greedily(0.5, 2);
    let before = d.session().saved();
    d.drop_for(&d.replay_by_ada(1), Screen::Replay);
    d.app.drop_file(d.replay_by_ada(2));
    d.until(|d| d.shows("1,013"));
    d.wait(5.0);
    d.act(Action::Back);
    assert_eq!((d.screen(), d.session().saved()), (Screen::Paused, before.clone()));

    d.drop_for(&d.replay_by_ada(1), Screen::Replay);
    d.press(replay::Button::PlayThis);
    assert_eq!(d.app.shared.profile.save(Slot::Mode(Mode::Arcade)), Some(&before));
}

#[test]
fn a_board_is_played_but_asks_before_it_takes_the_place_of_a_game() {
    let mut d = classic();
    d.play_greedily(0.1, 1);
    let (before, file) = (d.session().saved(), d.file("board.popfall", "122\r\n112\r\n112\r\n"));
    d.drop_for(&file, Screen::Confirm);
    d.act(Action::Back);
    assert_eq!(d.session().saved(), before);
    d.drop_for(&file, Screen::Confirm);
    d.press(confirm::Button::Proceed);
    assert_eq!(d.game().board().rows(), BOARD);
}

#[test]
fn a_pack_is_added_once_replaces_nothing_and_the_map_turns_to_it() {
    let mut d = Driver::new(Start::Menu, "");
    let dir = d.paths().puzzles_dir();
    std::fs::create_dir(&dir).unwrap();
    let mine = d.file("puzzles/gift.toml", "[[puzzle]]\nboard = ['11', '11']");
    for name in [".gift.txt", "again"] {
        d.drop_for(&d.file(name, PACK), Screen::PuzzleMap);
        let unclearable = crate::rules::Board::from_rows(&["12", "21"]).unwrap();
        d.until(|d| !d.app.shared.profile.awaits_par(&unclearable));
        d.press(puzzle_map::Button::Puzzle(0));
        assert_eq!(d.game().board().rows(), ["1.1", "222", "111"]);
    }
    assert_eq!(std::fs::read_to_string(mine).unwrap(), "[[puzzle]]\nboard = ['11', '11']");
    assert_eq!(std::fs::read_to_string(dir.join("gift-2.toml")).unwrap(), PACK);
    assert_eq!(std::fs::read_dir(dir).unwrap().count(), 2);
}

#[test]
fn progress_goes_out_from_settings_and_comes_in_there_or_by_a_drop() {
    use settings::{Button::Row as Press, Row};
    let open_transfer = |d: &mut Driver| {
        d.press(menu::Button::Settings);
        d.open_tab(3);
    };
    let opening = |d: &mut Driver| {
        let found = std::cell::OnceCell::new();
        d.until(|d| d.app.take_opening().map(|opening| found.set(opening)).is_some());
        found.into_inner().unwrap()
    };
    let mut old = Driver::new(Start::numbered(Mode::Classic, 42), "[rush.difficulty.kid]\nmax_colors = 4");
    old.pop(old.largest_group().unwrap());
    let mut old = old.quit_and_start(Start::Menu);
    open_transfer(&mut old);
    old.press(Press(Row::Export));
    let Opening::FolderOf(file) = opening(&mut old) else { panic!("the file is not shown") };
    for is_dropped in [true, false] {
        let mut d = Driver::new(Start::Menu, "");
        if is_dropped {
            d.app.drop_file(file.clone());
        } else {
            open_transfer(&mut d);
            super::setbacks::check_in_every_language(&mut d);
            d.press(Press(Row::Import));
            let Opening::Folder(folder) = opening(&mut d) else { panic!("the folder is not shown") };
            d.until(|d| d.shows("Nothing to import in"));
            std::fs::create_dir(&folder).unwrap();
            std::fs::copy(&file, folder.join("mine.popfall")).unwrap();
            d.press(Press(Row::Import));
        }
        d.until(|d| d.shows("saved games +1, difficulties +1"));
        d.until(|d| d.app.shared.profile.save(crate::store::Slot::Mode(Mode::Classic)).is_some());
        d.until(|d| d.app.shared.profile.config().difficulty(Mode::Rush, "kid").is_some());
    }
}

#[test]
fn a_wrong_file_gets_a_notice_that_names_the_cause_and_play_goes_on() {
    let maker = Driver::new(Start::Menu, "");
    let replay = std::fs::read(maker.replay_by_ada(1)).unwrap();
    std::fs::create_dir(maker.dir.path().join("photos")).unwrap();
    let mut cases = vec![
        (maker.file("cut", &replay[..40]), "cut: it is cut short"),
        (maker.file("photo", b"\x89PNG\r\n\x1a\n\0\0\0"), "a puzzle pack: photo is not a text file"),
        (maker.file("letter", "Dear Ada, how are you?"), "a puzzle pack: letter, line 1"),
        (maker.file("empty", ""), "a puzzle pack: empty"),
        (maker.file("long", vec![b'1'; 2 << 20]), "the limit is 1 MiB"),
        (maker.file("huge", vec![0; 9 << 20]), "the limit is 8 MiB"),
        (maker.file("slip", "[[Puzzles]]\nbord = 1"), "slip, line 2"),
        (maker.file("stuck", "[[puzzle]]\nboard = ['12', '21']"), "no way was found to clear any puzzle in stuck"),
        (maker.dir.path().join("gone"), "cannot read"),
        (maker.dir.path().join("photos"), "nor a data folder"),
    ];
    cases.extend(cfg!(unix).then(|| ("/dev/zero".into(), "not a file")));
    for (file, cause) in cases {
        let mut d = on_board(Mode::Classic, &BOARD, "");
        d.pop(BEST[0]);
        d.resize(crate::frame::Size::new(1600, 600));
        d.app.drop_file(file);
        d.until(|d| d.shows("Could not open that") || d.shows("That is not"));
        assert!(d.shows(cause), "{cause}: {:?}", d.words());
        assert_eq!((d.screen(), d.game().score()), (Screen::Playing, 9));
        assert!(!d.paths().puzzles_dir().exists());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_whose_name_is_not_utf_8_opens() {
    use std::os::unix::ffi::OsStrExt;
    let mut d = Driver::new(Start::Menu, "");
    let file = d.file(std::ffi::OsStr::from_bytes(b"caf\xe9\n\"x\""), BOARD.join("\n"));
    d.drop_for(&crate::desktop::files::as_on_disk(Path::new(&*file.to_string_lossy())), Screen::Playing);
    assert_eq!(d.game().board().rows(), BOARD);
}

#[test]
fn a_challenge_on_a_daily_board_asks_before_it_spends_the_first_try() {
    let mut ada = Driver::new(Start::Menu, "");
    ada.play(Slot::Daily);
    ada.finish_game();
    let theirs = Start::Replay(ada.session().saved().signed(Some(Name::new("Ada"))));
    let mut d = Driver::new(theirs.clone(), "");
    for (answer, screen) in [(confirm::Button::Cancel, Screen::Replay), (confirm::Button::Proceed, Screen::Playing)] {
        d.press(replay::Button::PlayThis);
        assert!(d.shows("your first try"), "{:?}", d.words());
        super::setbacks::check_in_every_language(&mut d);
        d.press(answer);
        assert_eq!(d.screen(), screen);
    }
    d.finish_game();
    let mut d = d.quit_and_start(theirs);
    d.press(replay::Button::PlayThis);
    assert_eq!(d.screen(), Screen::Playing, "the first try is spent");
}
