//! `deal`, `check` and `solve`.

use crate::Sandbox;
use popfall::rules::{ClassicRules, GameNumber};
use serde_json::json;

#[test]
fn deal_prints_the_board_of_a_number() {
    let large = ClassicRules { width: 15, height: 15, ..ClassicRules::default() };
    assert_eq!(
        Sandbox::new().run("deal --seed 7 --difficulty Large").text(),
        format!("{}\n", large.deal(GameNumber(7)))
    );
}

#[test]
fn deal_with_no_seed_tells_the_number_it_chose() {
    let sandbox = Sandbox::new();
    let dealt = sandbox.run("deal");
    let number = dealt.err.split_whitespace().nth(1).unwrap().to_owned();
    assert_eq!(dealt.text(), sandbox.run(&format!("deal --seed {number}")).text());
}

#[test]
fn check_reports_the_state_after_the_moves() {
    let sandbox = Sandbox::new().with("board", "\u{feff}112\r\n112\r\n").with("one", "0,0\n");
    let expected = json!({"score": 4, "left": 2, "over": false, "board": ["2..", "2.."]});
    assert_eq!(sandbox.run("check board one --json").json(), expected);
    assert_eq!(sandbox.pipe("112\n112", "check - one --json").json(), expected);
    let won = sandbox.pipe("0,0\n0,1", "check board -").text();
    assert_eq!(won, "...\n...\n# Score 1004 after 2 moves, 0 blocks left, game won\n");
}

#[test]
fn a_gap_in_the_board_closes_with_a_warning() {
    let checked = Sandbox::new().with("board", "1.2\n1.2").pipe("1,0", "check board - --json");
    assert!(checked.err.starts_with("warning: the board's empty columns close"), "{}", checked.err);
    assert_eq!(checked.json()["board"], json!(["1..", "1.."]));
}

#[test]
fn scoring_follows_the_config_unless_a_tatham_id_has_its_own() {
    let sandbox = Sandbox::new().with("config.toml", "[classic]\nscore_offset = 0").with("one", "0,0");
    let score = |id| sandbox.run(&format!("check {id} one --json")).json()["score"].clone();
    assert_eq!(["3x2c3:1,1,2,1,1,2", "3x2c3s1:1,1,2,1,1,2"].map(score), [16, 9]);
}

#[test]
fn a_tatham_id_may_be_pasted_with_its_quotes() {
    for id in ["`2×2c3s2:1,1,2,2`", "'2x2:1,1,2,2'", "ID:2x2:1,1,2,2"] {
        assert_eq!(Sandbox::new().run(&format!("check {id} - --json")).json()["board"], json!(["11", "22"]));
    }
}

#[test]
fn an_illegal_move_is_an_error_that_gives_its_number() {
    let sandbox = Sandbox::new().with("board", "1123\n1124");
    for (moves, cause) in [
        ("0,0\n\n1,0", "move 2 (1,0) is illegal: that block is not in a group (standard input, line 3)"),
        ("256,0", "move 1 (256,0) is illegal: that cell is off the board"),
        ("0,0 0,0 0,0", "move 3 (0,0) is illegal: the game is over"),
    ] {
        sandbox.pipe(moves, "check board -").fails(1, cause);
    }
}

#[test]
fn a_bad_board_is_refused_by_every_command_that_takes_one() {
    let sandbox = Sandbox::new().with("ragged", "12\n12\n1").with("huge", "1".repeat(2 << 20)).with("none", "");
    for command in ["check {} none", "solve {}", "play classic --board {}"] {
        for (board, cause) in
            [("ragged", "ragged, line 3"), ("huge", "the limit is 1 MiB"), ("absent", "cannot read absent")]
        {
            sandbox.run(&command.replace("{}", board)).fails(1, cause);
        }
    }
}

#[test]
fn every_command_that_takes_a_board_can_pick_one_of_several() {
    let sandbox = Sandbox::new().with("two", "12\n21\n\n11\n11").with("none", "");
    for command in ["check two none", "solve two", "play classic --board two"] {
        sandbox.run(command).fails(1, "two holds 2 boards; choose one with --pick 1 to 2");
        sandbox.run(&format!("{command} --pick 3")).fails(1, "there is no board 3: two holds only 2");
    }
    assert_eq!(sandbox.run("check two none --pick 2 --json").json()["board"], json!(["11", "11"]));
    assert_eq!(sandbox.run("solve two --pick 1 --json").json()["verdict"], "impossible");
    sandbox.run("play classic --pick 1").fails(2, "--board");
}

#[test]
fn what_solve_prints_check_can_play() {
    let sandbox = Sandbox::new().with("board", "1221\n1331\n2112");
    let solved = sandbox.run("solve board --goal clear --threads 2 --json").json();
    let checked = sandbox.pipe(solved["moves"].to_string(), "check board - --json").json();
    assert_eq!(
        (&solved["verdict"], &solved["left"], &solved["score"]),
        (&json!("cleared"), &checked["left"], &checked["score"])
    );
    let listed = sandbox.run("solve board --goal clear").text();
    assert_eq!(sandbox.pipe(&listed, "check board - --json").json()["left"], 0);
}

#[test]
fn solve_says_when_a_board_is_impossible() {
    let solved = Sandbox::new().pipe("12\n21", "solve - --json").json();
    assert_eq!(solved, json!({"verdict": "impossible", "score": 0, "left": 4, "moves": []}));
}
