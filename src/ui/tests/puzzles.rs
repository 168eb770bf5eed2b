//! Puzzles, from the menu's card to the map.

use super::*;
use crate::store::shipped_chapters;
use crate::ui::scenes::{puzzle_map, solved};
use crate::ui::text;

pub fn board_of(chapter: usize, place: usize) -> Board {
    shipped_chapters()[chapter].puzzles[place].board.clone()
}

pub fn at(chapter: usize, place: usize) -> Driver {
    Driver::new(Start::Puzzle(board_of(chapter, place)), "")
}

impl Driver {
    fn stars_on(&self, board: &Board) -> Option<u8> {
        self.app.shared.profile.progress().puzzle(board).map(|result| result.stars)
    }

    fn lose_puzzle(&mut self) {
        self.pop(self.largest_group().unwrap());
        self.until(|d| d.shows("Take back, or restart"));
    }

    fn with_pack(self, name: &str, pack: &str) -> Driver {
        std::fs::create_dir_all(self.paths().puzzles_dir()).unwrap();
        std::fs::write(self.paths().puzzles_dir().join(name), pack).unwrap();
        self
    }
}

#[test]
fn one_press_plays_the_first_puzzle_and_one_more_the_next() {
    for device in DEVICES {
        let mut d = Driver::new(Start::Menu, "[classic]\nscore_offset = 0\nclear_bonus = 5").with(device);
        d.press(menu::Button::Play);
        assert!(d.shows("First Drop") && d.shows("1,036") && d.shows(&shipped_chapters()[0].text));
        d.play_greedily(0.1, 2);
        d.wait(1.0);
        assert_eq!((d.screen(), d.game().score(), d.stars_on(&board_of(0, 0))), (Screen::Solved, 1036, Some(3)));
        d.press(solved::Button::Next);
        assert_eq!((d.screen(), d.game().board()), (Screen::Playing, &board_of(0, 1)));
        let mut d = d.quit_and_start(Start::Menu);
        d.open(Slot::Puzzle);
        assert!(d.shows("Patchwork") && d.tables_on_disk().is_empty());
        assert!(d.shows("3/396") && d.shows("1/132"));
    }
}

#[test]
fn a_hint_leaves_one_star_missing_par_two_and_the_best_is_kept() {
    let mut d = at(1, 0);
    d.act(Action::Hint);
    d.until(|d| d.shows(&text::PUZZLE_HINTED));
    d.solve_puzzle();
    assert_eq!(d.stars_on(&board_of(1, 0)), Some(1));
    d.press(solved::Button::Again);
    [Pos::new(0, 0), Pos::new(0, 0), Pos::new(0, 0)].into_iter().for_each(|pos| d.pop(pos));
    d.wait(1.0);
    assert!(d.shows("4 short of par"), "{:?}", d.words());
    d.press(solved::Button::Again);
    d.act(Action::Hint);
    d.until(|d| d.shows(&text::PUZZLE_HINTED));
    d.solve_puzzle();
    assert_eq!(d.stars_on(&board_of(1, 0)), Some(2));
}

#[test]
fn a_lost_board_says_so_gives_no_hint_and_restarts_in_one_press() {
    for device in DEVICES {
        let mut d = at(4, 0).with(device);
        d.lose_puzzle();
        assert!(d.shows(&text::PUZZLE_STRANDED) && !d.offers(playing::Button::Tool(Tool::Hint)));
        d.key(Key::Char('h'));
        while let Some(pos) = d.largest_group() {
            d.pop(pos);
        }
        assert!(d.screen() == Screen::Playing && d.shows("Take back, or restart"));
        d.act(Action::Restart);
        assert!(d.game().board() == &board_of(4, 0) && !d.shows("Take back, or restart"));
        d.solve_puzzle();
        assert_eq!(d.stars_on(&board_of(4, 0)), Some(3));
    }
}

#[test]
fn an_unfinished_puzzle_is_resumed_and_leaves_the_classic_save_alone() {
    let mut d = classic();
    d.play_greedily(0.1, 2);
    let classic_board = d.game().board().clone();
    let mut d = d.quit_and_start(Start::Puzzle(board_of(5, 0)));
    d.lose_puzzle();
    let puzzle_board = d.game().board().clone();
    let mut d = d.crash_and_start(Start::Menu);
    d.play(Slot::Puzzle);
    assert_eq!(d.game().board(), &puzzle_board);
    d.until(|d| d.shows(&text::PUZZLE_LOST));
    let d = d.quit_and_start(Start::Resume(Slot::Mode(Mode::Classic)));
    assert_eq!(d.game().board(), &classic_board);
}

