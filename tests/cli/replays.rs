//! `verify` and `simulate`.

use crate::Sandbox;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs;

pub fn trace(sandbox: &Sandbox, file: &str) -> Vec<Value> {
    sandbox
        .run(&format!("verify {file} --trace"))
        .text()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub fn blocks(line: &Value) -> usize {
    line["board"].to_string().chars().filter(|&it| it.is_ascii_alphanumeric() || it == '#').count()
}

#[test]
fn the_golden_replays_play_the_same_under_any_config() {
    for (file, verdict) in [
        ("classic.popfall", "Score 70 confirmed: classic normal, game 1, 30 blocks left, time 0:11"),
        ("arcade.popfall", "Score 23557 confirmed: arcade très dur, game 18446744073709551615, level 6, time 5:57"),
        ("loaded-board.popfall", "Score 1001 confirmed: classic normal, a board from a file, 0 blocks left, time 0:01"),
    ] {
        let sandbox = Sandbox::new().with_golden(file).with("config.toml", "classic.colors = 2\narcade.width = 5");
        assert_eq!(sandbox.run(&format!("verify {file}")).text().trim_end(), verdict);
        assert_eq!(sandbox.pipe(fs::read(sandbox.path(file)).unwrap(), "verify -").text().trim_end(), verdict);
    }
}

#[test]
fn a_puzzle_is_called_one() {
    // A puzzle is stored as a game on a given board whose difficulty has no name.
    let file = fs::read(crate::golden("loaded-board.popfall")).unwrap();
    assert_eq!(&file[15..22], b"\x06normal");
    let payload = [&file[14..15], &[0], &file[22..file.len() - 4]].concat();
    let mut puzzle = [&file[..10], &(payload.len() as u32).to_le_bytes(), &payload].concat();
    puzzle.extend(crc32fast::hash(&puzzle).to_le_bytes());
    let verdict = Sandbox::new().pipe(puzzle, "verify -").text();
    assert_eq!(verdict, "Score 1001 confirmed: a puzzle, 0 blocks left, time 0:01\n");
}

#[test]
fn a_classic_trace_shows_the_state_after_each_event() {
    let lines = trace(&Sandbox::new().with_golden("classic.popfall"), "classic.popfall");
    let events: Vec<&Value> = lines.iter().map(|line| &line["event"]).collect();
    assert_eq!(events[..5], ["start", "click", "undo", "redo", "click"]);
    assert_eq!(events[events.len() - 1], "over");
    assert_eq!((&lines[2]["board"], &lines[3]["board"]), (&lines[0]["board"], &lines[1]["board"]));
    assert!(blocks(&lines[1]) < 96 && lines[1]["col"].is_u64() && lines[1]["row"].is_u64());
    assert_eq!([0, 1, 2, 3].map(|index| &lines[index]["tick"]), [0, 0, 31, 93]);
}

#[test]
fn an_arcade_trace_parts_a_column_from_its_stray() {
    let lines = trace(&Sandbox::new().with_golden("arcade.popfall"), "arcade.popfall");
    let events: BTreeSet<&str> = lines.iter().map(|line| line["event"].as_str().unwrap()).collect();
    assert_eq!(events, ["start", "click", "column", "stray", "level_end", "level_start", "over"].into());
    assert!(lines.iter().any(|line| line["sent"] == true));
    for (before, line) in lines.iter().zip(&lines[1..]) {
        let gain = |key: &str| line[key].as_i64().unwrap() - before[key].as_i64().unwrap_or(0);
        assert!(gain("tick") >= 0);
        match line["event"].as_str().unwrap() {
            "column" => assert_eq!(blocks(line), blocks(before) + 10),
            "stray" => assert_eq!(blocks(line), blocks(before) + 1),
            "level_end" => assert_eq!(gain("score"), gain("column_bonus") + gain("clear_bonus")),
            "level_start" => assert_eq!((blocks(line), gain("level")), (10, 1)),
            _ => assert!(blocks(line) <= blocks(before)),
        }
    }
}

#[test]
fn a_file_that_is_no_sound_replay_is_refused_and_left_where_it_is() {
    let good = fs::read(crate::golden("classic.popfall")).unwrap();
    let sandbox = Sandbox::new().with("cut", &good[..60]).with_golden("scores.bin").with("huge", vec![0; 9 << 20]);
    for command in ["verify", "verify --trace", "replay"] {
        for (file, cause) in [("cut", "cut short"), ("scores.bin", "not a Popfall replay"), ("huge", "limit is 8 MiB")]
        {
            sandbox.run(&format!("{command} {file}")).fails(1, cause);
            assert!(sandbox.path(file).exists());
        }
    }
}

#[test]
fn simulated_games_repeat_keep_their_pace_and_verify() {
    for mode in ["classic", "arcade", "rush"] {
        let sandbox = Sandbox::new();
        let call = format!("simulate {mode} --games 3 --seed 10 --clicks-per-second 2 --json");
        let report = sandbox.run(&format!("{call} --record games")).json();
        assert_eq!(report, sandbox.run(&call).json());
        assert_eq!(fs::read_dir(sandbox.path("games")).unwrap().count(), 3);
        for (seed, result) in (10..).zip(report["results"].as_array().unwrap()) {
            let lines = trace(&sandbox, &format!("games/{mode}-normal-game-{seed}.popfall"));
            let end = lines.last().unwrap();
            assert_eq!((&end["event"], &end["score"]), (&json!("over"), &result["score"]));
            let clicks: Vec<&Value> = lines.iter().filter(|line| line["event"] == "click").collect();
            assert!(
                clicks
                    .windows(2)
                    .all(|pair| pair[1]["tick"].as_u64().unwrap() >= pair[0]["tick"].as_u64().unwrap() + 30)
            );
        }
    }
}

#[test]
fn recording_into_a_file_is_refused() {
    Sandbox::new()
        .with("file", "")
        .run("simulate classic --record file")
        .fails(1, "a file is where its folder should be");
}

#[test]
fn the_arcade_difficulties_are_in_order() {
    let sandbox = Sandbox::new();
    let level = |name| {
        sandbox.run(&format!("simulate arcade --games 30 --json --difficulty {name}")).json()["level"]["mean"].as_f64()
    };
    let [easy, normal, hard] = ["easy", "normal", "hard"].map(|name| level(name).unwrap());
    assert!(easy > normal + 1.0 && normal > hard + 0.5, "{easy} {normal} {hard}");
}

#[test]
fn a_game_that_cannot_be_lost_is_stopped() {
    let endless = "[arcade]\ncolumns = 1\ncolumns_step = 0\nheight = 2\nmin_interval_ms = 600000";
    let printed = Sandbox::new().with("config.toml", endless).run("simulate arcade --games 1").text();
    assert!(printed.contains("Stopped unfinished, as too long to play out: 1"), "{printed}");
}
