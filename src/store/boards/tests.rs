use super::{ReadError, Text, TypedBoard, TypedMove};
use crate::devtools::fuzz;
use crate::language::{Catalog, SHIPPED, activate, tr};
use crate::store::fuzzing;
use std::num::NonZeroUsize;
use std::path::Path;

const SAVE: &str = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :9:Same Game\n\
                    PARAMS  :7:5x5c3s2\nSEED    :2:42\nCPARAMS :7:4x2c3s1\nDESC    :15:3,1,1,2,1,1,3,2\n";

fn file(bytes: impl AsRef<[u8]>) -> Text {
    Text::new(Path::new("file"), bytes.as_ref())
}

fn message(error: ReadError) -> String {
    error.to_string().trim_start_matches("file, ").to_owned()
}

/// The rows parted by slashes and then any doubts, or the error.
fn picked(text: impl AsRef<[u8]>, pick: usize) -> String {
    let shown = |it: TypedBoard| [vec![it.board.rows().join("/")], it.doubts].concat().join("; ");
    file(text).board(NonZeroUsize::new(pick)).map_or_else(message, shown)
}

fn board(text: impl AsRef<[u8]>) -> String {
    picked(text, 0)
}

fn moves(text: impl AsRef<[u8]>) -> String {
    let listed = |moves: Vec<TypedMove>| moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    file(text).moves().map_or_else(message, listed)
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
        "r..\nyrb",
        "R--\nYRB",
        "1 - _\n2 1 3",
        "0..\n102",
        "0 -1 -1\n1 0 2",
        "1.0,-1.0,−1\n2.0,1.0,3.0",
        "2 3 3\nR..\nYRB",
        "3x2 # wide\n\n1..\n213",
        "2,3\n1,,\n2,1,3",
        "2 3 3\n1..\n213",
        "https://example.org/puzzles/js/samegame.html#3x2c3s2%3A1,0,0,2,1,3",
        "3x2c3s2:1,0,0,2,1,3",
        "\"3x2c3s2:1,0,0,2,1,3\"",
        "`3×2c3s2:1,0,0,2,1,3`\n",
        "```3x2c3s2:1,0,0,2,1,3```",
        "Game ID: “3x2c3s2:1,0,0,\n2,1,3”.",
        "<https://example.org/2024/samegame.html#3x2c3s2:1,0,0,2,1,3>",
        "# Like 2x2:1,1,2,2\n1..\n213",
        "# From Tatham\n3x2:1,0,0,\n2,1,3\n",
    ] {
        assert_eq!(board(text), "1../213", "{text:?}");
    }
}

#[test]
fn a_color_s_initial_is_that_color() {
    for (text, expected) in [
        ("RRGB\nYGGB\nYYBB", "1143/2443/2233"),
        ("-R\nRB", ".1/13"),
        ("BG\nGB", "34/43"),
        ("pocmw\nnnnnn", "56789/AAAAA"),
        ("XR\nZY", "31/42"),
        ("AB\nCG", "12/37"),
    ] {
        assert_eq!(board(text), expected, "{text:?}");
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
        ("2c3#1234", "line 1: this is a random seed"),
        ("213\n1..", "line 1: the block in cell 2 floats above an empty cell; the top row comes first"),
        ("3 4\n112\n112", "line 1: this row is 2 wide, but the row on line 2 is 3 wide; nor is it the size of"),
        ("12 15\n112\n112", "line 1: `12` is not a cell: use 1 to 10 or a letter, or . for empty; nor is it the"),
        ("3 4 3\nRGGB\nRGB\nRRGB", "line 3: this row is 3 wide"),
        ("1 2\n-2 1", "line 2: `-2` is not a cell"),
    ] {
        assert!(board(text).starts_with(expected), "{}", board(text));
    }
}

#[test]
fn a_wrong_size_is_told_in_the_window_s_language() {
    activate(Catalog::of(SHIPPED[1].code, Some(&SHIPPED[1]), ""));
    for text in ["123", "3x1:1,2,3"] {
        assert!(board(text).ends_with(&tr!("bad-board")), "{}", board(text));
    }
}

#[test]
fn a_tatham_id_brings_its_scoring() {
    let offset = |id| file(id).board(None).unwrap().score_offset;
    assert_eq!(["2x2c3s1r:1,1,2,2", "2x2c3:1,1,2,2"].map(offset), [Some(1), None]);
}

#[test]
fn a_square_id_gives_one_side() {
    assert_eq!(["2c3:1,1,2,2", "2:1,1,2,2", "2s1:1,1,2,2", "11#top\n22"].map(board), ["11/22"; 4]);
}

