//! `review`. What it finds in its time depends on the machine, so these check only what does not.

use crate::Sandbox;
use serde_json::json;

#[test]
fn a_cleared_game_is_clearable_after_every_move() {
    let sandbox = Sandbox::new().with_golden("loaded-board.popfall");
    let report = sandbox.run("review loaded-board.popfall --json --time 0.01").json();
    let moves = report["moves"].as_array().unwrap();
    assert!(!moves.is_empty() && moves.iter().all(|it| it["clearable"] == true && it["best"][1].is_u64()));
    assert_eq!((&report["turning_point"], &report["score"]), (&json!(null), &json!(1001)));
    let text = sandbox.run("review loaded-board.popfall --time 0.01").text();
    assert_eq!(text.lines().count(), moves.len() + 2);
}

#[test]
fn a_lost_game_has_the_moves_that_stand_and_ends_proved_lost() {
    let sandbox = Sandbox::new().with_golden("classic.popfall");
    let report = sandbox.run("review classic.popfall --json --time 0.2").json();
    let moves = report["moves"].as_array().unwrap();
    let clearable: Vec<_> = moves.iter().map(|it| it["clearable"].as_bool()).collect();
    assert!(clearable.is_sorted_by_key(|it| it.map_or(1, |can| if can { 0 } else { 2 })));
    assert_eq!(clearable.last(), Some(&Some(false)));
    if let Some(number) = report["turning_point"].as_u64() {
        assert_eq!(clearable.iter().position(|&it| it != Some(true)), Some(number as usize - 1));
    }
    let list: String = moves.iter().map(|it| format!("{},{}\n", it["col"], it["row"])).collect();
    let board = sandbox.run("deal --seed 1").text();
    assert_eq!(sandbox.with("board", board).pipe(list, "check board - --json").json()["score"], 70);
}

#[test]
fn only_classic_has_a_review() {
    let sandbox = Sandbox::new().with_golden("arcade.popfall");
    sandbox.run("review arcade.popfall").fails(1, "is a replay of arcade");
    let piped = sandbox.pipe(std::fs::read(sandbox.path("arcade.popfall")).unwrap(), "review -");
    piped.fails(1, "standard input is a replay of arcade");
    sandbox.run("review missing.popfall").fails(1, "missing.popfall");
    sandbox.run("review arcade.popfall --time 0").fails(2, "must be a number");
}
