//! Rush on the command line, and the figures that it is tuned to.

use crate::Sandbox;
use crate::replays::{blocks, trace};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn simulate(options: &str) -> Value {
    Sandbox::new().run(&format!("simulate rush --json {options}")).json()
}

#[test]
fn thought_and_speed_both_pay_and_there_is_no_waiting() {
    let [largest, faster, random] =
        ["", "--clicks-per-second 3", "--bot random"].map(|options| simulate(&format!("--games 15 {options}")));
    let score = |report: &Value| report["score"]["median"].as_f64().unwrap();
    assert!(score(&simulate("--games 3 --bot planner")) >= 2.0 * score(&largest));
    assert!(score(&faster) >= 1.5 * score(&largest) && score(&random) < score(&largest));
    let median = |key: &str| largest["medians"][key].as_f64().unwrap();
    assert!(median("idle_percent") <= 3.0 && median("fill_percent") >= 85.0);
    assert!((180.0..=360.0).contains(&median("seconds")));
    // The same measure does find waiting where there is some.
    assert!(waiting_in_arcade("controls.auto_send = false", "normal") > 30.0);
}

fn waiting_in_arcade(config: &str, difficulty: &str) -> f64 {
    let call = format!("simulate arcade --games 5 --json --difficulty {difficulty}");
    Sandbox::new().with("config.toml", config).run(&call).json()["medians"]["idle_percent"].as_f64().unwrap()
}

#[test]
fn arcade_waits_little_on_any_difficulty() {
    assert!(["easy", "normal", "hard"].into_iter().all(|name| waiting_in_arcade("", name) < 15.0));
}

#[test]
fn the_last_quarter_has_the_most_big_clears_and_points_on_any_difficulty() {
    for name in ["easy", "normal", "hard"] {
        let report = simulate(&format!("--games 15 --difficulty {name}"));
        let median = |key: &str, quarter: usize| report["medians"][key][quarter].as_f64().unwrap();
        assert!(median("big_clears", 0) > 0.0 && median("big_clears", 3) >= 2.0 * median("big_clears", 0), "{name}");
        assert!(median("points_percent", 3) >= 40.0, "{name}");
    }
}

#[test]
fn the_difficulties_are_in_order_and_the_fastest_bot_loses_in_the_end() {
    let seconds = |name| simulate(&format!("--games 7 --difficulty {name}"))["medians"]["seconds"].as_f64().unwrap();
    let [easy, normal, hard] = ["easy", "normal", "hard"].map(seconds);
    assert!(easy > 1.2 * normal && normal > 1.2 * hard, "{easy} {normal} {hard}");
    let late = Sandbox::new().with("config.toml", "rush.start_level = 45");
    assert_eq!(late.run("simulate rush --games 1 --clicks-per-second 60 --json").json()["results"][0]["over"], true);
}

#[test]
fn a_trace_has_each_row_and_the_charges_after_each_event() {
    let lines = trace(&Sandbox::new().with_golden("rush.popfall"), "rush.popfall");
    let events: BTreeSet<&str> = lines.iter().map(|line| line["event"].as_str().unwrap()).collect();
    assert_eq!(events, ["start", "click", "row", "level_start", "over"].into());
    assert_eq!((&lines[0]["charges"], &lines[1]["sent"]), (&json!([]), &json!(true)));
    let mut kinds = BTreeSet::new();
    for (before, line) in lines.iter().zip(&lines[1..]) {
        match line["event"].as_str().unwrap() {
            "row" => assert_eq!(blocks(line), blocks(before) + 10),
            "click" => assert!(blocks(line) < blocks(before)),
            _ => assert_eq!(line["board"], before["board"]),
        }
        for charge in line["charges"].as_array().unwrap() {
            let [col, row] = [0, 1].map(|index| charge[index].as_u64().unwrap() as usize);
            assert_ne!(&line["board"][13 - row].as_str().unwrap()[col..=col], ".");
            kinds.insert(charge[2].as_str().unwrap());
        }
    }
    assert_eq!(kinds, ["cross", "bomb", "nova"].into());
}

#[test]
fn a_wrong_value_names_its_line_and_range_and_one_with_no_effect_warns() {
    let check = |config: &str| Sandbox::new().with("config.toml", config).run("config check");
    for cause in ["line 3", "0 to 75"] {
        check("[rush]\nwidth = 8\nrefill_percent = 90").fails(1, cause);
    }
    check("[[rush.difficulty.mine.levels]]\nlevel = 1000").fails(1, "1 to 999");
    assert!(check("rush.cross_size = 9").err.contains("cross_size = 9 has no effect, as such a pop earns a bomb"));
    Sandbox::new().run("simulate arcade --bot planner").fails(2, "only Rush");
}

#[test]
fn the_random_bot_plays_classic_and_arcade_too() {
    for mode in ["classic", "arcade"] {
        let results = |bot| {
            Sandbox::new().run(&format!("simulate {mode} --games 3 --json --bot {bot}")).json()["results"].clone()
        };
        assert_eq!(results("random"), results("random"));
        assert_ne!(results("random"), results("largest"));
    }
}