#[test]
fn several_boards_are_counted_and_one_can_be_picked() {
    for text in [
        "1 1 2\n1 2 2\n\n2 1 1\n2 2 1\n",
        "# One\n112\n122\n# Two\n211\n221",
        "112\n\n122\n\n\n211\n\n221",
        "```\n112\n122\n```\n```\n211\n221\n```",
        "1,1,2\n1,2,2\n,,\n2,1,1\n2,2,1",
        "1111\n1111\n1111\n\n211\n221",
        "1?2\n122\n\n211\n221",
        "3 2\nYR\nYR\nRR\n2 3 2\nYRR\nYYR",
        "2 3\n\n112\n122\n\n2 3\n\n211\n221",
        "2c3:1,1,\n2,2\n3x2:2,1,1,2,2,1",
    ] {
        let expected = ["file holds 2 boards", "211/221", "there is no board 3: file holds only 2"];
        assert_eq!([0, 2, 3].map(|pick| picked(text, pick)), expected, "{text:?}");
    }
    for one in ["11\n\n12\n\n21\n\n22\n", "11\n\n12\n21\n22"] {
        assert_eq!([board(one), picked(one, 1)], ["11/12/21/22"; 2]);
    }
}

#[test]
fn a_board_that_may_mean_two_things_is_refused_until_it_says_which() {
    for (text, expected, size, as_blocks) in [
        ("11\n11\n\n22\n22\n22", "line 4: this row could start a new board or continue", "2x5", "11/11/22/22/22"),
        ("2 2\n1 1\n1 2", "line 1: this line could be the size or the top row", "2x3", "22/11/12"),
        ("0,1,2\n1,1,2\n0,2,2", "line 1: this row could be blocks or the columns' numbers", "3x3", "123/223/133"),
        ("1 1 2 2\n1 2 3 4", "line 2: this row could be blocks", "4x2", "1122/1234"),
        ("123456\n112211", "line 1: this row could be blocks", "6x2", "123456/112211"),
        ("2 1 1\n1 1 2\n0 2 2", "line 1: the first column could be blocks or the rows'", "3x3", "322/223/133"),
        (",0,1,2\n0,1,1,2\n1,1,2,2", "line 1: this row could be blocks", "4x3", ".123/1223/2233"),
    ] {
        let error = board(text);
        assert!(error.starts_with(expected) && (error.contains(size) || error.contains("gap")), "{error}");
        assert_eq!(board(format!("{size}\n{text}")), as_blocks);
    }
    assert_eq!(["2x2\n1 1\n1 2", "1234\n1122"].map(board), ["11/12", "1234/1122"]);
    assert_eq!(picked("11\n11\n\n22\n22\n22", 2), "22/22/22");
}

#[test]
fn a_tatham_save_gives_the_board_as_it_stood() {
    let moves = "MOVE    :4:M3,7\nRESTART :15:3,1,1,2,1,1,3,2\nMOVE    :8:M1,2,4,5\nMOVE    :2:M7\n";
    let at = |state: usize| format!("{SAVE}NSTATES :1:5\nSTATEPOS:1:{state}\n{moves}");
    let after_one = "; this is the board after move 1 of the saved game, with no score";
    assert_eq!([board(at(1)), board(at(3))], ["3112/1132"; 2]);
    assert_eq!([board(at(2)), board(at(4))], [format!("311./113.{after_one}"), format!("..2./332.{after_one}")]);
    assert_eq!(file(at(1)).board(None).unwrap().score_offset, Some(1));
    for (text, expected) in [
        (at(5), "line 13: `M7` is not a move on this board"),
        (at(6), "line 9: this saved game lacks some of its moves"),
        (at(1).replace("Same Game", "Flood"), "line 3: this is a saved game of Flood, not of Same Game"),
        (SAVE.to_owned(), "line 7: this saved game has no STATEPOS line"),
    ] {
        assert_eq!(board(text), expected);
    }
}

#[test]
fn a_binary_file_is_said_not_to_be_text() {
    let noise: Vec<u8> = (1..400u32).map(|it| (it * it % 255 + 1) as u8).collect();
    for bytes in [&include_bytes!("../../../tests/golden/classic.popfall")[..], b"\x89PNG\r\n\x1a\n\0\0\0\r", &noise] {
        assert_eq!([board(bytes), moves(bytes)], ["file is not a text file"; 2]);
    }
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
        let message = moves(format!("1,1\n\n{wrong}\n"));
        assert!(message.starts_with("line 3: move ") && message.contains(wrong), "{message}");
    }
    assert!(moves("row,col\n1,2").starts_with("line 1: move 1"), "swapped columns must not pass in silence");
}

#[test]
fn fuzzed_text_is_read_or_refused() {
    let save = format!("{SAVE}STATEPOS:1:2\nMOVE    :4:M3,7\n");
    let samples =
        ["1..\n213\n", "0,1,\n1,0,2\n", "2 2\nr\tg\nb\tb\n", "3x2c3s2:1,0,0,2,1,3", "col,row\n0,1\n(2, 3)\n", &save];
    let words =
        ["\n", "\r", ",", ";", "\t", " ", "\"", "#", ".", "0", "10", "A", "x", ":", "é", "\u{a0}", "999999999999"];
    fuzz::run(|rng| {
        for sample in samples {
            fuzzing::boards(&fuzz::mutate(sample.as_bytes(), &words.map(str::as_bytes), rng));
        }
    });
}
