use super::*;
use crate::puzzles::{Chapter, Standing};
use crate::rules::Board;
use crate::store::Paths;

const GOOD: &str = "[[puzzle]]\nboard = \"\"\"\n1.1\n222\n111\n\"\"\"\n";

fn folder(files: &[(&str, &str)]) -> (tempfile::TempDir, Paths) {
    let dir = tempfile::tempdir().unwrap();
    let paths = Paths::in_dir(dir.path());
    std::fs::create_dir(paths.puzzles_dir()).unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(paths.puzzles_dir().join(name), text).unwrap());
    (dir, paths)
}

fn load(files: &[(&str, &str)]) -> OwnPacks {
    let (_dir, paths) = folder(files);
    let mut own = OwnPacks::default().reloaded(&paths);
    while Chapter::search_progress(&own.chapters).is_some() {
        own = own.searched_further(None);
    }
    own
}

/// A puzzle with too many cells for the exact search. Its best line makes 1000 + 10² + 130².
fn large() -> String {
    format!("[[puzzle]]\nboard = '''\n{}{}'''\n", "111111111111\n", "222222222222\n".repeat(11))
}

fn pars(own: &OwnPacks) -> Vec<(&str, i64)> {
    own.chapters.iter().flat_map(|chapter| &chapter.puzzles).map(|it| (it.id.as_str(), it.par)).collect()
}

#[test]
fn a_pack_needs_only_boards() {
    let own = load(&[("Rainy Days.TOML", GOOD), ("rainy-days.toml", GOOD), (".hidden.toml", "?"), ("notes.txt", "?")]);
    assert_eq!(pars(&own), [("my-rainy-days-1", 1010), ("my-rainy-days_-1", 1010)]);
    assert_eq!((own.chapters[0].name.as_str(), own.chapters[0].puzzles[0].name.as_str()), ("Rainy Days", "Puzzle 1"));
    assert_eq!(own.problems, [""; 0]);
}

#[test]
fn a_board_may_be_indented_spaced_or_a_list_of_rows() {
    for board in ["\"\"\"\n  1 . 1\n  2 2 2\n  1 1 1\n  \"\"\"", "['1.1', '222', '111']", "\"1.1\\n222\\n111\""] {
        let own = load(&[("a.toml", &format!("[[Puzzles]]\r\nBoard = {board}"))]);
        assert_eq!(pars(&own), [("my-a-1", 1010)], "{board}: {:?}", own.problems);
    }
}

#[test]
fn a_broken_pack_is_told_its_line_and_the_rest_still_load() {
    for (text, problem) in [
        ("", "line 1: there is no [[puzzle]]"),
        ("name = 'x'\n[[puzzle]\n", "line 2: "),
        ("\n\n[[puzzle]]\nname = 'x'", "line 3: this puzzle has no `board`"),
        ("[[puzzle]]\nbord = '11'", "line 2: unknown key `bord`"),
        ("[[puzzle]]\nboard = '''\n11\n22\n1?\n'''", "line 5: `?` is not a cell"),
        ("[[puzzle]]\nboard = '''11\n22\n1?'''", "line 4: `?` is not a cell"),
        ("[[puzzle]]\nboard = [\n'11',\n'1.',\n]", "line 3: the block in cell 2 floats"),
        ("[[puzzle]]\nboard = '''\n11\n22\n121'''", "line 5: this row is 3 wide, but the row on line 3"),
        ("[[puzzle]]\nboard = ''", "line 2: there is no board"),
        ("[[puzzle]]\nboard = ['..', '..']", "line 2: this board has no blocks"),
        ("[[puzzle]]\npar = -3", "line 2: puzzle.par is -3, but must be a whole number"),
        ("name = \"\\u001b[2J\"", "line 1: name is"),
    ] {
        let own = load(&[("a.toml", text), ("b.toml", GOOD)]);
        assert_eq!(pars(&own), [("my-b-1", 1010)], "{text}");
        assert!(
            own.problems.len() == 1 && own.problems[0].starts_with(&format!("a.toml, {problem}")),
            "{:?}",
            own.problems
        );
    }
}

