//! Versus on the command line, and the figures that it is tuned to.

use crate::Sandbox;
use crate::replays::{blocks, trace};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn simulate(options: &str) -> Value {
    Sandbox::new().run(&format!("simulate versus --json {options}")).json()
}

#[test]
fn each_rival_beats_the_one_below_and_the_same_from_either_side() {
    for (weak, strong) in [("easy", "normal"), ("normal", "hard")] {
        let [played, swapped] = [[weak, strong], [strong, weak]]
            .map(|players| simulate(&format!("--games 20 --players {}", players.join(","))));
        assert!(played["wins"][1].as_u64().unwrap() >= 16, "{played}");
        for (round, mirrored) in
            played["results"].as_array().unwrap().iter().zip(swapped["results"].as_array().unwrap())
        {
            let winner = round["winner"].as_u64().map(|winner| 3 - winner);
            assert_eq!(mirrored, &json!({"seed": round["seed"], "winner": winner, "seconds": round["seconds"]}));
        }
    }
}

/// One click made differently, or a tick later, changes all that follows.
#[test]
fn the_rivals_play_the_same_on_every_machine() {
    for (players, number, score, end) in [
        ("easy,easy", 1, 44_437, "0-1, time 1:36"),
        ("normal,normal", 2, 40_674, "1-0, time 1:41"),
        ("hard,hard", 3, 59_081, "1-0, time 1:07"),
        ("easy,hard", 1, 20_538, "0-1, time 0:46"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("simulate versus --games 1 --seed {number} --players {players} --record .")).text();
        let verified = sandbox.run(&format!("verify versus-normal-game-{number}.popfall")).text();
        assert_eq!(verified, format!("Score {score} confirmed: versus normal, game {number}, rounds won {end}\n"));
    }
}

#[test]
fn an_even_round_lasts_one_to_three_minutes_and_either_side_may_win() {
    for skill in ["easy", "normal", "hard"] {
        let report = simulate(&format!("--games 15 --players {skill},{skill}"));
        assert!((60..=180).contains(&report["median_seconds"].as_u64().unwrap()), "{report}");
        assert!(report["draws"] == 0 && report["wins"][0] != 0 && report["wins"][1] != 0, "{report}");
    }
}

#[test]
fn a_recorded_round_verifies_and_its_trace_accounts_for_every_block() {
    let sandbox = Sandbox::new();
    let round = sandbox.run("simulate versus --games 1 --seed 5 --record . --json").json()["results"][0].clone();
    let lines = trace(&sandbox, "versus-normal-game-5.popfall");
    let events: BTreeSet<&str> = lines.iter().map(|line| line["event"].as_str().unwrap()).collect();
    assert_eq!(events, ["start", "click", "row", "attack", "landed", "level_start", "round_end", "over"].into());
    assert_eq!(lines[lines.len() - 3]["winner"], round["winner"]);
    for player in [1, 2] {
        let own: Vec<&Value> = lines.iter().filter(|line| line["player"] == player).collect();
        for (before, line) in own.iter().zip(&own[1..]) {
            match line["event"].as_str().unwrap() {
                "click" => assert!(blocks(line) < blocks(before)),
                "row" => assert_eq!(blocks(line), blocks(before) + 10),
                "landed" => assert_eq!(line["blocks"], blocks(line) - blocks(before)),
                _ => assert_eq!(line["board"], before["board"]),
            }
        }
    }
}

#[test]
fn the_golden_match_plays_the_same_under_any_config() {
    let sandbox = Sandbox::new().with_golden("versus.popfall").with("config.toml", "versus.attack_percent = 900");
    let verdict = sandbox.run("verify versus.popfall").text();
    assert!(verdict.contains("confirmed: versus normal, game 7, rounds won 2-"), "{verdict}");
}

#[test]
fn wrong_calls_and_wrong_values_are_named() {
    for (call, cause) in [
        ("simulate versus --players easy", "two of easy, normal and hard"),
        ("simulate versus --players easy,human", "two of easy, normal and hard"),
        ("simulate rush --players easy,hard", "only Versus"),
        ("play rush --rival easy", "only Versus"),
        ("play versus --rival nobody", "easy, normal, hard, human"),
        ("play versus --board -", "no --board"),
    ] {
        Sandbox::new().run(call).fails(2, cause);
    }
    for (config, cause) in [
        ("[versus]\nrival = \"expert\"", "the choices are easy, normal, hard, human"),
        ("[versus]\nrounds_to_win = 0", "1 to 5"),
        ("[versus]\nwarning = 900", "warning_ms"),
        ("[controls.left_keys]\nhint = [\"H\"]", "hint"),
    ] {
        Sandbox::new().with("config.toml", config).run("config check").fails(1, cause);
    }
}
