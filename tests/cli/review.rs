//! `review`, and `solve` as a check on it.

use crate::Sandbox;
use serde_json::json;

#[test]
fn a_cleared_game_is_clearable_after_every_move() {
    let sandbox = Sandbox::new().with_golden("loaded-board.popfall");
    let report = sandbox.run("review loaded-board.popfall --json").json();
    let moves = report["moves"].as_array().unwrap();
    assert!(!moves.is_empty() && moves.iter().all(|it| it["clearable"] == true && it["best"][1].is_u64()));
    assert_eq!((&report["turning_point"], &report["score"]), (&json!(null), &json!(1001)));
    let text = sandbox.run("review loaded-board.popfall --time 0.01").text();
    assert_eq!(text.lines().count(), moves.len() + 2);
}

#[test]
fn a_lost_game_names_the_losing_move_in_the_words_of_the_window_and_alike_each_time() {
    let sandbox = Sandbox::new().with("config.toml", "[classic]\nwidth = 6\nheight = 6\ncolors = 4\n");
    sandbox.run("simulate classic --games 1 --seed 3 --record .").text();
    let report = sandbox.run("review classic-normal-game-3.popfall --json").json();
    assert_eq!(report, sandbox.run("review classic-normal-game-3.popfall --json").json());
    let (moves, turn) = (report["moves"].as_array().unwrap(), report["turning_point"].as_u64().unwrap() as usize);
    assert!((1..).zip(moves).all(|(number, it)| it["clearable"] == (number < turn)));
    assert_eq!(moves[turn - 1]["grade"], "losing");
    let text = sandbox.run("review classic-normal-game-3.popfall").text();
    assert!(text.lines().nth(turn).unwrap().contains("Losing move") && !text.contains("color "), "{text}");
    let list: String = moves.iter().map(|it| format!("{},{}\n", it["col"], it["row"])).collect();
    assert_eq!(sandbox.pipe(list, "check classic-normal-game-3.popfall - --json").json()["score"], report["score"]);
}

#[test]
fn a_review_that_is_cut_short_leaves_moves_ungraded() {
    let sandbox = Sandbox::new().with_golden("classic.popfall");
    let report = sandbox.run("review classic.popfall --json --time 0.001").json();
    assert!(report["moves"].as_array().unwrap().iter().any(|it| it["grade"] == "unstudied"));
    assert_eq!(report["score"], 70);
}

#[test]
fn solve_takes_a_replay_and_stops_by_positions() {
    let sandbox = Sandbox::new().with_golden("classic.popfall").with_golden("arcade.popfall");
    let options = "--positions 50000 --threads 1 --json";
    let found = sandbox.run(&format!("solve classic.popfall {options}")).json();
    assert_eq!(found, sandbox.pipe(sandbox.run("deal --seed 1").text(), &format!("solve - {options}")).json());
    let replay = std::fs::read(sandbox.path("classic.popfall")).unwrap();
    assert_eq!(found, sandbox.pipe(replay, &format!("solve - {options}")).json());
    assert_eq!(found["score"], 1994);
    sandbox.run("solve arcade.popfall").fails(1, "is a replay of arcade");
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