#[test]
fn a_wrong_par_is_put_right_and_an_unclearable_or_repeated_board_is_left_out() {
    let own = load(&[("a.toml", &format!("[[puzzle]]\nboard = ['12', '21']\n{GOOD}par = 1002\n{GOOD}"))]);
    assert_eq!(pars(&own), [("my-a-2", 1010)]);
    let expected = [
        "a.toml, line 1: `Puzzle 1`: it cannot be cleared, and is left out",
        "a.toml, line 3: `Puzzle 2`: its par is 1010, not 1002",
        "a.toml, line 10: `Puzzle 3`: it has the same board as `Puzzle 2`, and is left out",
    ];
    assert_eq!(own.problems, expected);
}

#[test]
fn packs_are_in_a_file_manager_s_order() {
    let own = load(&["Zoo.toml", "10.toml", "apple 2.toml", "apple.toml", "2.toml"].map(|name| (name, GOOD)));
    assert_eq!(Vec::from_iter(own.chapters.iter().map(|it| &it.name)), ["2", "10", "apple", "apple 2", "Zoo"]);
}

#[test]
fn an_unknown_key_is_only_a_notice() {
    let own = load(&[("a.toml", &format!("author = 'Bo'\n{GOOD}text = 'Easy'\n{}text = 'Big'", large()))]);
    assert_eq!((pars(&own).len(), own.problems.len(), own.notices.len()), (2, 0, 2));
    assert!(own.notices[0].starts_with("a.toml, line 1: unknown key `author`"), "{:?}", own.notices);
}

#[test]
fn a_puzzle_that_cannot_be_read_costs_no_other_its_place_or_id() {
    let own =
        load(&[("a.toml", &format!("[[puzzle]]\nname = 'x'\n  board = '1?'\n[[puzzle]\nboard = 1\n{GOOD}par = x"))]);
    assert_eq!((pars(&own), own.problems.len()), (vec![("my-a-3", 1010)], 3), "{:?}", own.problems);
}

#[test]
fn a_par_is_one_that_some_known_line_makes() {
    let own = load(&[("a.toml", &format!("{}par = 99999", large()))]);
    assert_eq!(pars(&own), [("my-a-1", 18_000)]);
    assert!(own.problems[0].contains("no way to make 99999 was found, so its par is 18000"), "{:?}", own.problems);
    let own = load(&[("a.toml", &format!("{}moves = '0,0'", large()))]);
    assert_eq!(own.problems, ["a.toml, line 16: these `moves` do not clear the board"]);
}

#[test]
fn a_pack_s_moves_count_where_the_solver_finds_less() {
    for (moves, found) in [("'0,0 0,0'", "\"Unknown\""), ("[[0, 11], [0, 0]]", r#"{"BestKnown": 1500}"#)] {
        let (dir, paths) = folder(&[("a.toml", &format!("{}par = 18000\nmoves = {moves}", large()))]);
        let board = serde_json::json!(OwnPacks::default().reloaded(&paths).chapters[0].puzzles[0].board);
        std::fs::write(dir.path().join("pars.json"), format!("[[{board}, {found}]]")).unwrap();
        let own = OwnPacks::default().reloaded(&paths);
        assert_eq!((pars(&own), own.problems.len()), (vec![("my-a-1", 18_000)], 0));
    }
}

#[test]
fn packs_show_before_any_search_and_a_par_is_worked_out_once() {
    let (dir, paths) = folder(&[("a.toml", &large()), ("b.toml", GOOD)]);
    std::fs::write(dir.path().join("pars.json"), "damaged").unwrap();
    let own = OwnPacks::default().reloaded(&paths);
    assert_eq!(pars(&own), [("my-a-1", 0), ("my-b-1", 0)]);
    let wanted = own.chapters[0].puzzles[0].board.clone();
    assert!(Standing { chapters: &own.chapters, earned: |_: &Board| 0 }.find(&wanted).is_none());
    own.searched_further(Some(&wanted));
    assert_eq!(pars(&OwnPacks::default().reloaded(&paths)), [("my-a-1", 18_000), ("my-b-1", 0)]);
}

#[test]
fn stars_stored_for_letters_in_the_alphabet_s_order_stay() {
    let own = load(&[("a.toml", "[[puzzle]]\nboard = ['RR', 'BB', 'GG']")]);
    let (puzzle, stored) = (&own.chapters[0].puzzles[0], Board::from_rows(&["33", "11", "22"]).unwrap());
    let standing = Standing { chapters: &own.chapters, earned: |board: &Board| if *board == stored { 3 } else { 0 } };
    assert_eq!(puzzle.board.rows(), ["11", "33", "44"]);
    assert_eq!((standing.stars(puzzle), standing.find(&stored)), (3, Some((0, puzzle))));
}
