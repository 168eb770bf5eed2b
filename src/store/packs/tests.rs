use super::*;
use crate::store::Paths;

const GOOD: &str = "[[puzzle]]\nboard = \"\"\"\n1.1\n222\n111\n\"\"\"\n";

fn load(files: &[(&str, &str)]) -> OwnPacks {
    let dir = tempfile::tempdir().unwrap();
    let paths = Paths::in_dir(dir.path());
    std::fs::create_dir(paths.puzzles_dir()).unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(paths.puzzles_dir().join(name), text).unwrap());
    OwnPacks::default().reloaded(&paths)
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
