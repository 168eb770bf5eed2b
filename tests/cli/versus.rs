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
    for (weak, strong) in (1..).zip(2..=8) {
        let played = simulate(&format!("--games 100 --players {weak},{strong}"));
        let swapped = simulate(&format!("--games 5 --players {strong},{weak}"));
        assert!((60..=80).contains(&played["wins"][1].as_u64().unwrap()), "{strong}: {}", played["wins"]);
        for (round, mirrored) in
            played["results"].as_array().unwrap().iter().zip(swapped["results"].as_array().unwrap())
        {
            let winner = round["winner"].as_u64().map(|winner| 3 - winner);
            assert_eq!(mirrored, &json!({"seed": round["seed"], "winner": winner, "seconds": round["seconds"]}));
        }
    }
}

#[test]
fn a_rival_goes_by_its_place_its_name_or_its_difficulty() {
    for (players, keys) in [("1,4", ["easy", "normal"]), ("7,8", ["hard", "rex"]), ("Echo,buzz", ["hard", "buzz"])] {
        assert_eq!(simulate(&format!("--games 1 --players {players}"))["players"], json!(keys));
    }
}

#[test]
fn stones_leave_damage_where_blocks_in_colors_do_not() {
    let [with, without] = ["", "versus.stone_size = 0"].map(|config| {
        let report = Sandbox::new().with("config.toml", config).run("simulate versus --games 20 --json").json();
        report["fill_after_attacks_percent"].as_u64().unwrap()
    });
    assert!(with >= 60 && without <= 52, "{with} {without}");
}

/// One click made differently, or a tick later, changes all that follows.
#[test]
fn the_rivals_play_the_same_on_every_machine() {
    for (players, number, score, end) in [
        ("easy,easy", 1, 40_153, "1-0, time 1:42"),
        ("normal,normal", 2, 203_851, "0-1, time 2:51"),
        ("hard,hard", 3, 113_928, "1-0, time 1:47"),
        ("easy,hard", 1, 9_776, "0-1, time 0:29"),
        ("2,3", 1, 21_080, "0-1, time 0:47"),
        ("5,6", 1, 129_634, "0-1, time 1:36"),
        ("8,7", 1, 44_036, "1-0, time 1:11"),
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
        ("simulate versus --players 0,9", "places from 1 to 8"),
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
