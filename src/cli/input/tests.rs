use super::{board, moves};
use crate::devtools::fuzz;
use crate::store::text::decode;

/// The rows parted by slashes, or the error.
fn board(text: &str) -> String {
    board::parse(text).map_or_else(|it| format!("line {}: {}", it.line, it.message), |it| it.board.rows().join("/"))
}

fn moves(text: &str) -> String {
    let listed = |moves: Vec<moves::TypedMove>| moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    moves::parse(text).map_or_else(|it| format!("line {}: {}", it.line, it.message), listed)
}

#[test]
fn a_board_reads_the_same_however_it_is_typed() {
    for text in [
        "1..\n213\n",
        "# Mine\n\n  1..  # top\n\n\t213\u{1a}",
        "1 . .\n2  1 3",
        "1\t.\t.\t# top\n2\t1\t3",
        "1\t\t\n2\t1\t3",
        "1,,\n2,1,3",
        "sep=;\n;;;;\n;1;;;\n;2;1;3;\n;;;;",
        "\"1\", \".\", \".\"\n\"2\", \"1\", \"3\"",
        "1.0,,\n2.0,1.0,3.0",
        "1..,\n213,",
        "```text\n1..\n213\n```",
        "a..\nBAc",
        "g..\nrgy",
        "0..\n102",
        "3x2c3s2:1,0,0,2,1,3",
        "# From Tatham\n3x2:1,0,0,\n2,1,3\n",
    ] {
        assert_eq!(board(text), "1../213", "{text:?}");
    }
}

#[test]
fn the_tenth_color_has_several_names() {
    for text in ["A1\n12", "a1\n12", "10 1\n1 2", "JA\nAB", "90\n01", "2x2c10:10,1,1,2"] {
        assert_eq!(board(text), "A1/12", "{text:?}");
    }
    assert_eq!(board("A.\nAA"), "A./AA");
}

#[test]
fn an_ambiguous_or_impossible_board_is_refused_with_its_line() {
    for (text, expected) in [
        ("\n# c\n100\n213", "line 3: ambiguous: 0 could be an empty cell or a color"),
        ("12\n\n123\n123", "line 1: this row is 2 wide, but the row on line 3 is 3 wide"),
        ("1,2,3\n1,2", "line 2: this row is 2 wide"),
        ("11\n# c\n12\n1.", "line 3: the block in cell 2 floats above an empty cell"),
        ("#N/A,1\n1,2\n1,2", "line 1: `#N/A` is not a cell"),
        ("12\n1?", "line 2: `?` is not a cell"),
        ("1 2\n1 11", "line 2: `11` is not a cell"),
        ("12\n1\u{1b}", "line 2: `\\u{1b}` is not a cell"),
        ("12\n1l", "line 2: this row has a letter past A"),
        ("RG\nR0", "line 2: this row has a number"),
        ("A1\n01", "line 1: colors counted from 0 end at 9"),
        ("abcdef\nghijkk", "line 2: this row brings an eleventh color"),
        ("123", "line 1: the board is 3 wide and 1 tall, but sides run from 2 to 64"),
        (&"11\n".repeat(70), "line 65: the board has 70 rows"),
        ("# nothing\n", "line 1: there is no board here"),
        ("2x2c3s2:1,2,3", "line 1: the game ID has 3 values, but 2x2 needs 4"),
        ("2x2c3s2:1,2,3,4", "line 1: the game ID has `4`, but its colors run from 1 to 3"),
        ("2x2c3s3:1,2,3,3", "line 1: the game ID's score_offset is 3, but must be from 0 to 2"),
        ("2x2q:1,2,3,3", "line 1: the game ID begins `2x2q`"),
        ("4294967296x4294967296:1", "line 1: the board is 4294967296 wide"),
        ("2x2c3s2#1234", "line 1: this is a random seed"),
        ("2x2:1,1,1,1\n2x2:1,1,1,1", "line 2: this is a second game ID"),
    ] {
        assert!(board(text).starts_with(expected), "{}", board(text));
    }
}

#[test]
fn a_tatham_id_brings_its_scoring() {
    let offset = |id| board::parse(id).unwrap().score_offset;
    assert_eq!(["2x2c3s1r:1,1,2,2", "2x2c3:1,1,2,2"].map(offset), [Some(1), None]);
}

#[test]
fn moves_read_the_same_however_they_are_typed() {
    for text in [
        "0,11\n3,4",
        "# Mine\n\n 0 11 # first\n3\t4\n",
        "Col;Row\n0;11;\n;;\n3;4;",
        "0,11 3,4",
        "(0, 11)\n(3, 4)",
        "[[0,11],[3,4]]",
        "\"0.0\",\"11.0\"\n\"3.0\",\"4.0\"",
    ] {
        assert_eq!(moves(text), "0,11 3,4", "{text:?}");
    }
}

#[test]
fn a_wrong_move_is_refused_with_its_number_and_line() {
    for wrong in ["3", "3,4,5", "3,-1", "3.4", "a,b", "3,99999999999", "row,col", "3,4.5", "#REF!,4"] {
        let message = moves(&format!("1,1\n\n{wrong}\n"));
        assert!(message.starts_with("line 3: move ") && message.contains(wrong), "{message}");
    }
    assert!(moves("row,col\n1,2").starts_with("line 1: move 1"), "swapped columns must not pass in silence");
}

#[test]
fn fuzzed_text_is_read_or_refused() {
    let samples = ["1..\n213\n", "0,1,\n1,0,2\n", "r\tg\nb\tb\n", "3x2c3s2:1,0,0,2,1,3", "col,row\n0,1\n(2, 3)\n"];
    let words =
        ["\n", "\r", ",", ";", "\t", " ", "\"", "#", ".", "0", "10", "A", "x", ":", "é", "\u{a0}", "999999999999"];
    fuzz::run(|rng| {
        for sample in samples {
            let text = decode(&fuzz::mutate(sample.as_bytes(), &words.map(str::as_bytes), rng)).0;
            match board::parse(&text) {
                Ok(typed) => assert_eq!(board::parse(&typed.board.to_string()).unwrap().board, typed.board),
                Err(mistake) => fuzz::assert_one_plain_line(&mistake.message),
            }
            fuzz::assert_one_plain_line(&format!("moves: {}", moves(&text)));
        }
    });
}