#[test]
fn a_puzzle_left_at_a_dead_end_continues_with_its_take_backs() {
    for leave in [Driver::quit_and_start, Driver::crash_and_start] {
        let mut d = at(4, 0);
        while let Some(pos) = d.largest_group() {
            d.pop(pos);
        }
        d.wait(0.1);
        let before = d.game().clone();
        let mut d = leave(leave(d, Start::Menu), Start::Resume(Slot::Puzzle));
        assert!(before.outcome().is_some() && d.screen() == Screen::Playing && d.game() == &before);
        d.act(Action::Restart);
        assert_eq!(d.game().board(), &board_of(4, 0));
    }
}

#[test]
fn eight_puzzles_open_the_next_chapter() {
    let mut d = Driver::new(Start::Menu, "");
    d.press_in(Slot::Puzzle, mode::Button::Map);
    d.press(puzzle_map::Button::Stop(1));
    assert!(d.shows("Clear 8 more in Free Fall") && !d.offers(puzzle_map::Button::Puzzle(0)));
    d.press(puzzle_map::Button::Stop(0));
    d.press(puzzle_map::Button::Puzzle(4));
    for cleared in 1..=8 {
        d.solve_puzzle();
        assert_eq!(d.shows("A new chapter is open: Closing Ranks"), cleared == 8);
        d.press(solved::Button::Next);
    }
    assert_eq!(d.game().board(), &board_of(1, 0));
    d.act(Action::Pause);
    d.press(paused::Button::Map);
    assert!(d.shows("Bookends") && d.shows("24/36"));
}

#[test]
fn own_packs_follow_the_shipped_ones_and_a_broken_one_gets_a_notice() {
    let good = "name = 'Mine'\n[[puzzle]]\nboard = ['1.1', '222', '111']";
    let mut d = Driver::new(Start::Menu, "").with_pack("a.toml", "\n\n[[puzzle]]\nbord = 1").with_pack("b.toml", good);
    d.press_in(Slot::Puzzle, mode::Button::Map);
    d.until(|d| d.shows("a.toml, line 4"));
    d.press(puzzle_map::Button::Stop(shipped_chapters().len()));
    d.press(puzzle_map::Button::Puzzle(0));
    d.pop(Pos::new(0, 1));
    let mut d = d.quit_and_start(Start::Resume(Slot::Puzzle));
    assert!(d.shows("Mine 1: Puzzle 1") && d.shows("1,010"));
    d.solve_puzzle();
    assert!(d.shows("Perfect!"));
}

#[test]
fn a_puzzle_that_is_opened_before_it_is_searched_waits_for_its_par() {
    let rows = ["111111111111"].into_iter().chain(["222222222222"; 11]).collect::<Vec<_>>();
    let d = Driver::new(Start::Menu, "").with_pack("a.toml", &format!("[[puzzle]]\nboard = {rows:?}"));
    assert!(d.quit_and_start(Start::Puzzle(Board::from_rows(&rows).unwrap())).shows("18,000"));
}

#[test]
fn a_puzzle_whose_pack_is_gone_plays_on_as_a_plain_board() {
    let mut d = Driver::new(Start::Puzzle(Board::from_rows(&["12", "12"]).unwrap()), "");
    d.finish_game();
    assert!(d.shows("GAME WON") && d.tables_on_disk().is_empty());
}

#[test]
fn a_key_that_an_older_config_uses_is_not_taken_for_restart() {
    let config = "[controls.keys]\nup = ['R']\n[controls.buttons]\nmute = ['Select']";
    let d = Driver::new(Start::Puzzle(board_of(0, 0)), config);
    let settings = d.app.settings();
    assert_eq!(settings.keys[&Action::Up], [Chord::plain(Key::Char('r'))]);
    assert!(settings.keys[&Action::Restart].is_empty() && settings.buttons[&Action::Restart].is_empty());
}

#[test]
fn a_newcomer_is_led_to_the_first_puzzle_by_words_and_by_enter_until_they_play_something() {
    let mut d = Driver::new(Start::Menu, "");
    assert!(d.shows("Start here"));
    d.enter();
    assert_eq!(d.session().slot(), Slot::Puzzle);
    assert!(!finished_classic().quit_and_start(Start::Menu).shows("Start here"));
}
